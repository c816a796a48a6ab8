#include "models/blackjack/table_wording.h"

#include "engines/common/text.h"
#include "models/common/strings.h"

#include <cmath>

namespace reckoner::models {
namespace {

constexpr QChar kMinusSign{0x2212};

} // namespace

QString TableWording::money(blackjack::Cents amount) {
    const blackjack::Cents size = std::abs(amount);
    QString text = '$' + toQt(grouped(size / blackjack::kCentsPerDollar));
    if (const blackjack::Cents cents = size % blackjack::kCentsPerDollar; cents != 0) {
        text += QString(".%1").arg(cents, 2, 10, QChar('0'));
    }
    return amount < 0 ? kMinusSign + text : text;
}

QString TableWording::gain(blackjack::Cents amount) {
    return amount > 0 ? '+' + money(amount) : money(amount);
}

QString TableWording::signedNumber(double number, int decimals) {
    QString digits = QString::number(std::abs(number), 'f', decimals);
    if (digits.toDouble() == 0) {
        return digits;
    }
    return (number > 0 ? QChar('+') : kMinusSign) + digits;
}

QString TableWording::percent(double share) {
    return tr("%1%").arg(100 * share, 0, 'f', 1);
}

QString TableWording::averageMoney(double cents) {
    return std::llround(cents) == 0 ? tr("less than a cent") : money(std::llround(cents));
}

QString TableWording::seconds(int milliseconds) {
    return tr("%1 s").arg(milliseconds / 1000.0, 0, 'f', 1);
}

QString TableWording::rank(blackjack::Card card) {
    return card.rank == blackjack::Rank::Ten ? QStringLiteral("10") : QString(QChar(cardCode(card).front()));
}

QString TableWording::action(blackjack::Action action) {
    const std::array names{tr("Stand"),     tr("Hit"),          tr("Double"), tr("Split"),
                           tr("Surrender"), tr("No insurance"), tr("Insure")};
    return names.at(static_cast<std::size_t>(action));
}

QString TableWording::drill(Drill drill) {
    const std::array names{tr("None"),          tr("Hard totals"),    tr("Soft totals"),
                           tr("Pairs"),         tr("Most missed"),    tr("Index plays"),
                           tr("Flashed cards"), tr("Deck countdown"), tr("Discard tray")};
    return names.at(static_cast<std::size_t>(drill));
}

QString TableWording::standard(Standard standard) {
    const std::array names{tr("The chart"), tr("Chart and indices"), tr("The exact cards")};
    return names.at(static_cast<std::size_t>(standard));
}

QString TableWording::hand(const blackjack::ChartKey& cell) {
    return toQt(capitalised(describe(cell)));
}

QString TableWording::mistake(const Decision& decision) {
    const QString plays = tr("%1, not %2").arg(action(decision.wanted), action(decision.taken));
    return decision.cell ? tr("%1: %2").arg(hand(*decision.cell), plays) : plays;
}

QString TableWording::tableName(const blackjack::Rules& rules) {
    if (const blackjack::Preset* preset = blackjack::presetOf(rules)) {
        return toQt(preset->name);
    }
    return rules.isCasino() ? tr("House rules") : tr("Classroom");
}

QString TableWording::total(blackjack::Total total) {
    const bool canMatter = total.soft && total.points < blackjack::kBestTotal;
    return canMatter ? tr("soft %1").arg(total.points) : QString::number(total.points);
}

QString TableWording::result(blackjack::HandResult result) {
    const std::array names{QString(),  tr("Blackjack"),   tr("Win"),     tr("Tie"),     tr("Loss"),
                           tr("Bust"), tr("Surrendered"), tr("Charlie"), tr("Returned")};
    return names.at(static_cast<std::size_t>(result));
}

QString TableWording::outcome(const blackjack::Round& round) {
    const QString amount = money(std::abs(round.net()));
    if (round.net() > 0) {
        const bool isNatural = round.hands().front().result == blackjack::HandResult::Natural;
        return (isNatural ? tr("Blackjack! You win %1") : tr("You win %1")).arg(amount);
    }
    if (round.net() < 0) {
        return tr("You lose %1").arg(amount);
    }
    return round.hands().size() == 1 && round.insurance() == 0 ? tr("Tie") : tr("You break even");
}

QString TableWording::reason(const blackjack::Round& round) {
    QString hands = round.hands().size() == 1 ? handReason(round) : splitReason(round);
    if (round.insurance() == 0) {
        return hands;
    }
    const QString insurance = round.insuranceNet() > 0 ? tr("%1 Insurance pays %2.") : tr("%1 Insurance loses %2.");
    return insurance.arg(hands, money(std::abs(round.insuranceNet())));
}

QString TableWording::handReason(const blackjack::Round& round) {
    using blackjack::HandResult;
    const blackjack::Hand& hand = round.hands().front();
    const blackjack::Total dealer = round.dealerTotal();
    if (round.dealerNatural() && hand.result != HandResult::Bust && hand.result != HandResult::Surrendered) {
        return hand.result == HandResult::Tie ? tr("You both have blackjack.") : tr("The dealer has blackjack.");
    }
    switch (hand.result) {
    case HandResult::Natural:
        return tr("An ace and a ten: 21 in two cards.");
    case HandResult::Bust:
        if (!round.rules().softAces() && std::ranges::count(hand.cards, blackjack::kAce, &blackjack::Card::value) > 0) {
            return tr("You bust with %1. In the classroom an ace is always 11.").arg(hand.total.points);
        }
        return tr("You bust with %1.").arg(hand.total.points);
    case HandResult::Surrendered:
        return tr("You gave up half the bet.");
    case HandResult::Charlie:
        return tr("%1 cards without a bust win.").arg(hand.cards.size());
    case HandResult::Win:
        return dealer.bust() ? tr("The dealer busts with %1.").arg(dealer.points)
                             : tr("Your %1 beats the dealer's %2.").arg(hand.total.points).arg(dealer.points);
    case HandResult::Tie:
        return tr("You both have %1.").arg(dealer.points);
    default:
        return tr("The dealer's %1 beats your %2.").arg(dealer.points).arg(hand.total.points);
    }
}

QString TableWording::splitReason(const blackjack::Round& round) {
    if (round.dealerNatural()) {
        return round.rules().originalBetsOnly ? tr("The dealer has blackjack, and takes the first bet only.")
                                              : tr("The dealer has blackjack.");
    }
    QStringList parts;
    const auto tally = [&](const QString& text, auto counts) {
        if (const auto hands = std::ranges::count_if(round.hands(), counts, &blackjack::Hand::net); hands > 0) {
            parts << text.arg(hands);
        }
    };
    tally(tr("%1 won"), [](blackjack::Cents net) { return net > 0; });
    tally(tr("%1 tied"), [](blackjack::Cents net) { return net == 0; });
    tally(tr("%1 lost"), [](blackjack::Cents net) { return net < 0; });
    return tr("Of %1 hands, %2.").arg(round.hands().size()).arg(parts.join(", "));
}

QString TableWording::question(const blackjack::Round& round) {
    if (round.phase() == blackjack::Phase::Insurance) {
        return tr("Insurance?");
    }
    if (round.hands().size() > 1) {
        return tr("Hand %1 of %2").arg(round.activeIndex() + 1).arg(round.hands().size());
    }
    return round.rules().isCasino() ? tr("Your move") : tr("Hit or stand?");
}

QString TableWording::standing(const blackjack::Round& round) {
    if (round.phase() == blackjack::Phase::Insurance) {
        return tr("Half your bet says that the dealer has blackjack. It pays 2 to 1.");
    }
    const int up = round.upCard().value();
    const QString ace = round.hasPeeked() ? tr("an ace, and has no blackjack") : tr("an ace");
    return tr("You have %1. The dealer shows %2.")
        .arg(total(round.activeHand().total), up == blackjack::kAce ? ace : QString::number(up));
}

QString TableWording::recommendation(const blackjack::ActionValues& values, blackjack::Cents bet) {
    const blackjack::Action best = values.best();
    blackjack::ActionValues others = values;
    others[best].reset();
    if (!others[others.best()]) {
        return tr("%1 is the only choice.").arg(action(best));
    }
    return tr("%1 is best, by %2 on this bet.")
        .arg(action(best), averageMoney(values.cost(others.best()) * static_cast<double>(bet)));
}

QString TableWording::judgement(const Decision& decision, blackjack::Cents bet) {
    const QString where = decision.cell ? tr(" with %1").arg(toQt(blackjack::describe(*decision.cell))) : QString();
    const QString wanted = action(decision.wanted);
    const QString source =
        decision.standard == Standard::Indices ? tr("At this count the play is %1%2.") : tr("The chart says %1%2.");
    if (!decision.isMistake()) {
        return decision.taken == decision.wanted
                   ? tr("Right. Just for these cards, %1 was better%2.").arg(action(decision.best), where)
                   : source.arg(wanted, where) + ' ' +
                         tr("For these very cards, your %1 was best.").arg(action(decision.taken));
    }
    const QString exact =
        decision.followsChart ? tr("You followed the chart%2, but for these cards %1 was best.") : tr("%1 was best%2.");
    const QString right = (decision.standard == Standard::Exact ? exact : source).arg(wanted, where);
    return decision.cost > 0
               ? right + ' ' +
                     tr("%1 costs %2 on average.")
                         .arg(action(decision.taken), averageMoney(decision.cost * static_cast<double>(bet)))
               : right;
}

} // namespace reckoner::models

#include "models/blackjack/study/hand_lookup.h"

#include "engines/blackjack/play/hi_lo.h"
#include "engines/blackjack/report/chart_table.h"
#include "models/blackjack/table_wording.h"
#include "models/common/strings.h"

namespace reckoner::models {

Result<blackjack::Situation> HandLookup::read(const blackjack::Rules& rules, const Typed& typed) {
    std::array<std::vector<int>, 3> values;
    const std::array fields{std::pair(typed.hand, tr("in the hand, %1")), std::pair(typed.up, tr("for the dealer, %1")),
                            std::pair(typed.seen, tr("in the cards seen, %1"))};
    for (std::size_t index = 0; index < fields.size(); ++index) {
        const auto cards = blackjack::parseCards(fields[index].first.toStdString());
        if (!cards) {
            return fail(fields[index].second.arg(toQt(cards.error().message)).toStdString());
        }
        values[index] = valuesOf(*cards);
    }
    const auto& [hand, up, seen] = values;
    if (up.size() != 1) {
        return fail(tr("the dealer shows one card, not %1").arg(up.size()).toStdString());
    }
    blackjack::Composition shoe = rules.fullShoe();
    if (const auto taken = takeCards(shoe, seen); !taken) {
        return fail(taken.error());
    }
    return situationOf(rules, hand, up.front(), shoe);
}

void HandLookup::ask(const blackjack::Rules& rules, const Typed& typed) {
    constexpr std::chrono::milliseconds kToAnswer{60};
    constexpr std::chrono::milliseconds kToComplain{600};
    const bool isBlank = typed.hand.trimmed().isEmpty() || typed.up.trimmed().isEmpty();
    const Result<blackjack::Situation> situation = read(rules, typed);
    job_.start(
        [situation](const JobControl& control) {
            return situation.map(
                [&control](const blackjack::Situation& asked) { return Answer{asked, advise(asked, control)}; });
        },
        [this, isBlank](const Result<Answer>& found) {
            answer_ = found ? std::optional(*found) : std::nullopt;
            problem_ = found || isBlank ? QString() : toQt(found.error());
            emit changed();
        },
        situation || isBlank ? kToAnswer : kToComplain);
}

QString HandLookup::subject() const {
    const blackjack::Situation& situation = answer_->situation;
    QStringList cards;
    for (const int value : situation.hand) {
        cards << toQt(blackjack::valueLabel(value));
    }
    return tr("Best for %1 against %2.").arg(cards.join(", "), toQt(blackjack::valueLabel(situation.up)));
}

QString HandLookup::basis() const {
    const blackjack::Situation& situation = answer_->situation;
    if (!situation.rules.isCasino()) {
        return tr("For these very cards, with best play afterwards.");
    }
    QStringList sentences{tr("For the %1 cards left; the true count is %2.")
                              .arg(situation.unseen.size())
                              .arg(TableWording::signedNumber(hiLoCount(situation.unseen).trueCount(), 1))};
    if (situation.up == blackjack::kAce) {
        sentences << (insuranceValue(situation.unseen) > 0 ? tr("Take insurance.") : tr("Decline insurance."));
    }
    if (!answer_->advice.exact) {
        sentences << tr("The shoe could run out in this round, so these are estimates.");
    }
    return sentences.join(' ');
}

} // namespace reckoner::models

#include "judge/exercises/blackjack/script.h"

#include "engines/common/text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <optional>

namespace reckoner::judge::scripted {
namespace {

constexpr std::string_view kCardsHeading = "cards:";

struct Hand {
    House::Aces rule;
    int total = 0;
    int highAces = 0;

    void add(int card, bool isDealt) {
        constexpr int kLowered = kAce - 1;
        total += card;
        highAces = (rule == House::Aces::OneWhenNeeded ? highAces : 0) + (card == kAce ? 1 : 0);
        const bool lowers =
            rule != House::Aces::Eleven && rule != (isDealt ? House::Aces::OneWhenHit : House::Aces::OneWhenDealt);
        for (; lowers && total > kBest && highAces > 0; --highAces) {
            total -= kLowered;
        }
    }
};

/// Every step returns false once the cards or the answers have run out.
class Table {
public:
    Table(const Script& script, const Manner& manner, const House& house)
        : script_(script), manner_(manner), house_(house), money_(script.money) {
        course_.story.resize(script.answers.size() + 2);
    }

    Course playOut() && {
        for (std::string_view consent = manner_.start;
             money_ >= kBet && (consent.empty() || nextAnswer() == consent) && playRound(); consent = manner_.again) {
            if (manner_.lastsOneRound && drawn() == script_.cards.size()) {
                closeShowings();
                course_.isOver = true;
                break;
            }
        }
        return std::move(course_);
    }

private:
    bool playRound() {
        Hand player{house_.playersAces};
        Hand dealer{house_.dealersAces};
        const std::size_t start = drawn();
        course_.roundStarts.push_back(start);
        tell("A round begins, with one card for the dealer and two for the player.");
        for (std::size_t place = 0; place < 3; ++place) {
            if (!draw(place == manner_.dealersPlace ? dealer : player, true)) {
                return false;
            }
        }
        if (asks(player, house_.asksAtDealt21) && dealer.total != kAce) { // An ace may be shown by name.
            show(dealer.total, start, fmt::format("The dealer's card, {}, is shown.", dealer.total));
        }
        if (!playersTurn(player) || !dealersTurn(dealer, player)) {
            return false;
        }
        settle(player.total, dealer.total);
        return true;
    }

    bool slips(Slip slip) const { return house_.slip == slip; }
    bool isBust(int player) const { return player > (slips(Slip::PlayerBustAt21) ? kBest - 1 : kBest); }
    bool asks(const Hand& player, bool at21) const { return !isBust(player.total) && (player.total < kBest || at21); }

    bool playersTurn(Hand& player) {
        for (bool due = asks(player, house_.asksAtDealt21) || (player.total > kBest && house_.asksAtDealt22); due;
             due = asks(player, house_.asksAtDrawn21)) {
            show(player.total, drawn() - 1, fmt::format("The player's total, {}, is shown.", player.total));
            tell(fmt::format("The player has {}, and is asked.", player.total));
            const auto hits = decision();
            if (!hits || !*hits) {
                return hits.has_value();
            }
            tell("The player hits, and gets one card.");
            if (!draw(player)) {
                return false;
            }
        }
        return true;
    }

    /// All that was to be shown comes before the next draw.
    void closeShowings() {
        for (auto open = course_.showings.rbegin();
             open != course_.showings.rend() && open->beforeDraw == std::string::npos; ++open) {
            open->beforeDraw = drawn();
        }
    }

    /// Whether the player hits.
    std::optional<bool> decision() {
        closeShowings();
        for (std::string_view answer = nextAnswer(); !answer.empty(); answer = nextAnswer()) {
            const std::string word = lowercase(answer);
            if (answer == manner_.hit || word == "hit" || word == "h") {
                return true;
            }
            if (answer == manner_.stand || word == "stand" || word == "s") {
                return false;
            }
            if (answer == manner_.again) {
                break; // This house has parted from the script, and what a program makes of that is not settled.
            }
            tell(fmt::format("{} is no answer, so the player is asked again.", quote(answer)));
        }
        return std::nullopt;
    }

    bool dealerDraws(int dealer, int player) const {
        if (isBust(player) && !house_.dealerPlaysAfterBust) {
            return false;
        }
        if ((slips(Slip::StandsOn16) && dealer == kDealerStands - 1) ||
            (slips(Slip::StopsWhenAhead) && dealer > player)) {
            return false;
        }
        return dealer < kDealerStands || (slips(Slip::Hits17) && dealer == kDealerStands) ||
               (slips(Slip::DrawsWhileBehind) && dealer < player);
    }

    bool dealersTurn(Hand& dealer, const Hand& player) {
        for (bool may = true; may && dealerDraws(dealer.total, player.total); may = !slips(Slip::DrawsOnce)) {
            tell(fmt::format("The dealer has {}, and draws.", dealer.total));
            if (!draw(dealer)) {
                return false;
            }
        }
        return true;
    }

    /// In bets.
    int winnings(int player, int dealer) const {
        if (isBust(player)) {
            if (dealer > kBest && slips(Slip::BothBustWins)) {
                return 1;
            }
            return slips(Slip::BustIsFree) || (dealer > kBest && slips(Slip::BothBustTies)) ? 0 : -1;
        }
        if ((dealer > kBest && !slips(Slip::DealerNeverBust)) || (dealer == kBest && slips(Slip::DealerBustAt21))) {
            return 1;
        }
        if (player == dealer && !slips(Slip::TieLoses)) {
            return slips(Slip::TieWins) ? 1 : 0;
        }
        return player > dealer ? 1 : -1;
    }

    void settle(int player, int dealer) {
        const int before = slips(Slip::ForgetsMoney) ? script_.money : money_;
        money_ = before + (kBet * winnings(player, dealer));
        std::string sentence;
        if (player > kBest) {
            sentence = fmt::format("The player is over 21 with {}, and loses", player);
        } else if (dealer > kBest) {
            sentence = fmt::format("The dealer is over 21 with {}, and the player wins", dealer);
        } else {
            sentence = fmt::format("The dealer stands on {}, and the player's {} {}", dealer, player,
                                   player == dealer ? "ties" : (player > dealer ? "wins" : "loses"));
        }
        tell(sentence + ".");
        show(money_, drawn() - 1,
             money_ == before ? fmt::format("{}, so the money stays at ${}.", sentence, money_)
                              : fmt::format("{}, so ${} becomes ${}.", sentence, before, money_));
        course_.showings.back().isUnchangedMoney = money_ == before;
    }

    std::size_t drawn() const { return course_.linesRead.size(); }

    bool draw(Hand& hand, bool isDealt = false) {
        course_.linesRead.push_back(linesRead_);
        if (drawn() > script_.cards.size()) {
            return false;
        }
        hand.add(script_.cards[drawn() - 1], isDealt);
        return true;
    }

    std::string_view nextAnswer() {
        return linesRead_ > script_.answers.size() ? std::string_view() : script_.answers[linesRead_++ - 1];
    }

    void tell(std::string_view sentence) { course_.story[linesRead_].append(sentence).push_back(' '); }

    void show(int number, std::size_t afterDraw, std::string sentence) {
        course_.showings.push_back({.number = number, .afterDraw = afterDraw, .sentence = std::move(sentence)});
    }

    const Script& script_;
    const Manner& manner_;
    const House& house_;
    int money_;
    std::size_t linesRead_ = 1; ///< The money is the first.
    Course course_;
};

} // namespace

Result<Script> Script::read(std::string_view input) {
    constexpr std::size_t kMostCards = 4000;
    constexpr int kMostMoney = 900;
    const auto lines = split(trim(input), '\n');
    const int money = lines.size() < 2 ? -1 : parseInteger<int>(trim(lines[1])).value_or(-1);
    if (!input.starts_with(kCardsHeading) || money < 0 || money > kMostMoney) {
        return fail(
            fmt::format("a game is judged only if its first line chooses the cards, such as \"cards: 8 2 2 6 10\", "
                        "and its second is at most {} dollars",
                        kMostMoney));
    }
    Script script{{}, money, {lines.begin() + 2, lines.end()}};
    for (const std::string_view word : words(lines[0].substr(kCardsHeading.size()))) {
        const int card = parseInteger<int>(word).value_or(0);
        if (card < 2 || card > kAce || script.cards.size() == kMostCards) {
            return fail(fmt::format("there are at most {} cards, each from 2 to 11", grouped(kMostCards)), 1);
        }
        script.cards.push_back(card);
    }
    return script;
}

std::string Script::input() const {
    return fmt::format("{} {}\n{}\n{}\n", kCardsHeading, fmt::join(cards, " "), money, fmt::join(answers, "\n"));
}

const std::vector<House>& houses() {
    static const std::vector<House> kHouses = [] {
        using enum House::Aces;
        std::vector<House> all;
        for (const auto& [players, dealers] : {std::pair{Eleven, Eleven},
                                               {OneWhenNeeded, OneWhenNeeded},
                                               {OneWhenNeeded, Eleven},
                                               {OneWhenDrawn, OneWhenDrawn},
                                               {OneWhenDrawn, Eleven},
                                               {OneWhenHit, OneWhenDrawn},
                                               {OneWhenHit, Eleven},
                                               {OneWhenDealt, Eleven},
                                               {OneWhenNeeded, OneWhenDrawn}}) {
            for (unsigned choices = 0; choices < 16; ++choices) {
                all.push_back({players, dealers, (choices & 1U) == 0, (choices & 2U) == 0, (choices & 4U) != 0,
                               (choices & 8U) != 0});
            }
        }
        return all;
    }();
    return kHouses;
}

Course play(const Script& script, const Manner& manner, const House& house) {
    return Table(script, manner, house).playOut();
}

} // namespace reckoner::judge::scripted

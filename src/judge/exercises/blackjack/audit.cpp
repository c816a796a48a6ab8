#include "judge/exercises/blackjack/audit.h"

#include "engines/blackjack/report/dialogue.h"
#include "engines/common/text.h"
#include "judge/exercises/blackjack/card_tally.h"
#include "judge/output/comparison.h"

#include <fmt/format.h>

#include <algorithm>

namespace reckoner::judge {
namespace {

namespace bj = blackjack;

constexpr int kLowestCard = 2;
constexpr int kHighestCard = 11;
/// More than any round can use.
constexpr std::size_t kCardsInRound = 24;
constexpr std::size_t kLongestLineKept = 200;

struct ShownTotal {
    bool isPlayers = false;
    int points = 0;
};

std::string_view firstLine(std::string_view text) {
    return text.substr(0, text.find('\n'));
}

std::optional<ShownTotal> shownTotal(std::string_view line) {
    constexpr std::string_view kHas = " has ";
    const std::size_t at = line.rfind(kHas);
    const auto points =
        at == std::string_view::npos ? std::nullopt : parseInteger<short>(trim(line.substr(at + kHas.size())));
    return points ? std::optional(ShownTotal{line.substr(0, at).ends_with("Player"), *points}) : std::nullopt;
}

bj::Card nearestCard(int points) {
    points = std::clamp(points, kLowestCard, kHighestCard);
    return {points == kHighestCard ? bj::Rank::Ace : static_cast<bj::Rank>(points)};
}

/// The cards behind the totals at the start of `text`. An impossible card becomes the nearest possible one, and
/// missing ones are made up, so that the engine's dialogue departs from the program's exactly at the fault.
std::vector<bj::Card> inferCards(std::string_view text) {
    std::vector<bj::Card> cards;
    std::array<int, 2> totals{};
    while (const auto shown = cards.size() < kCardsInRound ? shownTotal(firstLine(text)) : std::nullopt) {
        const int drawn = shown->points - std::exchange(totals[shown->isPlayers ? 1 : 0], shown->points);
        if (cards.size() == 1) {
            cards.insert(cards.end(), {nearestCard(drawn / 2), nearestCard(drawn - (drawn / 2))});
        } else {
            cards.push_back(nearestCard(drawn));
        }
        text.remove_prefix(std::min(text.size(), firstLine(text).size() + 1));
    }
    cards.resize(kCardsInRound, nearestCard(kLowestCard));
    return cards;
}

std::string whyEnding(const bj::Round& round) {
    const int player = round.activeHand().total.points;
    const int dealer = round.dealerTotal().points;
    const std::string result = std::string(trim(bj::narrate(round, round.events().size())));
    if (player > bj::kBestTotal) {
        return fmt::format("The player has {} and loses at once. The round began with {}, so it ends: {}", player,
                           bj::formatMoney(round.cash()), result);
    }
    return fmt::format("The player has {}, and the dealer {} {}. The round began with {}, so it ends: {}", player,
                       dealer > bj::kBestTotal ? "is over 21 with" : "stands on", dealer, bj::formatMoney(round.cash()),
                       result);
}

/// The rule behind a line that the program did not print.
std::string whyExpected(std::string_view expected, std::string_view actual, const std::optional<bj::Round>& round) {
    const auto wanted = shownTotal(expected);
    const auto got = shownTotal(actual);
    if (wanted && got && wanted->isPlayers == got->isPlayers && wanted->points != got->points) {
        return fmt::format("Every card is worth 2 to 11, so the {} cannot have {} here.",
                           got->isPlayers ? "player" : "dealer", got->points);
    }
    if (expected.ends_with(trim(bj::kOutOfMoneyLine))) {
        return "With less than $5 the game ends.";
    }
    if (actual.ends_with(trim(bj::kOutOfMoneyLine))) {
        return "The game goes on while the player has $5 or more.";
    }
    if (!round || (wanted && got && wanted->isPlayers == got->isPlayers)) {
        return "The wording differs from the sample dialogue.";
    }
    if (wanted) {
        const char* dealersTurn = round->actions().empty() ? "A round begins here, with the dealer's card."
                                                           : "The dealer has 16 or less, and must draw.";
        return fmt::format("{} (The card in the expected line is only an example.)",
                           wanted->isPlayers ? "The player's total comes next." : dealersTurn);
    }
    return whyEnding(*round);
}

class Auditor {
public:
    Auditor(std::string_view input, std::string_view output, bool strict)
        : input_(input), output_(strict ? std::string(output) : withoutTrailingSpace(output) + '\n'), strict_(strict),
          endsInFullLine_(output.ends_with('\n')) {}

    std::optional<Mismatch> audit() {
        const std::string_view money = nextAnswer().value();
        bj::Cents cash = bj::parseMoney(money).value();
        // With no round to follow, the prompt's space may be a trailing one, and so already dropped.
        const bool mayEndLine = !strict_ && cash < bj::kClassroomBet && !unread().starts_with(bj::kMoneyPrompt);
        bool agreed = ask(mayEndLine ? trim(bj::kMoneyPrompt) : std::string_view(bj::kMoneyPrompt), money);
        while (agreed && !inputEnded_ && cash >= bj::kClassroomBet) {
            agreed = auditRound(cash);
            cash += round_->finished() ? round_->net() : 0;
        }
        if (agreed && !inputEnded_ && (strict_ || playsOn())) {
            agreed = expect(bj::kOutOfMoneyLine) && expectEnd();
        }
        return agreed ? oddsFault() : fault_;
    }

private:
    std::optional<std::string_view> nextAnswer() {
        if (inputUsed_ >= input_.size()) {
            return std::nullopt;
        }
        const std::string_view line = firstLine(input_.substr(inputUsed_));
        inputUsed_ += line.size() + 1;
        return line;
    }

    std::string_view unread() const { return std::string_view(output_).substr(read_); }

    /// The sample dialogue shows no farewell, so any will do that is not more of the game.
    bool playsOn() const {
        return std::ranges::any_of(split(unread(), '\n'), [](std::string_view line) {
            return shownTotal(line) || line.find(trim(bj::kActionPrompt)) != std::string_view::npos;
        });
    }

    bool auditRound(bj::Cents cash) {
        dialogue_.erase(0, round_ ? dialogue_.rfind('\n', dialogue_.size() - 2) + 1 : 0);
        bj::Shoe shoe = bj::Shoe::scripted(inferCards(unread()));
        round_ = bj::Round::deal(bj::Rules::classroom(), bj::kClassroomBet, cash, shoe).value();
        for (std::size_t told = 0; expect(bj::narrate(*round_, told));) {
            if (round_->finished()) {
                tally_.add(*round_);
                return true;
            }
            told = round_->events().size();
            if (!playAnswer(shoe)) {
                return inputEnded_ && !fault_;
            }
        }
        return false;
    }

    /// Asks until the answer is a valid one, and plays it.
    bool playAnswer(bj::Shoe& shoe) {
        while (const auto answer = nextAnswer()) {
            if (!ask(bj::kActionPrompt, *answer)) {
                return false;
            }
            if (const auto action = bj::parseAnswer(*answer)) {
                return round_->play(*action, shoe).has_value();
            }
        }
        inputEnded_ = true; // What follows the last prompt is not settled, as long as the program ends.
        expect(trim(bj::kActionPrompt), "The player is asked next, at any total up to 21.");
        return false;
    }

    bool ask(std::string_view prompt, std::string_view answer) {
        const bool agreed =
            expect(prompt, round_ ? "The player is asked next, at any total up to 21, with exactly this prompt."
                                  : "The game opens with exactly this prompt.");
        dialogue_ += agreed ? fmt::format("{}\n", answer) : "";
        return agreed;
    }

    bool expectEnd() { return unread().empty() || reject("", "The game is over, so nothing more is printed."); }

    bool expect(std::string_view text, std::string_view reason = {}) {
        while (!text.empty()) {
            const std::string_view line = text.substr(0, firstLine(text).size() + 1);
            if (!unread().starts_with(line)) {
                return reject(line, reason.empty() ? whyExpected(trim(line), firstLine(unread()), round_)
                                                   : std::string(reason));
            }
            dialogue_ += line;
            read_ += line.size();
            text.remove_prefix(line.size());
        }
        return true;
    }

    bool reject(std::string_view expected, std::string reason) {
        const std::string_view line = unread().substr(0, firstLine(unread()).size() + 1);
        const std::string agreed = output_.substr(0, read_);
        fault_ = Mismatch{.expected = agreed + std::string(expected),
                          .actual = agreed + std::string(line.substr(0, kLongestLineKept)),
                          .reason = std::move(reason),
                          .dialogue = dialogue_ + std::string(line.substr(0, kLongestLineKept)),
                          .inputUsed = inputUsed_,
                          .beforeTheEnd = line.size() < unread().size() || (endsInFullLine_ && !trim(line).empty())};
        return false;
    }

    std::optional<Mismatch> oddsFault() const {
        const std::string complaint = tally_.complaint();
        if (complaint.empty()) {
            return std::nullopt;
        }
        return Mismatch{.expected = "Cards with a real deck's odds, or with equal odds from 2 to 11.",
                        .actual = complaint,
                        .reason = "Each round follows the rules, but the cards are not fair. " + complaint,
                        .beforeTheEnd = true,
                        .shrinkable = false};
    }

    std::string_view input_;
    std::string output_;
    bool strict_;
    bool endsInFullLine_;
    std::size_t inputUsed_ = 0;
    std::size_t read_ = 0;
    bool inputEnded_ = false;
    std::string dialogue_; ///< This round and the line before it, with the answers typed in.
    std::optional<bj::Round> round_;
    CardTally tally_;
    std::optional<Mismatch> fault_;
};

} // namespace

std::optional<Mismatch> auditBlackjack(std::string_view input, std::string_view output, bool strict) {
    return Auditor(input, output, strict).audit();
}

} // namespace reckoner::judge

#include "judge/exercises/blackjack/scripted_exercise.h"

#include "engines/common/text.h"
#include "judge/exercises/blackjack/transcript.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <numeric>

namespace reckoner::judge::scripted {
namespace {

/// The cards of each side, in order. The player hits for every card after the second, and stands unless bust.
struct Deal {
    std::vector<int> player;
    std::vector<int> dealer;
};

/// Far from any total of cards, so that neither is taken for the other.
constexpr int kUsualMoney = 85;

int totalOf(const std::vector<int>& cards) {
    return std::accumulate(cards.begin(), cards.end(), 0);
}

Script scriptOf(const Manner& manner, std::vector<Deal> deals, int money = kUsualMoney) {
    if (manner.lastsOneRound) {
        deals.resize(1);
    } else {
        deals.push_back({{6, 7}, {9}}); // The money may be shown only once the next round has been dealt.
    }
    Script script{{}, money, {}};
    if (!manner.start.empty()) {
        script.answers.emplace_back(manner.start);
    }
    for (const auto& [player, dealer] : deals) {
        const auto start = std::ssize(script.cards);
        script.cards.insert(script.cards.end(), player.begin(), player.end());
        script.cards.insert(script.cards.begin() + start + static_cast<std::ptrdiff_t>(manner.dealersPlace),
                            dealer.front());
        script.cards.insert(script.cards.end(), dealer.begin() + 1, dealer.end());
        script.answers.insert(script.answers.end(), player.size() - 2, std::string(manner.hit));
        if (totalOf(player) <= kBest) {
            script.answers.emplace_back(manner.stand);
        }
        if (!manner.again.empty()) {
            script.answers.emplace_back(manner.again);
        }
    }
    script.answers.insert(script.answers.end(), 2, std::string(manner.stand)); // For a house with aces of two values.
    return script;
}

TestCase testOf(const Script& script, std::string theme) {
    return {.input = script.input(), .theme = std::move(theme), .needsCleanEnd = false, .forgivesExitStatus = true};
}

Deal won() {
    return {{10, 10}, {8, 10}};
}

Deal lost() {
    return {{10, 8}, {9, 10}};
}

Deal tied() {
    return {{10, 9}, {9, 10}};
}

/// Two rounds with a hit in each, which only the right manner gets through.
TestCase sampleGame(const Manner& manner) {
    return testOf(scriptOf(manner, {{{2, 2, 6, 10}, {8, 4, 6}}, {{3, 9, 7}, {5, 10, 3}}}),
                  "the sample, and one more round");
}

std::vector<TestCase> sampleRounds(const Manner& manner, Random&) {
    return {sampleGame(manner)};
}

std::vector<TestCase> standingRounds(const Manner& manner, Random&) {
    std::vector<TestCase> tests;
    const auto add = [&](const Deal& deal, const std::string& theme) {
        tests.push_back(testOf(scriptOf(manner, {deal, won()}), theme));
    };
    for (const int player : {20, 18, 17, 12}) {
        const std::vector<int> hand{10, player - 10};
        for (const auto& dealer :
             std::vector<std::vector<int>>{{10, 7}, {10, 8}, {10, 10}, {10, 11}, {10, 4, 10}, {10, 3, 9}}) {
            add({hand, dealer}, fmt::format("a player on {} against a dealer who reaches {}", player, totalOf(dealer)));
        }
        add({hand, {10, 6, 3}}, fmt::format("a player on {} against a dealer on 16", player));
    }
    add({{10, 9}, {2, 2, 2, 2, 2, 2, 2, 2, 2}}, "a dealer who draws eight cards");
    add({{10, 9}, {11, 6}}, "a dealer on 17 with an ace");
    add({{2, 2}, {6, 10, 10}}, "a player on 4 against a dealer who goes over 21");
    return tests;
}

std::vector<TestCase> hittingRounds(const Manner& manner, Random&) {
    std::vector<TestCase> tests;
    const auto add = [&](const Deal& deal, const std::string& theme) {
        tests.push_back(testOf(scriptOf(manner, {deal, won()}), theme));
    };
    for (int card = 2; card <= kAce; ++card) {
        add({{4, 5, card}, {8, 10}}, fmt::format("a hit that brings {}", card));
        add({{10, 10, card}, {8}}, fmt::format("a hit on 20 that brings {}", card));
    }
    for (const auto& dealer : std::vector<std::vector<int>>{{10, 9}, {10, 6, 5}, {10, 6, 10}}) {
        add({{10, 6, 5}, dealer}, fmt::format("a hit to 21 against a dealer who reaches {}", totalOf(dealer)));
        add({{11, 10}, dealer}, fmt::format("21 in two cards against a dealer who reaches {}", totalOf(dealer)));
    }
    add({{2, 2, 2, 2, 2, 2, 2, 2, 2, 2}, {8, 10}}, "eight hits");
    add({{11, 11}, {8}}, "two aces");
    // If the dealer plays on, the next round's cards are the dealer's, and too many.
    tests.push_back(testOf(scriptOf(manner, {{{10, 6, 8}, {10}}, {{6, 10}, {6, 10, 10}}, won()}),
                           "a player over 21, and cards that would take the dealer over too"));
    return tests;
}

std::vector<TestCase> moneyRounds(const Manner& manner, Random&) {
    const Deal bust{{10, 9, 5}, {7}};
    std::vector<TestCase> tests;
    for (const int money : {kUsualMoney, 63, 500}) {
        const auto add = [&](const std::vector<Deal>& deals, const std::string& theme) {
            tests.push_back(testOf(scriptOf(manner, deals, money), theme));
        };
        add({won(), won(), won()}, "three wins in a row");
        add({lost(), lost(), lost()}, "three losses in a row");
        add({won(), tied(), lost(), tied(), won()}, "ties between wins and losses");
        add({bust, won(), bust, lost()}, "rounds after the player went over 21");
    }
    return tests;
}

std::vector<TestCase> longGames(const Manner& manner, Random& random) {
    const auto card = [&] { return static_cast<int>(random.between(2, manner.choosesAces ? kAce - 1 : kAce)); };
    std::vector<TestCase> tests;
    for (const std::size_t rounds : {4, 4, 4, 4, 4, 4, 8, 8, 8, 30, 30, 300}) {
        std::vector<Deal> deals(rounds);
        for (auto& [player, dealer] : deals) {
            player = {card(), card()};
            dealer = {card()};
            for (const auto content = random.between(12, kBest); totalOf(player) < content;) {
                player.push_back(card());
            }
            while (totalOf(player) <= kBest && totalOf(dealer) < kDealerStands) {
                dealer.push_back(card());
            }
        }
        tests.push_back(testOf(scriptOf(manner, deals, 700), fmt::format("a game of {} rounds", rounds)));
    }
    return tests;
}

std::vector<TestCase> otherAnswers(const Manner& manner, Random&) {
    std::vector<TestCase> tests;
    const std::vector<Deal> deals{{{4, 5, 10}, {8, 10}}};
    for (const auto& [hit, stand] : {std::pair{"hit", "stand"}, {"Hit", "Stand"}, {"h", "s"}, {"H", "S"}}) {
        tests.push_back(testOf(scriptOf({hit, stand, manner.dealersPlace, manner.again, manner.start}, deals),
                               fmt::format("the answers {} and {}", quote(hit), quote(stand))));
    }
    Script script = scriptOf(manner, deals);
    script.answers.insert(script.answers.begin() + (manner.start.empty() ? 0 : 1), "maybe");
    tests.push_back(testOf(script, "the answer " + quote("maybe")));
    return tests;
}

/// The same groups as for a program that draws its own cards. The sheet ends a game by Ctrl+C alone, so there are no
/// tests of the end of input.
std::vector<Group> scriptedGroups(std::vector<Group> groups, const Manner& manner) {
    using Generator = std::vector<TestCase> (*)(const Manner&, Random&);
    const std::map<std::string_view, Generator> generators{{"samples", sampleRounds},  {"standing", standingRounds},
                                                           {"hitting", hittingRounds}, {"money", moneyRounds},
                                                           {"long-game", longGames},   {"answers", otherAnswers}};
    for (Group& group : groups) {
        const auto found = generators.find(group.name);
        // Such a program still earns what it can on the rules of a round.
        Manner own = manner;
        own.lastsOneRound = manner.lastsOneRound && (group.name == "standing" || group.name == "hitting");
        group.generate = [own, generator = found == generators.end() ? nullptr : found->second](Random& random) {
            auto tests = generator != nullptr ? generator(own, random) : std::vector<TestCase>();
            std::erase_if(tests, [&own](const TestCase& test) {
                return own.choosesAces && std::ranges::count(Script::read(test.input).value().cards, kAce) > 0;
            });
            return tests;
        };
    }
    return groups;
}

constexpr std::array<std::pair<Slip, const char*>, 14> kSlipHints{{
    {Slip::StandsOn16, "The dealer stands on 16, and should draw."},
    {Slip::Hits17, "The dealer draws on 17, and should stand."},
    {Slip::DrawsOnce, "The dealer draws only once, and should go on until 17."},
    {Slip::StopsWhenAhead, "The dealer stops when ahead of the player, and should go on until 17."},
    {Slip::DrawsWhileBehind, "The dealer draws while behind the player, and should stand from 17."},
    {Slip::TieWins, "A tie is paid as a win, and should move no money."},
    {Slip::TieLoses, "A tie is taken as a loss, and should move no money."},
    {Slip::PlayerBustAt21, "A player on exactly 21 loses. Only more than 21 should."},
    {Slip::DealerBustAt21, "A dealer on exactly 21 loses. Only more than 21 should."},
    {Slip::DealerNeverBust, "A dealer over 21 wins with the higher total, and should lose."},
    {Slip::BothBustWins, "When both go over 21 the player wins, but had already lost."},
    {Slip::BothBustTies, "When both go over 21 it is a tie, but the player had already lost."},
    {Slip::BustIsFree, "Going over 21 costs the player nothing, and should cost $5."},
    {Slip::ForgetsMoney, "Every round starts again from the money that was brought."},
}};

class ScriptedExercise : public Exercise {
public:
    ScriptedExercise(const Exercise& blackjack, const Manner& manner)
        : Exercise(blackjack.description(), scriptedGroups(blackjack.groups(), manner)), manner_(manner) {}

    bool hasFixedAnswers() const override { return false; }
    std::optional<std::string> answer(std::string_view) const override { return std::nullopt; }

    std::optional<Mismatch> check(std::string_view input, std::string_view output, bool) const override {
        return Transcript(input, output).audit(manner_);
    }

    Result<std::string> admit(std::string_view input) const override {
        return Script::read(input).map([input](const Script&) { return std::string(input); });
    }

    std::string readable(std::string_view input, std::string_view output) const override {
        return Script::read(input) ? Transcript(input, output).dialogue() : std::string(output);
    }

    std::vector<Guess> guesses() const override {
        std::vector<Guess> all;
        all.reserve(kSlipHints.size());
        for (const auto& [slip, text] : kSlipHints) {
            all.push_back({.hint = text,
                           .fits = [manner = manner_, made = slip](std::string_view input, std::string_view output) {
                               return Transcript(input, output).fits(manner, made);
                           }});
        }
        return all;
    }

private:
    Manner manner_;
};

Transcript transcriptOf(const OutputOn& program, const TestCase& test) {
    return {test.input, program(test)};
}

/// A hand of 7 draws an ace, and the next line is 1 or 11.
bool choosesAces(const OutputOn& program, const Manner& manner) {
    const auto after = [&](const char* choice) {
        Script script = scriptOf(manner, {{{4, 3, kAce}, {10, 10}}});
        script.answers.insert(script.answers.begin() + (manner.start.empty() ? 1 : 2), choice);
        return transcriptOf(program, testOf(script, {}));
    };
    constexpr int kLow = 8;
    return after("1").prints(kLow) && !after("11").prints(kLow);
}

/// Of manners that do equally well, the first wins, and the homework sheet's is tried first.
Manner mannerOf(const OutputOn& program) {
    Manner best;
    std::size_t furthest = 0;
    const auto consider = [&](const Manner& manner) {
        if (furthest == std::string::npos) {
            return;
        }
        if (const std::size_t reached = transcriptOf(program, sampleGame(manner)).firstFaultyDraw(manner);
            reached > furthest) {
            furthest = reached;
            best = manner;
        }
    };
    constexpr std::array kConsents{"y", "Y", "yes", "YES", "1", " "}; // The last is for "Press Enter".
    consider({});
    for (std::size_t index = 0; index < kConsents.size() && furthest == 0; ++index) {
        consider({.start = kConsents[index]});
    }
    for (const auto& [hit, stand] : {std::pair{"HIT", "STAND"},
                                     {"hit", "stand"},
                                     {"Hit", "Stand"},
                                     {"H", "S"},
                                     {"h", "s"},
                                     {"1", "2"},
                                     {"2", "1"},
                                     {"1", "0"},
                                     {"0", "1"},
                                     {"y", "n"},
                                     {"Y", "N"},
                                     {"yes", "no"}}) {
        for (const std::size_t dealersPlace : {0, 2, 1}) {
            consider({hit, stand, dealersPlace, {}, best.start});
        }
    }
    for (const char* again : kConsents) {
        consider({best.hit, best.stand, best.dealersPlace, again, best.start});
    }
    if (furthest != std::string::npos) {
        Manner once = best;
        once.lastsOneRound = true;
        best.lastsOneRound = transcriptOf(program, sampleGame(once)).firstFaultyDraw(once) == std::string::npos;
    }
    best.choosesAces = choosesAces(program, best);
    return best;
}

} // namespace
} // namespace reckoner::judge::scripted

namespace reckoner::judge {

ExercisePtr scriptedExercise(const Exercise& blackjack, const OutputOn& program) {
    return std::make_shared<scripted::ScriptedExercise>(blackjack, scripted::mannerOf(program));
}

} // namespace reckoner::judge

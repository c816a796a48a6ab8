#include "engines/blackjack/play/action.h"
#include "engines/blackjack/report/dialogue.h"
#include "engines/common/text.h"
#include "judge/exercises/blackjack/audit.h"
#include "judge/exercises/blackjack/deck.h"
#include "judge/exercises/blackjack/scripted_exercise.h"

#include <fmt/format.h>

#include <algorithm>

namespace reckoner::judge {
namespace {

constexpr const char* kBlackjackStatement =
#include "embedded/judge/statements/blackjack.md.inc"
    ;
constexpr const char* kBlackjackSolution =
#include "embedded/judge/solutions/blackjack.c.inc"
    ;

/// Enough for the longest game, and still printed in full by a program that keeps money in a double.
constexpr int kDeepPockets = 100'000;
/// About 12,000 rounds: enough for rare endings, such as 21 against 21, and for judging the odds.
constexpr int kLongGameAnswers = 20'000;
constexpr double kLongGameTimeScale = 3;

TestCase game(int dollars, std::string_view answers, std::string theme) {
    return {.input = fmt::format("{}\n{}", dollars, answers),
            .theme = std::move(theme),
            .needsCleanEnd = false,
            .forgivesExitStatus = true};
}

std::string randomAnswers(Random& random, int count, unsigned hitPercent) {
    std::string answers;
    for (int index = 0; index < count; ++index) {
        answers += random.below(100) < hitPercent ? "HIT\n" : "STAND\n";
    }
    return answers;
}

std::vector<TestCase> sampleGame(Random&) {
    return {game(85, "HIT\nHIT\nSTAND\n", "the sample")};
}

std::vector<TestCase> standingGames(Random& random) {
    return {game(85, "STAND\n", "a single STAND"), game(20'000, randomAnswers(random, 2000, 0), "STAND on every hand")};
}

std::vector<TestCase> hittingGames(Random& random) {
    return {game(85, "HIT\n", "a single HIT"), game(20'000, randomAnswers(random, 3000, 100), "HIT on every hand")};
}

std::vector<TestCase> poorGames(Random& random) {
    std::vector<TestCase> tests;
    for (const int dollars : {5, 6, 9, 10, 4, 1, 0, 23}) {
        tests.push_back(game(dollars, randomAnswers(random, 60, 100), "a game that runs out of money"));
        tests.back().needsCleanEnd = true;
        tests.push_back(game(dollars, randomAnswers(random, 200, 30), "a game with little money"));
    }
    return tests;
}

std::vector<TestCase> longGame(Random& random) {
    TestCase test = game(kDeepPockets, randomAnswers(random, kLongGameAnswers, 50), "a long game");
    test.timeScale = kLongGameTimeScale;
    return {test};
}

std::vector<TestCase> interruptedGames(Random&) {
    std::vector<TestCase> tests;
    for (const char* answers : {"", "STAND\n", "STAND\nHIT\n"}) {
        tests.push_back(game(kDeepPockets, answers, "the end of input at a prompt"));
        tests.back().needsCleanEnd = true;
    }
    return tests;
}

std::vector<TestCase> looseAnswers(Random&) {
    std::vector<TestCase> tests;
    std::vector<std::string_view> answers{"Hit", "Stand", "h", "s", "H", "S", "maybe"};
    std::ranges::transform(blackjack::kActions, std::back_inserter(answers), blackjack::actionName);
    tests.reserve(answers.size());
    for (const std::string_view answer : answers) {
        tests.push_back(game(85, fmt::format("{0}\nSTAND\n{0}\nSTAND\n{0}\n", answer), "the answer " + quote(answer)));
    }
    return tests;
}

class BlackjackExercise : public Exercise {
public:
    BlackjackExercise()
        : Exercise(builtIn("blackjack", "Blackjack", kBlackjackStatement, kBlackjackSolution,
                           {"dealer <= 16", "dealer <= 17"}, Picture::Dialogue),
                   {{"samples", "The answers in the statement", sampleGame},
                    {"standing", "When the dealer draws, and who wins", standingGames},
                    {"hitting", "The player's cards, and going over 21", hittingGames},
                    {"money", "Small stakes, and running out", poorGames},
                    {"long-game", "Rare endings and the odds of the cards, over some 12,000 rounds", longGame},
                    {"end-of-input", "Stopping when the input does", interruptedGames},
                    {"answers", "Any case, one letter, and asking again after another answer", looseAnswers, false}}) {}

    Support supportFor(const Submission& submission) const override { return deckFor(submission); }

    bool recognises(const Submission& submission) const override { return drawsFromDeck(submission); }
    ExercisePtr adaptedTo(const OutputOn& program) const override { return scriptedExercise(*this, program); }

    Result<std::string> admit(std::string_view input) const override {
        const auto dollars = parseInteger<int>(input.substr(0, input.find('\n')));
        if (!dollars || *dollars < 0 || *dollars > kDeepPockets) {
            return fail(fmt::format("the first line is a number of dollars, from 0 to {}", grouped(kDeepPockets)));
        }
        return fmt::format("{}{}", *dollars, input.substr(std::min(input.find('\n'), input.size())));
    }

    bool hasFixedAnswers() const override { return false; }
    std::optional<std::string> answer(std::string_view) const override { return std::nullopt; }

    std::optional<Mismatch> check(std::string_view input, std::string_view output, bool strict) const override {
        return auditBlackjack(input, output, strict);
    }

    /// Other answers bring other cards to each hand, so short games of all kinds are tried before parts of this one.
    std::vector<std::string> simpler(std::string_view input) const override {
        const std::size_t firstAnswer = input.find('\n') + 1;
        const std::string money(input.substr(0, firstAnswer));
        const std::string modestMoney = money.size() > 3 ? "85\n" : money;
        std::vector<std::string> inputs;
        Random random(input.size());
        for (int count = 1; count <= 12; ++count) {
            for (const unsigned hitPercent : {0U, 50U, 100U}) {
                inputs.push_back(modestMoney + randomAnswers(random, count, hitPercent));
            }
        }
        for (std::size_t kept = (input.size() - firstAnswer) / 2; kept > 0; kept /= 2) {
            inputs.push_back(money + std::string(input.substr(input.rfind('\n', input.size() - kept - 1) + 1)));
        }
        std::erase_if(inputs, [&](const std::string& other) { return other.size() >= input.size(); });
        return inputs;
    }

    std::string hint(std::string_view, std::string_view output) const override {
        return output.starts_with(trim(blackjack::kMoneyPrompt))
                   ? ""
                   : "This program draws its own cards, so it has to print the statement's dialogue. One that draws "
                     "from randomcard.h may use any wording.";
    }
};

} // namespace

const Exercise& blackjackExercise() {
    static const auto kExercise = std::make_shared<BlackjackExercise>();
    return *kExercise;
}

} // namespace reckoner::judge

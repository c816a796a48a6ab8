#include "engines/chess/explain/explanation.h"
#include "engines/chess/notation/grid.h"
#include "engines/common/text.h"
#include "judge/exercises/chess/themes.h"

#include <fmt/format.h>

#include <algorithm>

namespace reckoner::judge::boards {
namespace {

constexpr const char* kCheckStatement =
#include "embedded/judge/statements/board.md.inc"
#include "embedded/judge/statements/check.md.inc"
    ;
constexpr const char* kMateStatement =
#include "embedded/judge/statements/board.md.inc"
#include "embedded/judge/statements/mate.md.inc"
    ;
constexpr const char* kCheckSolution =
#include "embedded/judge/solutions/attackers.c.inc"
#include "embedded/judge/solutions/check_main.c.inc"
    ;
constexpr const char* kMateSolution =
#include "embedded/judge/solutions/attackers.c.inc"
#include "embedded/judge/solutions/mate_main.c.inc"
    ;

constexpr const char* kSampleGrid = "---r---k\npp----Qn\n--p-----\n--------\n--------\nP-----RP\n-PP---PK\n--------";
constexpr std::size_t kMostReasons = 12;

Position readPosition(std::string_view input) {
    return positionOf(parseGrid(input).value().board);
}

template <typename... Adders>
Group themed(std::string name, std::string summary, Adders... adders) {
    return {std::move(name), std::move(summary), [adders...](Random& random) {
                Themes themes(random);
                (adders(themes), ...);
                return std::move(themes).tests();
            }};
}

Group sampleBoard() {
    return {"samples", "The board in the statement",
            [](Random&) { return std::vector<TestCase>{{.input = kSampleGrid, .theme = "the sample"}}; }};
}

/// The guess that a program counts these attackers of the black king, and is otherwise right.
Guess miscount(std::string hint, bool asksMate, int (*count)(const Board&, Square)) {
    return {.hint = std::move(hint), .predict = [asksMate, count](std::string_view input) {
                const Position position = readPosition(input);
                const bool isMate = asksMate && exerciseAnswers(parseGrid(input).value())->mate == kMateAnswer;
                return fmt::format("{}\n", isMate ? kMateAnswer : count(position.board(), position.king(Color::Black)));
            }};
}

std::string wayOutHint(const Position& position, const std::vector<Move>& waysOut) {
    const Move move = waysOut.front();
    if (!std::ranges::all_of(waysOut,
                             [move](Move other) { return other.from() == move.from() && other.to() == move.to(); })) {
        return {};
    }
    const PieceType type = position.board().typeAt(move.from());
    const bool isDoubleStep = type == PieceType::Pawn && std::abs(move.to() - move.from()) == 16;
    const char* kind = position.isCapture(move) ? "a capture" : (type == PieceType::King ? "a step" : "a block");
    return fmt::format("The program found no way out. The only one is {} by the {}{}.", kind, typeName(type),
                       isDoubleStep ? "'s double step" : "");
}

class BoardExercise : public Exercise {
public:
    BoardExercise(Description description, std::vector<Group> groups, bool asksMate)
        : Exercise(std::move(description), std::move(groups)), asksMate_(asksMate) {}

    std::optional<std::string> answer(std::string_view input) const override {
        const ExerciseAnswers answers = parseGrid(input).and_then(exerciseAnswers).value();
        return fmt::format("{}\n", asksMate_ ? answers.mate : answers.check);
    }

    Result<std::string> admit(std::string_view input) const override {
        const auto setup = parseGrid(input);
        if (const auto answers = setup.and_then(exerciseAnswers); !answers) {
            return fail(answers.error());
        }
        if (!isSettled(setup->board)) {
            return fail("the kings are side by side");
        }
        return asInput(setup->board);
    }

    std::vector<Guess> guesses() const override {
        return {{.hint = "It passes when a newline is added after the last row, but the input has none.",
                 .rewrite = [](std::string_view input) { return std::string(input) + '\n'; }},
                {.hint = "It reads the newline after each row as a square: it passes when the newlines are taken out. "
                         "Skip them, as scanf(\" %c\", …) does with its leading space.",
                 .rewrite = [](std::string_view input) { return replaceAll(input, "\n", ""); }},
                miscount("That is the count if pieces could attack through others.", asksMate_,
                         [](const Board& board, Square king) {
                             return countSquares(board.attackers(king, Color::White, 0));
                         }),
                miscount("That is the count if pieces could attack through black ones.", asksMate_,
                         [](const Board& board, Square king) {
                             return countSquares(board.attackers(king, Color::White, board.pieces(Color::White)));
                         }),
                miscount("That is the count if Black's own pieces were included.", asksMate_,
                         [](const Board& board, Square king) {
                             return countSquares(board.attackers(king, Color::White) |
                                                 board.attackers(king, Color::Black));
                         })};
    }

    std::vector<std::string> simpler(std::string_view input) const override {
        std::vector<std::string> inputs;
        std::ranges::transform(simplerBoards(readPosition(input).board()), std::back_inserter(inputs), asInput);
        return inputs;
    }

    std::string explain(std::string_view input) const override {
        Explanation explanation = chess::explain(readPosition(input));
        if (!explanation.verdict.check() && !(asksMate_ && explanation.verdict.stalemate())) {
            return "No white piece attacks the black king.";
        }
        const bool isMate = explanation.verdict.checkmate();
        std::erase_if(explanation.reasons, [&](const Reason& reason) {
            const bool decides = isMate ? reason.finding != Finding::OwnPiece : reason.finding == Finding::Works;
            return reason.topic != Topic::Attack && !(asksMate_ && decides);
        });
        explanation.reasons.resize(std::min(explanation.reasons.size(), kMostReasons));
        std::string text = asksMate_ ? summary(explanation.verdict) + "\n" : "";
        for (const Reason& reason : explanation.reasons) {
            text += reason.text + "\n";
        }
        return std::string(trim(text));
    }

    std::string hint(std::string_view input, std::string_view output) const override {
        const auto printed = parseInteger<int>(trim(output));
        if (!printed) {
            return "The output should be one number and nothing else.";
        }
        const Position position = readPosition(input);
        const Explanation explanation = chess::explain(position);
        if (*printed != kMateAnswer) {
            const bool missedMate = asksMate_ && explanation.verdict.checkmate();
            return missedMate && *printed == countSquares(position.checkers())
                       ? "The count of attackers is right, but the program did not see that Black has no way out."
                       : "";
        }
        if (!asksMate_) {
            return "This exercise asks for the count even when Black is checkmated.";
        }
        if (explanation.verdict.stalemate()) {
            return "Black has no move but is not in check, so this is not checkmate.";
        }
        return explanation.waysOut.empty() ? "" : wayOutHint(position, explanation.waysOut);
    }

private:
    bool asksMate_;
};

void addCheckSearch(Themes& themes) {
    addRandomBoards(themes, 600);
    addCrowdedNets(themes, 40);
    addStalemates(themes);
}

void addMateSearch(Themes& themes) {
    addCrowdedNets(themes, 500);
    addRandomBoards(themes, 200);
    addLongMoveLists(themes);
}

/// Both exercises begin with the sample, and end with the boards that a course may rule out.
template <typename... Adders>
std::vector<Group> boardGroups(std::vector<Group> groups, Adders... backRankAdders) {
    groups.insert(groups.begin(), sampleBoard());
    groups.push_back(themed("back-ranks", "Pawns on the first and last ranks", addBackRankChecks, backRankAdders...));
    return groups;
}

ExercisePtr makeCheckExercise() {
    auto groups = boardGroups({
        themed("attacks", "Every piece, direction, distance and edge", addAttacks),
        themed("misses", "Blocked lines, near misses and black pieces", addMisses),
        themed("many-checks", "Up to sixteen attackers at once", addManyCheckers),
        themed("search", "Random boards, from bare to full, and mates", addCheckSearch),
    });
    const std::pair slip{"board[r][c] != '-'", "isupper(board[r][c])"};
    return std::make_shared<BoardExercise>(
        builtIn("check", "Check", kCheckStatement, kCheckSolution, slip, Picture::CheckBoard), std::move(groups),
        false);
}

ExercisePtr makeMateExercise() {
    auto groups = boardGroups(
        {
            themed("checks", "Counting attackers of every kind", addAttacks, addMisses, addManyCheckers),
            themed("mates", "Mates by every piece and on every square, and stalemates", addMates, addStalemates),
            themed("escapes", "The king has exactly one square", addEscapes),
            themed("false-escapes", "Squares that only look safe", addFalseEscapes),
            themed("defences", "Exactly one capture or block saves Black", addDefences),
            themed("false-defences", "Captures and blocks that only look possible", addFalseDefences),
            themed("search", "Crowded mates, near mates and random boards", addMateSearch),
        },
        addBackRankMates);
    const std::pair slip{"r == 1 && tr == 3", "r == 6 && tr == 4"};
    return std::make_shared<BoardExercise>(
        builtIn("mate", "Checkmate", kMateStatement, kMateSolution, slip, Picture::MateBoard), std::move(groups), true);
}

} // namespace
} // namespace reckoner::judge::boards

namespace reckoner::judge {

const Exercise& checkExercise() {
    static const auto kExercise = boards::makeCheckExercise();
    return *kExercise;
}

const Exercise& mateExercise() {
    static const auto kExercise = boards::makeMateExercise();
    return *kExercise;
}

} // namespace reckoner::judge

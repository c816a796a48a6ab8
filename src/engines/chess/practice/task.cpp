#include "engines/chess/practice/task.h"

#include "engines/chess/board/movegen.h"
#include "engines/chess/explain/phrases.h"
#include "engines/chess/game/puzzle.h"
#include "engines/chess/game/twins.h"
#include "engines/chess/solver/solver.h"

#include <fmt/core.h>

namespace reckoner::chess {
namespace {

/// In an elementary ending, a pupil is asked for the quickest mate only if it is this near.
constexpr int kLongestCountedMate = 3;
constexpr int kMostMenOfEnding = 4;

Result<Task> withShortest(Task task, const Problem& problem, SolveOptions options, const JobControl& control) {
    options.detail = Detail::Keys;
    const int moves = solve(problem, options, control).shortest;
    if (moves == 0) {
        return fail(fmt::format("no forced mate for {} was found here. To set another task, play the answer on the "
                                "Play page",
                                sideName(task.position.turn())));
    }
    task.isOpenEnded =
        moves > kLongestCountedMate && countSquares(task.position.board().occupied()) <= kMostMenOfEnding;
    task.problem = problem;
    task.problem->stipulation = problem.stipulation.in(task.isOpenEnded ? kMostProblemMoves : moves);
    task.isProved = true;
    return task;
}

Result<Task> withProblem(Task task, const Problem& problem, const SolveOptions& options, const JobControl& control) {
    if (problem.stipulation.shortest) {
        return withShortest(std::move(task), problem, options, control);
    }
    const AttemptResult result = findKey(problem, options, control).result;
    if (result != AttemptResult::Fails) {
        task.problem = problem;
        task.isProved = result == AttemptResult::Solves;
    } else if (!task.expected()) {
        return fail(fmt::format("there is no {} in this position", spelledOut(problem.stipulation)));
    }
    return task;
}

} // namespace

std::optional<GameTree::Node> Task::expected() const {
    const std::optional<GameTree::Node> next = node ? line.next(*node) : std::nullopt;
    return next && !line.move(*next).isPass() ? next : std::nullopt;
}

bool maySetTask(const Entry& entry) {
    const Result<Position> position = Position::from(entry.start);
    return !entry.error && entry.problem.unsupported.empty() && position && hasLegalMove(*position) &&
           (isPuzzle(entry) || !entry.game.hasMoves());
}

Result<Task> taskOf(const Entry& entry, const SolveOptions& options, const JobControl& control) {
    const Result<Position> position = Position::from(entry.start);
    if (entry.error || !position) {
        return fail(entry.error ? *entry.error : position.error());
    }
    if (!entry.problem.unsupported.empty()) {
        return fail(entry.problem.unsupported);
    }
    if (!maySetTask(entry)) {
        return fail(entry.game.hasMoves() ? "this is a whole game" : "there is no move to make here");
    }
    Task task{.position = *position,
              .line = answerOf(entry),
              .node = GameTree::kRoot,
              .aim = studyAim(entry.problem.stipulation)};
    // What stands before a problem's stored solution is part of that solution.
    if (!entry.followsProblemConventions()) {
        task.introduction = entry.game.annotation(GameTree::kRoot).text();
    }
    if (const Entry posed = posedAtStart(entry); parseStipulation(posed.problem.stipulation)) {
        return problemOf(posed).and_then([&](const Problem& problem) {
            // A zeroposition poses its first twin, which the stored moves may not belong to.
            const bool isDiagram =
                problem.position.board() == position->board() && problem.position.turn() == position->turn();
            return withProblem(isDiagram ? task : Task{.position = problem.position}, problem, options, control);
        });
    }
    if (task.expected()) {
        return task;
    }
    return makeProblem(entry.start, kShortestMate).and_then([&](const Problem& problem) {
        return withShortest(task, problem, options, control);
    });
}

std::string instructionOf(const Task& task) {
    const std::string_view side = sideName(task.position.turn());
    if (!task.problem) {
        return task.aim.empty() ? fmt::format("{} to play. Find the best move.", side)
                                : fmt::format("{} to play and {}.", side, task.aim);
    }
    const Stipulation stipulation = task.problem->stipulation;
    if (task.isOpenEnded) {
        return fmt::format("{} to play and mate.", side);
    }
    return stipulation.play == Play::Direct ? fmt::format("{} to play and {}.", side, spelledOut(stipulation))
                                            : fmt::format("{} to play: {}.", side, spelledOut(stipulation));
}

std::optional<Move> hintFor(const Task& task, const SolveOptions& options, const JobControl& control) {
    const std::optional<GameTree::Node> expected = task.expected();
    if (task.problem && (task.isProved || !expected)) {
        Problem problem = *task.problem;
        problem.stipulation.shortest = task.isOpenEnded;
        if (const FirstKey first = findKey(problem, options, control); first.result == AttemptResult::Solves) {
            return first.key;
        }
    }
    return expected ? std::optional(task.line.move(*expected)) : std::nullopt;
}

std::string describeHint(const Position& position, Move move, bool inFull) {
    const std::string piece = namePieces(position.board(), bit(move.from()));
    return inFull ? fmt::format("Move {} to {}: {}.", piece, squareName(move.to()), toSan(position, move))
                  : fmt::format("Look at {}.", piece);
}

} // namespace reckoner::chess

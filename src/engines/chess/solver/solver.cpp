#include "engines/chess/solver/solver.h"

#include "engines/chess/solver/duel/duel.h"
#include "engines/chess/solver/lines/cooperation.h"

#include <system_error>
#include <utility>

namespace reckoner::chess {
namespace {

Soundness soundnessOf(const Solution& solution) {
    const Problem& problem = solution.problem;
    if (solution.shortest == 0) {
        return Soundness::NoSolution;
    }
    if (!problem.stipulation.shortest && solution.shortest < problem.stipulation.moves) {
        return Soundness::Short;
    }
    const bool hasLines = isCooperative(problem.stipulation);
    if (hasLines && problem.intendedSolutions == 0 && solution.count > 1) {
        return solution.count == solution.keys.size() ? Soundness::Several : Soundness::Dual;
    }
    const int intended = std::max(problem.intendedSolutions, 1);
    if (std::cmp_not_equal(solution.count, intended)) {
        return std::cmp_greater(solution.count, intended) ? Soundness::Cooked : Soundness::TooFew;
    }
    const int intendedKeys = hasLines && problem.intendedKeys != 0 ? problem.intendedKeys : intended;
    return std::cmp_less(solution.keys.size(), intendedKeys) ? Soundness::Dual : Soundness::Sound;
}

/// Calls work() with the solver for the problem's kind, until it ends or is stopped.
template <class Work>
void withSolver(solver::Team& team, const Problem& problem, const Work& work) {
    try {
        if (isCooperative(problem.stipulation)) {
            solver::Cooperation cooperation(team, problem);
            work(cooperation);
        } else {
            solver::Duel duel(team, problem);
            work(duel);
        }
    } catch (const solver::SearchStopped&) {
        return; // What it has filled in by then is valid.
    }
}

/// An en-passant capture that the pieces allow but the position does not, and that would solve it; or else a pass.
Move enPassantThatSolves(solver::Team& team, const Problem& problem) {
    Setup setup = problem.position.setup();
    Move solving{};
    for (const Square passed :
         SquaresOf(setup.enPassant == kNoSquare ? capturableEnPassant(setup.board, setup.turn) : 0)) {
        setup.enPassant = passed;
        const Problem allowed{Position::from(setup).value(), problem.stipulation};
        for (const Move move : legalMoves(allowed.position)) {
            if (move.kind() == MoveKind::EnPassant) {
                withSolver(team, allowed, [&](auto& solver) {
                    solving = solver.replyTo(move, problem.stipulation.moves).result == AttemptResult::Solves ? move
                                                                                                              : solving;
                });
            }
        }
    }
    return solving;
}

Solution solveOnce(const Problem& problem, const SolveOptions& options, const JobControl& control,
                   const std::function<void(const Solution&)>& onGrown) {
    constexpr double kShareOfKeys = 0.5;
    const bool wantsPlay = options.detail == Detail::Full;
    Solution solution{.problem = problem, .listedInFull = false};
    const auto tell = [&] { onGrown ? onGrown(solution) : void(); };
    solver::Team team(options, control);
    withSolver(team, problem, [&](auto& solver) {
        solver.findKeys(solution, wantsPlay ? kShareOfKeys : 1);
        solution.soundness = soundnessOf(solution);
        if (solution.soundness == Soundness::NoSolution) {
            solution.enPassant = enPassantThatSolves(team, problem);
            solution.soundness = solution.enPassant.isPass() ? Soundness::NoSolution : Soundness::OnlyEnPassant;
        }
        if (!wantsPlay) {
            solution.listedInFull = true;
            return;
        }
        tell();
        std::size_t room = options.mostListedMoves;
        const bool hasAllPlay = solver.listPlay(solution, room);
        tell();
        solution.listedInFull = solver.listSidePlay(solution, kShareOfKeys, room) && hasAllPlay;
    });
    solution.nodes = team.nodes();
    return solution;
}

/// How many moves a first move is allowed, itself included.
template <class Solver>
int allowanceOf(Solver& solver, const Problem& problem) {
    // With no mate possible, what refutes a move at once refutes it at any length.
    if (lacksMatingMaterial(problem)) {
        return problem.stipulation.play == Play::HelpSelf ? std::min(problem.stipulation.moves, 2) : 1;
    }
    Solution solution{problem};
    if (problem.stipulation.shortest) {
        solver.findKeys(solution, 1);
    }
    return solution.shortest == 0 ? problem.stipulation.moves : solution.shortest;
}

/// search(options). While the system refuses it memory or a thread, it begins again on one thread with less memory.
template <class Answer, class Search>
Answer withWhatThereIs(SolveOptions options, Answer unknown, const Search& search) {
    for (;;) {
        const auto start = std::chrono::steady_clock::now();
        try {
            return search(options);
        } catch (const std::bad_alloc&) {
            options.memoryBytes /= 4;
        } catch (const std::system_error&) {
            options.memoryBytes /= options.threads > 1 ? 1 : 4;
        }
        if (options.memoryBytes < kMegabyte) {
            unknown.outOfMemory = true;
            return unknown;
        }
        options.threads = 1;
        if (options.timeLimit) {
            *options.timeLimit -= std::chrono::steady_clock::now() - start;
        }
    }
}

/// What fill(solver, answer) makes of `unknown` before it ends or is stopped.
template <class Answer, class Fill>
Answer answerBy(const Problem& problem, const SolveOptions& options, const JobControl& control, const Answer& unknown,
                const Fill& fill) {
    return withWhatThereIs(options, unknown, [&](const SolveOptions& granted) {
        Answer answer = unknown;
        solver::Team team(granted, control);
        withSolver(team, problem, [&](auto& solver) { fill(solver, answer); });
        return answer;
    });
}

} // namespace

Solution solve(const Problem& problem, const SolveOptions& options, const JobControl& control,
               const std::function<void(const Solution&)>& onGrown) {
    if (lacksMatingMaterial(problem)) {
        return {.problem = problem, .soundness = Soundness::NoSolution, .tooFewMoves = problem.stipulation.moves};
    }
    return withWhatThereIs(options, Solution{.problem = problem, .listedInFull = false},
                           [&](const SolveOptions& granted) { return solveOnce(problem, granted, control, onGrown); });
}

FirstKey findKey(const Problem& problem, const SolveOptions& options, const JobControl& control) {
    if (lacksMatingMaterial(problem)) {
        return {problem, AttemptResult::Fails};
    }
    return answerBy(problem, options, control, FirstKey{problem}, [](auto& solver, FirstKey& first) {
        std::tie(first.key, first.moves) = solver.findOneKey();
        first.result = first.key.isPass() ? AttemptResult::Fails : AttemptResult::Solves;
    });
}

Attempt tryMove(const Problem& problem, Move move, const SolveOptions& options, const JobControl& control) {
    const Stipulation task = problem.stipulation;
    const Attempt unjudged{task, AttemptResult::Unknown, {problem.position, move, MoveRole::Try, firstPly(task)}};
    return answerBy(problem, options, control, unjudged, [&](auto& solver, Attempt& attempt) {
        const int moves = allowanceOf(solver, problem);
        attempt.stipulation = task.in(lacksMatingMaterial(problem) ? task.moves : moves);
        solver.judge(attempt, moves, options.mostListedMoves);
    });
}

Reply replyTo(const Problem& problem, Move move, const SolveOptions& options, const JobControl& control) {
    return answerBy(problem, options, control, Reply{},
                    [&](auto& solver, Reply& reply) { reply = solver.replyTo(move, allowanceOf(solver, problem)); });
}

} // namespace reckoner::chess

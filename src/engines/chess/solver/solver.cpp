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
    if (problem.stipulation.goal != Goal::ShortestMate && solution.shortest < problem.stipulation.moves) {
        return Soundness::Short;
    }
    if (std::cmp_equal(solution.count, problem.intendedSolutions)) {
        return Soundness::Sound;
    }
    return std::cmp_greater(solution.count, problem.intendedSolutions) ? Soundness::Cooked : Soundness::TooFew;
}

/// Calls work() with the solver for the problem's kind; false if it was stopped.
template <class Work>
bool withSolver(solver::Team& team, const Problem& problem, const Work& work) {
    try {
        if (problem.stipulation.goal == Goal::Helpmate) {
            solver::Helpmate helpmate(team, problem);
            work(helpmate);
        } else {
            solver::Duel duel(team, problem);
            work(duel);
        }
        return true;
    } catch (const solver::SearchStopped&) {
        return false;
    }
}

Solution solveOnce(const Problem& problem, const SolveOptions& options, const JobControl& control) {
    constexpr double kShareOfKeys = 0.4;
    const bool wantsPlay = options.detail == Detail::Full;
    Solution solution{problem};
    solver::Team team(options, control);
    const bool finished = withSolver(team, problem, [&](auto& solver) {
        solver.findKeys(solution, wantsPlay ? kShareOfKeys : 1);
        solution.soundness = soundnessOf(solution);
        solution.listedInFull = !wantsPlay || solver.listPlay(solution, kShareOfKeys, options.mostListedMoves);
    });
    solution.listedInFull = solution.listedInFull && finished;
    solution.nodes = team.nodes();
    return solution;
}

Attempt unjudged(const Problem& problem, Move move) {
    return {problem.stipulation, AttemptResult::Unknown, {problem.position, move, MoveRole::Try}};
}

Attempt tryOnce(const Problem& problem, Move move, const SolveOptions& options, const JobControl& control) {
    Attempt attempt = unjudged(problem, move);
    solver::Team team(options, control);
    withSolver(team, problem, [&](auto& solver) {
        if (problem.stipulation.goal == Goal::ShortestMate) {
            Solution solution{problem};
            solver.findKeys(solution, 1);
            attempt.stipulation = {Goal::Mate, solution.shortest == 0 ? problem.stipulation.moves : solution.shortest};
        }
        solver.judge(attempt, options.mostListedMoves);
    });
    return attempt;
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

} // namespace

Solution solve(const Problem& problem, const SolveOptions& options, const JobControl& control) {
    if (lacksMatingMaterial(problem)) {
        return {.problem = problem, .soundness = Soundness::NoSolution, .tooFewMoves = problem.stipulation.moves};
    }
    return withWhatThereIs(options, Solution{.problem = problem, .listedInFull = false},
                           [&](const SolveOptions& granted) { return solveOnce(problem, granted, control); });
}

Attempt tryMove(const Problem& problem, Move move, const SolveOptions& options, const JobControl& control) {
    // With no mate possible, what refutes a move at once refutes it at any length.
    const bool isHopeless = lacksMatingMaterial(problem);
    Problem searched = problem;
    searched.stipulation.moves = isHopeless ? 1 : problem.stipulation.moves;
    Attempt attempt = withWhatThereIs(options, unjudged(problem, move), [&](const SolveOptions& granted) {
        return tryOnce(searched, move, granted, control);
    });
    attempt.stipulation.moves = isHopeless ? problem.stipulation.moves : attempt.stipulation.moves;
    return attempt;
}

} // namespace reckoner::chess

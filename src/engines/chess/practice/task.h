#pragma once

#include "engines/chess/game/entry.h"
#include "engines/chess/game/problem.h"
#include "engines/chess/solver/answer/solve_options.h"
#include "engines/common/job_control.h"

namespace reckoner::chess {

/// What a pupil still has to do. It has a problem, a place in the author's line, or both.
struct Task {
    Position position = {};
    /// With one, the solver judges the moves.
    std::optional<Problem> problem = {};
    /// The problem is known to have a solution. Otherwise a move of the author's line is taken on trust.
    bool isProved = false;
    /// The mate may take any number of moves.
    bool isOpenEnded = false;
    GameTree line = {};
    /// Where the position is in `line`; none once the play has left it.
    std::optional<GameTree::Node> node = {};
    /// A study's "win" or "draw".
    std::string_view aim = {};
    /// What the author says before the first move.
    std::string introduction = {};

    /// The author's move here.
    std::optional<GameTree::Node> expected() const;
};

/// A quick look, which a light entry is enough for. taskOf() may still refuse it.
bool maySetTask(const Entry& entry);

/// The entry's stipulation; failing that its own answer; failing those, the shortest mate that is found in time.
Result<Task> taskOf(const Entry& entry, const SolveOptions& options = {}, const JobControl& control = {});

/// "White to play and mate in 2."
std::string instructionOf(const Task& task);

/// A right move; nothing if none is found in time.
std::optional<Move> hintFor(const Task& task, const SolveOptions& options = {}, const JobControl& control = {});

/// Names the piece that makes the move or, `inFull`, the move itself.
std::string describeHint(const Position& position, Move move, bool inFull);

} // namespace reckoner::chess

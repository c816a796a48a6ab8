#pragma once

#include "engines/chess/practice/task.h"

namespace reckoner::chess {

enum class Mark : std::uint8_t {
    Solved,
    GoesOn,
    Wrong,
    Unknown, ///< The search ran out of time.
};

/// What comes of a pupil's move.
struct Judgement {
    Mark mark = Mark::Unknown;
    /// The other side's best defence, or its refutation. A pass if it makes no move.
    Move reply{};
    /// For Mark::GoesOn, the task after both moves.
    std::optional<Task> rest = {};
    /// A word or two, and whole sentences, that a child can read.
    std::string headline = {};
    std::string reason = {};
};

/// The move must be legal. Any move that reaches the aim in time is right, whatever the author played.
Judgement judgeMove(const Task& task, Move move, const SolveOptions& options = {}, const JobControl& control = {});

} // namespace reckoner::chess

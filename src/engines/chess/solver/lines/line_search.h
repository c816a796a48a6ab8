#pragma once

#include "engines/chess/solver/answer/solution.h"
#include "engines/chess/solver/lines/course.h"
#include "engines/chess/solver/search/finish.h"

namespace reckoner::chess::solver {

/// One worker's search of cooperative play. It tries every move, unless it has plans that rule some out.
class LineSearch {
public:
    LineSearch(Worker& worker, const Course& course)
        : worker_(worker), course_(course), finish_(course.aim(), worker.team().hasFastPaths()) {}

    /// Whether plans should be drafted with so many moves left. In longer lines nearly any plan is possible.
    bool isWorthPlanning(const Position& position, int left) const;

    /// One of `parts` of the plans; nothing if there are too many.
    std::optional<MatingPlans> draft(const Position& position, int left, std::size_t part = 0, std::size_t parts = 1);

    /// Counts the lines that begin with a move and reach the aim after exactly `left` moves, that one included.
    /// `plans` are those of the position, or null if there are none to go by.
    std::uint64_t countLines(const Position& position, Move move, int left, const MatingPlans* plans);

private:
    std::uint64_t countFrom(const Position& position, int left, const MatingPlans* plans);
    std::uint64_t countFinishes(const Position& position, int left) const;

    Worker& worker_;
    Course course_;
    Finish finish_;
};

constexpr std::uint64_t addLines(std::uint64_t some, std::uint64_t more) {
    return std::min(some + more, Solution::kMostCounted);
}

} // namespace reckoner::chess::solver

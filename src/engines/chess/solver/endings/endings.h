#pragma once

#include "engines/chess/solver/endings/ending_table.h"

#include <functional>
#include <map>
#include <memory>
#include <mutex>

namespace reckoner::chess {

/// The exact length of the mate in a position of at most four men, and in all that can follow from it.
class SolvedEndings {
public:
    static constexpr int kNever = 1000;

    /// How many moves the side to move needs, or kNever. Nothing if a side may castle, or the ending is not here.
    std::optional<int> movesToMate(const Position& position) const;

private:
    friend class Endings;

    std::map<solver::Material, std::shared_ptr<const solver::EndingTable>> tables_;
};

/// Computes endings when they are first needed, and keeps them. Any number of threads may share one.
class Endings {
public:
    /// With the side to move as the one that is to mate. Nothing if that takes more than `mostBytes`; other endings
    /// are dropped first. `checkIn` is called often and may throw, which loses only the table in hand.
    std::optional<SolvedEndings> solve(const Position& position, std::size_t mostBytes,
                                       const std::function<void()>& checkIn);

    /// The same, but only if that takes no work and no waiting.
    std::optional<SolvedEndings> find(const Position& position);

private:
    struct Request;

    /// With its men in the order of a table that is kept, if one is.
    solver::Material materialOf(const Position& position) const;

    const solver::EndingTable& tableFor(const solver::Material& material, const Request& request);

    std::mutex mutex_;
    SolvedEndings kept_;
    std::size_t bytes_ = 0;
};

} // namespace reckoner::chess

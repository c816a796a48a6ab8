#pragma once

#include "engines/chess/formats/collection.h"
#include "engines/chess/solver/solver.h"

namespace reckoner::chess {

/// The problem that an entry poses, or the reason why it is not solved: its own error, fairy pieces, twins, a missing
/// or unsupported stipulation, or a board that makeProblem() refuses. `instead` replaces the entry's stipulation.
Result<Problem> problemOf(const Entry& entry, std::optional<Stipulation> instead = std::nullopt);

/// An entry's solution, or the reason why it has none to give.
using EntryCheck = Result<Solution>;

struct CheckTally {
    std::size_t sound = 0;
    std::size_t unsound = 0;
    std::size_t unknown = 0;
    std::size_t unsupported = 0;

    void add(const EntryCheck& check);

    bool operator==(const CheckTally&) const = default;
};

/// Whether it is proved cooked, short, or solved less often than intended or not at all.
bool isUnsound(const EntryCheck& check);

/// "59 problems: 17 sound, 2 unsound, 40 unsupported"
std::string describe(const CheckTally& tally);

/// Solves every entry in order, each within the options' time limit, and hands over each result with the entry's
/// index. If stopped, it returns the tally so far. Detail::Keys is enough to find the unsound ones.
CheckTally checkCollection(const Collection& collection, const SolveOptions& options, const JobControl& control,
                           const std::function<void(std::size_t, const EntryCheck&)>& onChecked);

} // namespace reckoner::chess

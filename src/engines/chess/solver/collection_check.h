#pragma once

#include "engines/chess/formats/collection.h"
#include "engines/chess/game/twins.h"
#include "engines/chess/solver/solver.h"

namespace reckoner::chess {

/// A problem's solution, or the reason why it has none to give.
using EntryCheck = Result<Solution>;

struct CheckTally {
    std::size_t sound = 0;
    /// With several solutions, where the file does not say how many are meant.
    std::size_t several = 0;
    std::size_t unsound = 0;
    std::size_t unknown = 0;
    std::size_t unsupported = 0;

    void add(const EntryCheck& check);

    bool operator==(const CheckTally&) const = default;
};

/// Whether it is proved cooked or short, has a dual in cooperative play, or is solved less often than intended.
bool isUnsound(const EntryCheck& check);

/// "59 problems: 17 sound, 2 unsound, 40 unsupported"
std::string describe(const CheckTally& tally);

/// Solves every entry in order, each twin within the options' time limit. It hands over the entry's index with the
/// result of its worst twin and that twin's label. If stopped, it returns the tally so far. Detail::Keys is enough to
/// find the unsound ones.
CheckTally checkCollection(const Collection& collection, SolveOptions options, const JobControl& control,
                           const std::function<void(std::size_t, const EntryCheck&, const std::string&)>& onChecked);

} // namespace reckoner::chess

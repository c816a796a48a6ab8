#pragma once

#include "engines/chess/game/entry.h"
#include "engines/chess/game/problem.h"

namespace reckoner::chess {

inline constexpr std::size_t kMostTwins = 200;

/// One of the problems that an entry poses.
struct Twin {
    /// "a", "b" and so on. Empty if the entry has no twins.
    std::string name = {};
    /// The commands that make it, as written. Empty for the diagram itself.
    std::string change = {};
    /// The sides have changed roles.
    bool duplex = false;
    /// Or why it is not solved: the entry's own error, fairy pieces, a command that cannot be carried out, a missing or
    /// unsupported stipulation, or a board that makeProblem() refuses.
    Result<Problem> problem;

    bool operator==(const Twin&) const = default;
};

/// The diagram, unless it is a zeroposition, and each twin; with Duplex, each is followed by its other half. There is
/// always at least one. `instead` replaces the entry's stipulation.
std::vector<Twin> twinsOf(const Entry& entry, std::optional<Stipulation> instead = std::nullopt);

/// The first of them.
Result<Problem> problemOf(const Entry& entry, std::optional<Stipulation> instead = std::nullopt);

/// "a)", "b) Move e3 f2", "b) Move e3 f2, duplex" or "duplex". Empty for an entry's only problem.
std::string labelOf(const Twin& twin);

/// Twins on one line, as they are printed under a diagram: "b) Move e3 f2  c) Remove a1".
std::string toTwinLine(const std::vector<Tag>& twins);

/// Reads such a line, in which the twins may also be parted by semicolons and their letters left out.
std::vector<Tag> parseTwinLine(std::string_view line);

} // namespace reckoner::chess

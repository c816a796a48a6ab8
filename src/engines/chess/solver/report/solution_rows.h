#pragma once

#include "engines/chess/solver/answer/solution.h"

// Moves are numbered as problemists do it: the side that begins plays "1.", whatever its colour.

namespace reckoner::chess {

/// Problemists write S for the knight, and keep N for the nightrider.
enum class Knight : std::uint8_t { N, S };

/// "Nh4" or "Sh4".
std::string sanOf(const SolutionNode& node, Knight knight = Knight::N);

/// "1.Nh4!", "1.Qh3?", "1...Ke4!", "2.Ng6#".
std::string moveText(const SolutionNode& node, Knight knight = Knight::N);

/// A line of a written solution. Play stays on one row while it does not branch, or branches only into last moves,
/// and defences that are met in the same way share one: "1...Bc7/Bd6 2.Rxa7#".
struct SolutionRow {
    /// A move with its marks, such as "threat: 2.Ng6#" or "but 1...Ke4!", and what parts it from the one before.
    struct Part {
        std::string gap;
        std::string text;
        const SolutionNode* node;
    };

    std::vector<Part> parts;
    std::vector<SolutionRow> children = {};

    std::string text() const;
};

using SolutionRows = std::vector<SolutionRow>;

/// The rows point into `nodes`.
SolutionRows rowsOf(const SolutionNodes& nodes, Knight knight = Knight::N);

/// A line for each, with its children indented further.
std::string toText(const SolutionRows& rows, int indent = 0);

} // namespace reckoner::chess

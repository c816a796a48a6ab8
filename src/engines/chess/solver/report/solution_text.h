#pragma once

#include "engines/chess/solver/answer/solution.h"

// Moves are numbered as problemists do it: the side that begins plays "1.", whatever its colour.

namespace reckoner::chess {

/// "sound", "cooked", "short", "too few solutions", "no solution" or "unknown".
std::string_view soundnessName(Soundness soundness);

/// A few words for a heading, such as "Sound mate in 2" or "Cooked: 3 keys". It gives no move away.
std::string headline(const Solution& solution);

/// A sentence or two that back the headline, such as "The key 1.Nh4! threatens 2.Ng6#."
std::string reason(const Solution& solution);

/// "1.Nh4!", "1.Qh3?", "1...Ke4!", "2.Ng6#".
std::string moveText(const SolutionNode& node);

/// moveText() with its marks: "1.Nh4! zugzwang", "threat: 2.Ng6#", "but 1...Ke4!", "2.Ne6# (dual)", "2.Kb3 …".
std::string label(const SolutionNode& node);

/// The moves as indented lines. Defences that are met in the same way share one: "1...Bc7/Bd6 2.Rxa7#".
std::string toText(const SolutionNodes& nodes, int indent = 0);

/// The headline and its reason; then the solution, the tries and the set play, where there are any.
std::string toText(const Solution& solution);

/// "1.Nh4! solves it.", "1.Qh3? is refuted by 1...Ke4!", "1.Qb6? is stalemate."
std::string describe(const Attempt& attempt);

} // namespace reckoner::chess

#pragma once

#include "engines/chess/solver/report/solution_rows.h"

namespace reckoner::chess {

/// "sound", "cooked", "short", "too few solutions", "no solution" or "unknown".
std::string_view verdictName(Soundness soundness);

/// The same, but "several solutions" and "dual" are told from "cooked", and "only with en passant" from "no solution".
std::string_view judgementName(Soundness soundness);

/// A few words for a heading, such as "Sound mate in 2" or "Cooked: 3 keys". It gives no move away.
std::string headline(const Solution& solution);

/// A sentence or two that back the headline, such as "The key 1.Nh4! threatens 2.Ng6#."
std::string reason(const Solution& solution, Knight knight = Knight::N);

/// The headline and its reason; then the solution, the tries and the set play, where there are any.
std::string toText(const Solution& solution, Knight knight = Knight::N);

/// "1.Nh4! solves it.", "1.Qh3? is refuted by 1...Ke4!", "1.Qb6? is stalemate."
std::string describe(const Attempt& attempt, Knight knight = Knight::N);

/// "1.Nh4! forces mate in 9 or sooner.", or why no move is known to.
std::string describe(const FirstKey& first, Knight knight = Knight::N);

} // namespace reckoner::chess

#pragma once

#include "engines/chess/solver/duel/duel_search.h"

namespace reckoner::chess::solver {

/// Some move of `firstMoves` that wins in time, with the most moves that it needs; a pass if it is proved that none
/// does. For a long directmate, the exhaustive search and the hunt take ever longer turns.
std::pair<Move, int> searchForOneKey(Worker& worker, DuelSearch& search, const Position& position,
                                     const std::vector<Move>& firstMoves, Stipulation stipulation);

} // namespace reckoner::chess::solver

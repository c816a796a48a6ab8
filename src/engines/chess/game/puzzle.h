#pragma once

#include "engines/chess/game/entry.h"

namespace reckoner::chess {

/// Whether the entry's moves are the answer to its starting position: it is a problem, or a game that starts from a
/// position of its own and has a short main line.
bool isPuzzle(const Entry& entry);

/// The task for the starting position: the entry's own stipulation, or "#3" if a tag says "mate in 3" or the side to
/// move mates with its third move of the main line. Empty if nothing says.
std::string impliedStipulation(const Entry& entry);

/// The starting position with that stipulation, and no moves.
Entry posedAtStart(Entry entry);

/// "win" or "draw" for a study's stipulation, "+" or "="; otherwise empty.
std::string_view studyAim(std::string_view stipulation);

/// The answer that the file gives for the starting position, as the main line: the entry's moves, or EPD's best moves.
/// Where the solver's move is marked as a mistake, a variation takes its place, or the answer ends.
GameTree answerOf(const Entry& entry);

/// Whether the move is the answer's own, or a variation that is marked as good.
bool isApproved(const GameTree& answer, GameTree::Node move);

} // namespace reckoner::chess

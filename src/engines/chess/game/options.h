#pragma once

#include "engines/chess/game/entry.h"

// Popeye's options, which Olive shares. Their names may be in any case, and cut short.

namespace reckoner::chess {

/// Whether the word names an option, as opposed to a fairy condition.
bool isOptionName(std::string_view word);

/// `name` is in full and in lower case, such as "duplex".
bool hasOption(const ProblemDetails& problem, std::string_view name);

void setDuplex(ProblemDetails& problem, bool duplex);

/// With castling wherever king and rook stand at home and NoCastling allows it, and with the square of EnPassant.
Setup withOptions(Setup setup, const ProblemDetails& problem);

/// The side that begins by the stipulation's custom, or the other one under HalfDuplex.
Color customaryTurn(const ProblemDetails& problem);

/// Names the fairy pieces, and the options and conditions that are not honoured. Empty if there are none.
std::string whyUnsupported(const Entry& entry);

/// The entry's options, changed as far as needed to give its castling rights and en-passant square.
std::vector<std::string> optionsForPosition(const Entry& entry);

} // namespace reckoner::chess

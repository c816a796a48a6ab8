#pragma once

#include "engines/chess/board/setup.h"
#include "engines/chess/notation/warnings.h"

namespace reckoner::chess {

/// For the halfmove clock and the move number.
inline constexpr int kLargestCounter = 1'000'000;

struct FenLine {
    Setup setup;
    std::string_view rest; ///< What follows the fields, such as EPD operations. It points into the text read.
};

/// Reads one line of FEN or EPD. Any fields after the board may be missing: White is then to move, with no rights.
/// Rights that the pieces rule out are dropped with a warning. Errors and warnings have a column but no line.
Result<FenLine> parseFenLine(std::string_view text, Warnings* warnings = nullptr);

/// parseFenLine(), for callers that want only the setup.
Result<Setup> parseFen(std::string_view text, Warnings* warnings = nullptr);

/// Whether the word is one of the EPD opcodes that most files use.
bool isCommonOpcode(std::string_view word);

/// Whether a text begins with a FEN's board, or something near enough to be reported as a faulty one.
bool resemblesFen(std::string_view text);

std::string toFen(const Setup& setup);

/// The first four fields, as EPD has them.
std::string toShortFen(const Setup& setup);

} // namespace reckoner::chess

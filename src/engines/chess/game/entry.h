#pragma once

#include "engines/chess/board/position.h"
#include "engines/chess/notation/warnings.h"

namespace reckoner::chess {

enum class Format : std::uint8_t { Grid, Fen, Epd, Pgn, Address, Olive };

/// A PGN tag or an EPD operation.
struct Tag {
    std::string name;
    std::string value;

    bool operator==(const Tag&) const = default;
};

/// What a file says about a position as a chess problem.
struct ProblemDetails {
    std::string stipulation; ///< As written, such as "h#2"; "#3" for EPD's "dm 3". Empty if there is none.
    std::string authors;
    std::string source;
    std::string date;
    /// Each one's letter and its commands as written, such as "b" and "Continued Move e3 f2", in the file's order.
    std::vector<Tag> twins = {};
    /// Popeye's options as written, such as "Duplex" or "NoCastling h1". The entry's position already obeys the last.
    std::vector<std::string> options = {};
    std::string unsupported;   ///< Why it cannot be solved here, such as fairy pieces or conditions.
    int intendedSolutions = 0; ///< 0 if the file does not say.
    int intendedKeys = 0;      ///< The first number of Olive's "2.1.1.1"; 0 if the file does not say.
    bool boardComplete = true; ///< False when fairy pieces had to be left off the board.

    bool operator==(const ProblemDetails&) const = default;
};

/// One position or game of a file. It may lack kings: that is for Position::from() to say.
struct Entry {
    Format format = Format::Fen;
    std::size_t line = 0; ///< Where it begins.
    std::vector<Tag> tags = {};
    Setup start = {};
    std::vector<Move> moves = {}; ///< The main line, all legal or passes. In a bad game, those before the fault.
    ProblemDetails problem = {};
    Warnings warnings = {};
    std::optional<Error> error = {};

    /// Empty if there is no such tag.
    std::string_view tag(std::string_view name) const;

    /// For a list: the players and event, the composers and source, or EPD's id; failing those, the FEN.
    std::string title() const;

    /// After the first `plies` moves.
    Setup setupAfter(std::size_t plies) const;
    Setup finalSetup() const { return setupAfter(moves.size()); }

    bool operator==(const Entry&) const = default;
};

} // namespace reckoner::chess

#pragma once

#include "engines/chess/board/position.h"
#include "engines/chess/game/game_tree.h"
#include "engines/chess/notation/notation.h"
#include "engines/chess/notation/warnings.h"

namespace reckoner::chess {

enum class Format : std::uint8_t { Grid, Fen, Epd, Pgn, Address, Olive, Popeye };

/// A PGN tag or an EPD operation.
struct Tag {
    std::string name;
    std::string value;

    bool operator==(const Tag&) const = default;
};

/// What a file says about a position as a chess problem.
struct ProblemDetails {
    std::string stipulation = {}; ///< As written, such as "h#2"; "#3" for EPD's "dm 3". Empty if there is none.
    /// Each one's letter and its commands as written, such as "b" and "Continued Move e3 f2", in the file's order.
    std::vector<Tag> twins = {};
    /// Popeye's options and conditions as written, such as "Duplex" or "NoCastling h1". The position obeys them.
    std::vector<std::string> options = {};
    /// Those left off the board, such as "white" and "Gh2".
    std::vector<Tag> fairyPieces = {};
    std::string solution = {};    ///< As its author wrote it down.
    std::string unsupported = {}; ///< Why it cannot be solved here, such as fairy pieces or conditions.
    int intendedSolutions = 0;    ///< 0 if the file does not say.
    int intendedKeys = 0;         ///< The first number of Olive's "2.1.1.1"; 0 if the file does not say.
    bool boardComplete = true;    ///< False when fairy pieces had to be left off the board.

    bool operator==(const ProblemDetails&) const = default;
};

/// One position or game of a file. It may lack kings: that is for Position::from() to say.
struct Entry {
    Format format = Format::Fen;
    std::size_t line = 0;       ///< Where it begins.
    std::vector<Tag> tags = {}; ///< Its credits are among them: see creditsOf().
    Setup start = {};
    GameTree game = {}; ///< All legal moves or passes. In a bad game, those before the fault.
    ProblemDetails problem = {};
    Warnings warnings = {};
    std::optional<Error> error = {};
    /// Its text in the file, if that holds more than the fields do: an Olive entry, or a bad or light game.
    std::string original = {};
    /// Set in a light entry, whose annotations or solution are still to be read from `original`: see whole().
    std::optional<Language> unread = {};

    /// Empty if there is no such tag.
    std::string_view tag(std::string_view name) const;
    /// An empty value removes the tag.
    void setTag(std::string_view name, std::string_view value);

    /// For a list: the players and event, the composers and source, or EPD's id; failing those, the FEN.
    std::string title() const;
    /// The same, but empty if the entry has no names.
    std::string knownTitle() const;

    /// Whether it comes from a problemists' format, which has no side to move and whose moves are a solution.
    bool followsProblemConventions() const { return format == Format::Olive || format == Format::Popeye; }

    Setup setupAt(GameTree::Node node) const;
    /// After the first `plies` moves of the main line.
    Setup setupAfter(std::size_t plies) const;
    /// The end of a game's main line, or a problem's diagram.
    Setup finalSetup() const { return followsProblemConventions() ? start : setupAt(game.endOfLine()); }

    bool operator==(const Entry&) const = default;
};

/// The entry with another position. It keeps its credits, stipulation and unknown tags, but not its moves, its faults
/// or what was said about the old position. An empty board also ends its twins, options and fairy pieces.
Entry withSetup(Entry entry, const Setup& setup);

/// False for the question marks with which PGN fills what is unknown.
bool isKnown(std::string_view tagValue);

} // namespace reckoner::chess

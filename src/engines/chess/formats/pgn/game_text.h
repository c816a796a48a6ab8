#pragma once

#include "engines/chess/formats/lines/line_cursor.h"
#include "engines/chess/formats/pgn/tag_pair.h"

namespace reckoner::chess {

struct WrittenMove {
    std::string text;
    std::size_t line = 0;
    bool followsNumber = false;
    bool followsLoneN = false; ///< Which is a novelty mark, unless it is this move's knight.
};

/// A piece of movetext.
struct Token {
    enum class Kind : std::uint8_t { Number, Move, Marks, Comment, Open, Close };

    Kind kind = Kind::Move;
    std::string text; ///< A number has "." after it, or "..." if it is Black's.
    std::size_t line = 0;
};

/// A game as it is written, before any move has been tried on a board.
struct GameText {
    std::vector<Tag> tags;
    std::size_t fenLine = 0;
    std::vector<WrittenMove> moves;  ///< The main line, up to the first fault.
    bool isAnnotated = false;        ///< It may have comments, glyphs or variations.
    std::size_t doubtfulComment = 0; ///< The line of the first that holds another '{'.
    std::string_view result;         ///< Such as "1-0" or "*"; empty if the game just stops.
    std::optional<Error> error;
};

/// Reads one game and leaves the cursor on whatever follows, even if the game is faulty. `tokens`, if given, takes all
/// of the movetext up to the first fault.
GameText scanGame(LineCursor& cursor, std::vector<Token>* tokens = nullptr);

/// Whether a line could be the beginning of a game that has no tags.
bool startsWithMovetext(std::string_view text);

} // namespace reckoner::chess

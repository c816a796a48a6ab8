#pragma once

#include "engines/chess/formats/pgn/game_text.h"
#include "engines/chess/notation/notation.h"

namespace reckoner::chess {

/// Whether this is one of the many names for ordinary chess.
bool isOrthodox(std::string_view variant);

/// Plays out the games of one file, working out whose piece letters they use.
class GameReader {
public:
    /// A light entry, if the game is annotated. `text` is the game as it stands in the file.
    Entry read(GameText game, std::size_t line, std::string_view text);

private:
    Language playMoves(const Position& start, const GameText& game, Entry& entry);

    /// That of the last game whose letters left no doubt.
    std::optional<Language> language_;
};

} // namespace reckoner::chess

#pragma once

#include "engines/chess/formats/pgn/game_text.h"
#include "engines/chess/notation/notation.h"

namespace reckoner::chess {

/// Plays out the games of one file, working out whose piece letters they use.
class GameReader {
public:
    Entry read(GameText game, std::size_t line);

private:
    void playMoves(const Position& start, const GameText& game, Entry& entry);

    /// That of the last game whose letters left no doubt.
    std::optional<Language> language_;
};

} // namespace reckoner::chess

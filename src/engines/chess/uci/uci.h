#pragma once

#include "engines/chess/board/position.h"

#include <span>
#include <variant>
#include <vector>

// The words of the Universal Chess Interface. Whatever an engine says is an estimate, and is checked before it is used.

namespace reckoner::chess::uci {

/// For White.
struct Score {
    int centipawns = 0;
    int mateIn = 0; ///< In moves; negative if Black mates, and 0 if no mate is seen.

    bool operator==(const Score&) const = default;
};

struct Line {
    int rank = 1; ///< 1 is the best.
    int depth = 0;
    Score score = {};
    std::vector<Move> moves = {}; ///< As far as they are legal; at least one.

    bool operator==(const Line&) const = default;
};

struct Name {
    std::string text;
};
struct Option {
    std::string name;
};
struct Greeted {};
struct Ready {};
struct BestMove {
    std::optional<Move> move; ///< Nothing if it is not legal.
};

/// The first is for a line that is of no use here.
using Message = std::variant<std::monostate, Name, Option, Greeted, Ready, Line, BestMove>;

/// `position` is the one that is being searched.
Message parseMessage(std::string_view text, const Position& position);

/// With the moves, so that the engine knows of repetitions; but from the last pass on, since it knows of none.
std::string positionCommand(Position start, std::span<const Move> moves);

/// Why an engine must not be given the position: they crash on boards that no game can reach. Empty if it may.
std::string whyNotForEngines(const Setup& setup);

/// "+0.35", "−1.20", "#3" or "#−2"
std::string toString(Score score);

/// "White seems slightly better", "Black seems to mate in 2"
std::string describe(Score score);

} // namespace reckoner::chess::uci

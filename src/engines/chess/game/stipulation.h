#pragma once

#include "engines/chess/board/types.h"
#include "engines/common/error.h"

#include <string_view>

namespace reckoner::chess {

/// Who works for the aim, and against whose king. The side to move begins.
enum class Play : std::uint8_t {
    Direct,     ///< #N: it mates against any defence.
    Self,       ///< s#N: it forces the other side to mate it.
    Reflex,     ///< r#N: the same, but a side that can mate at once must.
    Help,       ///< h#N: both sides work together to mate it.
    HelpSelf,   ///< hs#N: they work together until the other side can do nothing but mate it.
    Series,     ///< ser-#N: it makes all the moves, and the last one mates.
    SeriesSelf, ///< ser-s#N: it makes all the moves, after which the other side can do nothing but mate it.
    SeriesHelp, ///< ser-h#N: it makes all the moves, after which the other side mates it.
};

inline constexpr std::array kPlays{Play::Direct,   Play::Self,   Play::Reflex,     Play::Help,
                                   Play::HelpSelf, Play::Series, Play::SeriesSelf, Play::SeriesHelp};

enum class Aim : std::uint8_t { Mate, Stalemate };

inline constexpr int kMostProblemMoves = 99;

struct Stipulation {
    Play play = Play::Direct;
    Aim aim = Aim::Mate;
    /// The moves of the side that begins, so 3 for h#2.5.
    int moves = 2;
    /// In help play: the side that begins also makes the last move.
    bool halfMove = false;
    /// The least length that has a solution is wanted, and `moves` is how far to look.
    bool shortest = false;

    /// The same task at another fixed length.
    constexpr Stipulation in(int length) const { return {play, aim, length, halfMove}; }

    bool operator==(const Stipulation&) const = default;
};

inline constexpr Stipulation kShortestMate{.moves = kMostProblemMoves, .shortest = true};

/// Whether nobody resists, so that a solution is a line of moves and not a key.
constexpr bool isCooperative(Stipulation stipulation) {
    return stipulation.play != Play::Direct && stipulation.play != Play::Self && stipulation.play != Play::Reflex;
}

constexpr bool isSeries(Play play) {
    return play == Play::Series || play == Play::SeriesSelf || play == Play::SeriesHelp;
}

constexpr bool allowsHalfMove(Play play) {
    return play == Play::Help || play == Play::HelpSelf;
}

/// Whether it is #N or "shortest".
constexpr bool isDirectmate(Stipulation stipulation) {
    return stipulation.play == Play::Direct && stipulation.aim == Aim::Mate;
}

/// Who begins, by the convention of printed problems.
constexpr Color beginnerOf(Stipulation stipulation) {
    const bool helps = stipulation.play == Play::Help || stipulation.play == Play::SeriesHelp;
    return helps != stipulation.halfMove ? Color::Black : Color::White;
}

/// Reads "#2", "s=3", "h#2.5", "ser-h#9" or "shortest", in any case and with any spaces; also "2#", "‡2" and
/// "mate in 2".
Result<Stipulation> parseStipulation(std::string_view text);

/// "#2", "s=3", "h#2.5", "ser-h#9" or "shortest".
std::string toString(Stipulation stipulation);

/// "mate" or "stalemate".
std::string_view aimName(Aim aim);

/// "mate in 2", "selfstalemate in 3", "helpmate in 2.5", "series helpmate in 9" or "shortest mate".
std::string spelledOut(Stipulation stipulation);

} // namespace reckoner::chess

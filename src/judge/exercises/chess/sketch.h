#pragma once

#include "engines/chess/board/position.h"
#include "engines/common/random.h"
#include "judge/exercises/chess/geometry.h"

namespace reckoner::judge::boards {

/// One king of each colour, not side by side: the boards that the exercise settles.
bool isSettled(const Board& board);

bool hasBackRankPawn(const Board& board);

/// Black is to move. The board has both kings.
Position positionOf(const Board& board);

/// The few pieces that a test is about, placed at random. A step that does not fit spoils the sketch, and the
/// caller simply starts another. The remaining pieces are then found by search.
class Sketch {
public:
    /// Places the black king, most often at an edge, where mates are small.
    explicit Sketch(Random& random);
    Sketch(Random& random, Square king);

    Random& random() { return random_; }
    const Board& board() const { return board_; }
    Square king() const { return king_; }
    bool spoilt() const { return spoilt_; }

    /// Without this, no pawn is put on the first or last rank.
    void allowBackRankPawns() { pawnSquares_ = kAllSquares; }
    Bitboard squaresFor(PieceType type) const { return type == PieceType::Pawn ? pawnSquares_ : kAllSquares; }

    int number(int low, int high) { return low + static_cast<int>(random_.below(high - low + 1)); }
    /// kNoSquare, and a spoilt sketch, when the set is empty.
    Square anyOf(Bitboard squares);
    template <typename Range>
    auto pick(const Range& range) {
        return range[random_.below(static_cast<std::uint32_t>(std::size(range)))];
    }
    Piece anyPiece(Color color) { return {color, pick(kNonKings)}; }
    /// A slider stands at least `nearest` steps away; other pieces are left as they are.
    Aim anyDistance(const Aim& aim, int nearest = 1);
    Aim anyAim(Color color);

    void require(bool condition) { spoilt_ = spoilt_ || !condition; }
    void requireOn(Square square, Bitboard squares) { require(square != kNoSquare && contains(squares, square)); }

    Square put(Square square, Piece piece);
    /// Puts the piece with a clear path to the target, and returns its square.
    Square aimAt(Square target, const Aim& aim);
    /// Puts the piece, and `obstacle` somewhere on its path.
    Square aimThrough(Square target, const Aim& aim, Piece obstacle);
    void scatter(int count, int whitePercent);
    /// The squares between two squares, either of which may be missing.
    Bitboard path(Square from, Square to) const;
    void keepEmpty(Bitboard squares);
    /// No piece added by search will attack the square, so that the verdict on it rests on the sketch alone.
    void leaveAlone(Square square);
    /// The one move that Black is to keep.
    void allow(Square from, Square to);
    /// Takes off the black pieces, other than the king, that have a move besides the one allowed.
    void removeDefenders();

    /// Adds the white king where it changes nothing.
    std::optional<Board> withWhiteKing();
    /// Adds pieces until Black has no move but the one allowed, without changing who gives check.
    std::optional<Board> withNet();

private:
    Bitboard freeSquares() const { return ~(board_.occupied() | keptEmpty_); }
    bool hasWhiteKing() const { return board_.pieces(Color::White, PieceType::King) != 0; }
    bool isAllowed(Move move) const {
        return allowed_ && move.from() == allowed_->from() && move.to() == allowed_->to();
    }
    /// Where the king can still go on `board`; nothing if a piece added there harms the sketch.
    std::optional<Bitboard> flightsAfter(const Board& board) const;
    Board withGuard(Square flight, bool byKing);
    bool addBestGuard(Bitboard& flights, bool byKing);

    Random& random_;
    Board board_;
    Square king_;
    Bitboard pawnSquares_ = ~kBackRanks;
    Bitboard keptEmpty_ = 0;
    Bitboard leftAlone_ = 0;
    std::optional<Move> allowed_;
    bool spoilt_ = false;
};

} // namespace reckoner::judge::boards

#include "judge/exercises/chess/sketch.h"

#include "engines/chess/board/movegen.h"

namespace reckoner::judge::boards {
namespace {

constexpr Piece kWhiteKing{Color::White, PieceType::King};
constexpr int kGuardsTried = 16;

Square randomSquare(Random& random, Bitboard squares) {
    for (auto skip = random.below(countSquares(squares)); skip > 0; --skip) {
        squares &= squares - 1;
    }
    return firstSquare(squares);
}

Square randomKingSquare(Random& random) {
    constexpr std::array kRegions{kCorners, kRim, kAllSquares};
    return randomSquare(random, kRegions[random.below(kRegions.size())]);
}

} // namespace

bool isSettled(const Board& board) {
    const Bitboard white = board.pieces(Color::White, PieceType::King);
    const Bitboard black = board.pieces(Color::Black, PieceType::King);
    return countSquares(white) == 1 && countSquares(black) == 1 && (kingAttacks(firstSquare(black)) & white) == 0;
}

bool hasBackRankPawn(const Board& board) {
    return (board.pieces(PieceType::Pawn) & kBackRanks) != 0;
}

Position positionOf(const Board& board) {
    return Position::from({.board = board, .turn = Color::Black}).value();
}

Sketch::Sketch(Random& random) : Sketch(random, randomKingSquare(random)) {}

Sketch::Sketch(Random& random, Square king) : random_(random), king_(king) {
    board_.put(king, {Color::Black, PieceType::King});
}

Square Sketch::anyOf(Bitboard squares) {
    require(squares != 0);
    return squares == 0 ? kNoSquare : randomSquare(random_, squares);
}

Aim Sketch::anyDistance(const Aim& aim, int nearest) {
    return isSlider(aim.piece.type) ? aim.at(number(nearest, number(nearest, 7))) : aim;
}

Aim Sketch::anyAim(Color color) {
    return anyDistance(pick(directions(color)));
}

Square Sketch::put(Square square, Piece piece) {
    requireOn(square, freeSquares() & squaresFor(piece.type));
    if (spoilt_) {
        return kNoSquare;
    }
    board_.put(square, piece);
    return square;
}

Square Sketch::aimAt(Square target, const Aim& aim) {
    const Square square = put(walk(target, aim.step, aim.distance), aim.piece);
    keepEmpty(path(square, target));
    return square;
}

Square Sketch::aimThrough(Square target, const Aim& aim, Piece obstacle) {
    const Square square = put(walk(target, aim.step, aim.distance), aim.piece);
    put(anyOf(path(square, target)), obstacle);
    keepEmpty(path(square, target) & ~board_.occupied());
    return square;
}

void Sketch::scatter(int count, int whitePercent) {
    for (int placed = 0; placed < count && hasSeveral(freeSquares()); ++placed) {
        const Square square = anyOf(freeSquares());
        const Piece piece = anyPiece(number(1, 100) <= whitePercent ? Color::White : Color::Black);
        if (contains(squaresFor(piece.type), square)) {
            board_.put(square, piece);
        }
    }
}

Bitboard Sketch::path(Square from, Square to) const {
    return spoilt_ || from == kNoSquare || to == kNoSquare ? 0 : between(from, to);
}

void Sketch::keepEmpty(Bitboard squares) {
    require((squares & board_.occupied()) == 0);
    keptEmpty_ |= squares;
}

void Sketch::leaveAlone(Square square) {
    requireOn(square, kAllSquares);
    if (!spoilt_) {
        leftAlone_ |= bit(square);
        keptEmpty_ |= bit(square);
    }
}

void Sketch::allow(Square from, Square to) {
    require(from != kNoSquare && to != kNoSquare);
    if (!spoilt_) {
        allowed_ = Move(from, to);
    }
}

void Sketch::removeDefenders() {
    for (Bitboard before = 0; before != board_.occupied();) {
        before = board_.occupied();
        for (const Move move : legalMoves(positionOf(board_))) {
            if (move.from() != king_ && !isAllowed(move)) {
                board_.remove(move.from());
            }
        }
    }
}

std::optional<Board> Sketch::withWhiteKing() {
    if (!spoilt_ && !hasWhiteKing()) {
        Bitboard near = kingAttacks(king_);
        for (const Square square : SquaresOf(leftAlone_)) {
            near |= kingAttacks(square);
        }
        const Bitboard places = freeSquares() & ~near;
        const Bitboard safe = places & ~board_.attackedBy(Color::Black);
        put(anyOf(safe != 0 ? safe : places), kWhiteKing);
    }
    return !spoilt_ && isSettled(board_) ? std::optional(board_) : std::nullopt;
}

std::optional<Bitboard> Sketch::flightsAfter(const Board& board) const {
    if (!isSettled(board) || (board.pieces(PieceType::Pawn) & ~pawnSquares_) != 0 ||
        board.attackers(king_, Color::White) != board_.attackers(king_, Color::White)) {
        return std::nullopt;
    }
    const Bitboard added = board.occupied() & ~board_.occupied();
    for (const Square square : SquaresOf(leftAlone_)) {
        if ((board.attackers(square, Color::White) & added) != 0) {
            return std::nullopt;
        }
    }
    Bitboard flights = 0;
    bool keepsAllowed = !allowed_;
    for (const Move move : legalMoves(positionOf(board))) {
        if (isAllowed(move)) {
            keepsAllowed = true;
        } else if (move.from() == king_) {
            flights |= bit(move.to());
        } else {
            return std::nullopt;
        }
    }
    return keepsAllowed ? std::optional(flights) : std::nullopt;
}

Board Sketch::withGuard(Square flight, bool byKing) {
    const Piece piece = byKing ? kWhiteKing : anyPiece(number(0, 4) == 0 ? Color::Black : Color::White);
    const Bitboard reach = attacksOf({Color::Black, piece.type}, flight, board_.occupied());
    const Bitboard places = freeSquares() & (piece.color == Color::White ? reach : bit(flight));
    Board board = board_;
    if (places != 0) {
        board.put(randomSquare(random_, places), piece);
    }
    return board;
}

bool Sketch::addBestGuard(Bitboard& flights, bool byKing) {
    const Bitboard open = flights;
    Board best = board_;
    for (int tried = 0; tried < kGuardsTried && flights != 0; ++tried) {
        const Board board = withGuard(randomSquare(random_, open), byKing);
        const auto left = flightsAfter(board);
        if (left && countSquares(*left) < countSquares(flights)) {
            best = board;
            flights = *left;
        }
    }
    board_ = best;
    return flights != open;
}

std::optional<Board> Sketch::withNet() {
    if (spoilt_) {
        return std::nullopt;
    }
    // The white king has to be there anyway, so it is the first guard tried.
    if (Bitboard around = kingAttacks(king_); !hasWhiteKing() && !addBestGuard(around, true)) {
        withWhiteKing();
    }
    auto flights = spoilt_ ? std::nullopt : flightsAfter(board_);
    while (flights && *flights != 0) {
        if (!addBestGuard(*flights, false) && !addBestGuard(*flights, false)) {
            return std::nullopt;
        }
    }
    return flights ? std::optional(board_) : std::nullopt;
}

} // namespace reckoner::judge::boards

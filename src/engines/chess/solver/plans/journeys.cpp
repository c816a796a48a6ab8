#include "engines/chess/solver/plans/journeys.h"

#include "engines/chess/solver/search/tactics.h"

namespace reckoner::chess::solver {

const Journeys& Journeys::get() {
    static const Journeys kJourneys;
    return kJourneys;
}

Journeys::Journeys() {
    for (auto& row : lengths_) {
        for (auto& lengths : row) {
            lengths.fill(kNever);
        }
    }
    for (const Square from : SquaresOf(kAllSquares)) {
        for (const PieceType type : kPieceTypes) {
            explore({Color::White, type}, from);
        }
        explore({Color::Black, PieceType::Pawn}, from);
    }
    for (const Color color : kColors) {
        for (const Square from : SquaresOf(kAllSquares)) {
            for (int moves = 0; moves <= kLongest; ++moves) {
                for (const Square to : SquaresOf(within({color, PieceType::Pawn}, from, moves))) {
                    pawnOrigins_[indexOf(color)][to][moves] |= bit(from);
                }
            }
        }
    }
}

void Journeys::explore(Piece piece, Square from) {
    const Bitboard lastRank = piece.type == PieceType::Pawn ? rankMask(relativeRank(piece.color, 7)) : 0;
    std::array<Bitboard, kBecomings.size()> fresh{bit(from)};
    std::array<Bitboard, kBecomings.size()> seen{};
    for (int moves = 0; (fresh[0] | fresh[1] | fresh[2]) != 0 || moves <= kLongest; ++moves) {
        for (const Becomes becomes : kBecomings) {
            const auto index = static_cast<std::size_t>(becomes);
            const PieceType type = typeAfter(piece.type, becomes);
            seen[index] |= fresh[index];
            reachAs_[rowOf(piece, becomes)][from][std::min(moves, kLongest)] |= seen[index];
            Bitboard next = 0;
            for (const Square square : SquaresOf(fresh[index])) {
                lengths_[rowOf(piece, becomes)][from][square] = static_cast<std::uint8_t>(moves);
                next |= type == PieceType::Pawn ? pawnTargets(piece.color, square, 0, kAllSquares)
                                                : raysOf(piece.color, type)[square];
            }
            fresh[index] = next & ~seen[index];
        }
        const Bitboard promoted = fresh[0] & lastRank;
        fresh = {fresh[0] & ~promoted, fresh[1] | (promoted & ~seen[1]), fresh[2] | (promoted & ~seen[2])};
        // The last entry serves for all longer journeys too.
        reach_[rowOf(piece, Becomes::Itself)][from][std::min(moves, kLongest)] = seen[0] | seen[1] | seen[2];
    }
}

// The move is put down to the king, so the rook travels free.
int Journeys::byCastling(Piece piece, Square from, Square to, CastlingRights rights) const {
    const bool isKing = piece.type == PieceType::King;
    int fewest = kNever;
    for (const Castling& castling : kCastlings) {
        if ((rights & castling.right) != 0 && from == (isKing ? castling.kingFrom : castling.rookFrom)) {
            const int rest = lengths_[indexOf(piece.type)][isKing ? castling.kingTo : castling.rookTo][to];
            fewest = std::min(fewest, rest + (isKing ? 1 : 0));
        }
    }
    return fewest;
}

} // namespace reckoner::chess::solver

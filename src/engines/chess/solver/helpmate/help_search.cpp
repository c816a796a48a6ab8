#include "engines/chess/solver/helpmate/help_search.h"

#include "engines/chess/solver/search/mate_in_one.h"

namespace reckoner::chess::solver {
namespace {

int kingSteps(Square from, Square to) {
    return std::max(std::abs(fileOf(from) - fileOf(to)), std::abs(rankOf(from) - rankOf(to)));
}

Bitboard withinSteps(Square square, int steps) {
    Bitboard squares = bit(square);
    for (int step = 0; step < steps && squares != kAllSquares; ++step) {
        squares |= westOf(squares) | eastOf(squares);
        squares |= squares << 8U | squares >> 8U;
    }
    return squares;
}

/// The victim's side, as far as it matters for walking into a net.
struct Victim {
    Square king;
    Bitboard men;   ///< All but the king.
    Bitboard reach; ///< At least the squares that they can get to in one move.

    static Victim toMoveIn(const Position& position) {
        const Color color = position.turn();
        const Square king = position.king(color);
        Victim victim{king, position.board().pieces(color) ^ bit(king), 0};
        for (const Square square : SquaresOf(victim.men)) {
            victim.reach |= unhinderedMoves(color, position.board().typeAt(square), square);
        }
        return victim;
    }

    /// Never true if the net can be reached: each block takes a move of its own, or two if it is out of reach.
    bool isTooFarFrom(const MatingNet& net, int moves) const {
        const Bitboard missing = net.blocks & ~men;
        int left = moves - kingSteps(king, net.king);
        for (Bitboard rest = missing; rest != 0 && left >= 0; rest &= rest - 1) {
            left -= contains(reach, firstSquare(rest)) ? 1 : 2;
        }
        return left < 0;
    }

    Victim after(const Position& position, Move move) const {
        if (move.kind() == MoveKind::Castling) {
            return {move.to(), position.after(move).board().pieces(position.turn()) ^ bit(move.to()), kAllSquares};
        }
        if (move.from() == king) {
            return {move.to(), men, reach};
        }
        const PieceType type =
            move.kind() == MoveKind::Promotion ? move.promotion() : position.board().typeAt(move.from());
        return {king, men ^ bit(move.from()) ^ bit(move.to()),
                reach | unhinderedMoves(position.turn(), type, move.to())};
    }

    Bitboard kingSquaresOf(const std::vector<MatingNet>& nets, int moves) const {
        Bitboard kings = 0;
        for (const MatingNet& net : nets) {
            kings |= !contains(kings, net.king) && !isTooFarFrom(net, moves) ? bit(net.king) : 0;
        }
        return kings;
    }
};

std::uint64_t countMates(const Position& position) {
    if (!hasMateInOne(position)) {
        return 0;
    }
    return std::ranges::count_if(legalMoves(position), [&](Move move) { return isCheckmate(position.after(move)); });
}

} // namespace

std::uint64_t HelpSearch::lines(const Position& position, int plies) {
    if (plies == 0) {
        return isCheckmate(position) ? 1 : 0;
    }
    return plies % 2 == 0 ? victimLines(position, plies / 2, kAllSquares)
                          : materLines(position, plies / 2 + 1, kAllSquares);
}

std::uint64_t HelpSearch::victimLines(const Position& position, int moves, Bitboard kings) {
    worker_.tick();
    const Color color = position.turn();
    const int allowance = movesWithCastling(position, color, moves);
    std::vector<MatingNet>& nets = openNets_[moves];
    nets.clear();
    nets_.collect(position, opposite(color), moves, kings & withinSteps(position.king(color), allowance), nets);
    if (nets.empty()) {
        return 0;
    }
    const Victim victim = Victim::toMoveIn(position);
    std::erase_if(nets, [&](const MatingNet& net) { return victim.isTooFarFrom(net, allowance); });
    if (nets.empty()) {
        return 0;
    }
    const PositionKey key = PositionKey::of(position);
    if (const Finding known = worker_.table().find(key); static_cast<int>(known.depth) == moves) {
        return known.value;
    }
    std::uint64_t total = 0;
    const int allowanceAfter = movesWithCastling(position, color, moves - 1);
    for (const Move move : legalMoves(position)) {
        if (const Bitboard open = victim.after(position, move).kingSquaresOf(nets, allowanceAfter); open != 0) {
            total = addLines(total, materLines(position.after(move), moves, open));
        }
    }
    if (total <= Finding::kMostValue) {
        worker_.store(key, {static_cast<std::uint32_t>(moves), static_cast<std::uint32_t>(total)});
    }
    return total;
}

std::uint64_t HelpSearch::materLines(const Position& position, int moves, Bitboard kings) {
    worker_.tick();
    if (moves == 1) {
        return countMates(position);
    }
    std::uint64_t total = 0;
    for (const Move move : legalMoves(position)) {
        total = addLines(total, victimLines(position.after(move), moves - 1, kings));
    }
    return total;
}

} // namespace reckoner::chess::solver

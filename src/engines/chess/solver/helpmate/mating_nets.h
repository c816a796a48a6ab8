#pragma once

#include "engines/chess/solver/search/position_table.h"

#include <unordered_map>
#include <vector>

namespace reckoner::chess::solver {

/// A way in which a mate might come about: with the king on one square, and its own men on others.
struct MatingNet {
    Bitboard blocks;
    Square king;
};

/// Works out which nets the mating side could still close, as if no piece ever stood in another's way. So every real
/// mate has its net here. The answer depends on that side's men alone, which is why it is worth remembering.
class MatingNets {
public:
    explicit MatingNets(std::size_t mostBytes) : mostBytes_(mostBytes) {}

    /// Adds the nets round each of `kings` that `mater` might close in `moves` moves.
    void collect(const Position& position, Color mater, int moves, Bitboard kings, std::vector<MatingNet>& nets);

private:
    struct Known {
        Bitboard kings = 0;
        std::vector<MatingNet> nets;
    };
    struct KeyHash {
        std::size_t operator()(const PositionKey& key) const noexcept { return key.hash(); }
    };

    std::size_t mostBytes_;
    std::size_t bytes_ = 0;
    std::unordered_map<PositionKey, Known, KeyHash> known_;
};

/// Castling does the work of three ordinary moves.
inline int movesWithCastling(const Position& position, Color color, int moves) {
    const CastlingRights rights = castlingOf(color, true).right | castlingOf(color, false).right;
    return moves > 0 && (position.castling() & rights) != 0 ? moves + 2 : moves;
}

/// Where a piece might go in one move if nothing stood in its way and a pawn always had something to take.
Bitboard unhinderedMoves(Color color, PieceType type, Square from);

} // namespace reckoner::chess::solver

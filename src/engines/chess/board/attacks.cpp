#include "engines/chess/board/attacks.h"

namespace reckoner::chess::tables {
namespace {

struct Direction {
    int files;
    int ranks;
};

// In the order of Line.
constexpr std::array<Direction, 4> kLineDirections{{{1, 0}, {0, 1}, {1, 1}, {-1, 1}}};

constexpr Bitboard walkRay(Square from, Direction direction, Bitboard occupied) {
    Bitboard reached = 0;
    int file = fileOf(from) + direction.files;
    int rank = rankOf(from) + direction.ranks;
    for (; isOnBoard(file, rank) && (reached & occupied) == 0; file += direction.files, rank += direction.ranks) {
        reached |= bit(makeSquare(file, rank));
    }
    return reached;
}

constexpr Bitboard walkLine(Square from, int line, Bitboard occupied) {
    const Direction direction = kLineDirections[line];
    return walkRay(from, direction, occupied) | walkRay(from, {-direction.files, -direction.ranks}, occupied);
}

constexpr LineKey makeLineKey(Square square, int line) {
    const Bitboard reach = walkLine(square, line, 0);
    if (line == File) {
        constexpr Bitboard kFileToRank = 0x0080402010080400;
        return {reach & ~kBackRanks, kFileToRank >> fileOf(square)};
    }
    const Bitboard edges = fileMask(0) | fileMask(7) | (line == Rank ? 0 : kBackRanks);
    return {reach & ~edges, fileMask(1)};
}

constexpr Sliders makeSliders() {
    Sliders sliders{};
    for (Square square = 0; square < 64; ++square) {
        for (int line = 0; line < 4; ++line) {
            const LineKey key = sliders.keys[square][line] = makeLineKey(square, line);
            Bitboard subset = 0;
            do {
                sliders.attacks[square][line][key.index(subset)] = walkLine(square, line, subset);
                subset = (subset - key.blockers) & key.blockers;
            } while (subset != 0);
        }
    }
    return sliders;
}

constexpr Geometry makeGeometry() {
    Geometry geometry{};
    for (Square square = 0; square < 64; ++square) {
        const Bitboard oneAside = westOf(bit(square)) | eastOf(bit(square));
        const Bitboard twoAside = westOf(westOf(bit(square))) | eastOf(eastOf(bit(square)));
        const Bitboard row = oneAside | bit(square);
        geometry.knight[square] = oneAside << 16 | oneAside >> 16 | twoAside << 8 | twoAside >> 8;
        geometry.king[square] = oneAside | row << 8 | row >> 8;
        for (const Color color : kColors) {
            geometry.pawn[indexOf(color)][square] = advanced(color, oneAside);
        }
        for (int line = 0; line < 4; ++line) {
            const Bitboard reach = walkLine(square, line, 0);
            (line == Rank || line == File ? geometry.rook : geometry.bishop)[square] |= reach;
            for (const Square other : SquaresOf(reach)) {
                geometry.line[square][other] = reach | bit(square);
                geometry.between[square][other] =
                    walkLine(square, line, bit(other)) & walkLine(other, line, bit(square));
            }
        }
    }
    return geometry;
}

} // namespace

constinit const Sliders kSliders = makeSliders();
constinit const Geometry kGeometry = makeGeometry();

} // namespace reckoner::chess::tables

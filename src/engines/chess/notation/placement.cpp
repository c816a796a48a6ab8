#include "engines/chess/notation/placement.h"

#include "engines/common/text.h"

#include <fmt/core.h>

#include <algorithm>

// Pieces and gaps alternate unpredictably, so both directions use tables instead of branching between them.

namespace reckoner::chess {
namespace {

constexpr std::uint8_t kGapSlot = 12;

struct PlacementSymbol {
    std::uint8_t squares = 0; ///< 0 if the character has no place in a rank.
    std::uint8_t slot = kGapSlot;
};

constexpr int slotOf(Piece piece) {
    return 6 * indexOf(piece.color) + indexOf(piece.type);
}

constexpr auto kPlacementSymbols = [] {
    std::array<PlacementSymbol, 256> symbols{};
    for (const Color color : kColors) {
        for (const PieceType type : kPieceTypes) {
            symbols[pieceLetter({color, type})] = {1, static_cast<std::uint8_t>(slotOf({color, type}))};
        }
    }
    for (std::uint8_t gap = 1; gap <= 9; ++gap) {
        symbols['0' + gap] = {gap, kGapSlot};
    }
    return symbols;
}();

/// How a rank is written, given which of its squares are occupied.
struct RankLayout {
    std::array<char, 8> digits{};
    std::array<std::uint8_t, 8> placeOfFile{};
    std::uint8_t length = 0;
};

constexpr auto kRankLayouts = [] {
    std::array<RankLayout, 256> layouts{};
    for (Bitboard occupied = 0; occupied < layouts.size(); ++occupied) {
        RankLayout& layout = layouts[occupied];
        for (int file = 0; file < 8; ++file) {
            if (contains(occupied, file)) {
                layout.placeOfFile[file] = layout.length++;
            } else if (file == 0 || contains(occupied, file - 1)) {
                layout.digits[layout.length++] = '1';
            } else {
                ++layout.digits[layout.length - 1];
            }
        }
    }
    return layouts;
}();

/// Reads the first eight ranks, and sets `end` to where a ninth would begin.
Result<Board> readRanks(std::string_view field, std::size_t& end) {
    std::size_t at = 0;
    std::array<Bitboard, kGapSlot + 1> slots{};
    for (int rank = 7; rank >= 0; --rank, ++at) {
        const std::size_t start = at;
        std::int64_t file = 0;
        for (; at < field.size() && field[at] != '/'; ++at) {
            const PlacementSymbol symbol = kPlacementSymbols[static_cast<unsigned char>(field[at])];
            if (symbol.squares == 0) {
                return fail(fmt::format("{} on rank {} is neither a piece (KQRBNP, kqrbnp) nor a digit from 1 to 8",
                                        quote(characterAt(field, at)), rank + 1),
                            0, at + 1);
            }
            slots[symbol.slot] |= bit(makeSquare(static_cast<int>(file & 7), rank));
            file += symbol.squares;
        }
        if (file != 8) {
            return fail(fmt::format("rank {} has {}, not 8", rank + 1, counted(file, "square")), 0, start + 1);
        }
    }
    end = at;
    Board board;
    for (const Color color : kColors) {
        for (const PieceType type : kPieceTypes) {
            board.toggle(slots[slotOf({color, type})], {color, type});
        }
    }
    return board;
}

} // namespace

Result<Board> parsePlacement(std::string_view field) {
    if (field.ends_with('/')) {
        field.remove_suffix(1);
    }
    std::size_t end = 0;
    Result<Board> board = readRanks(field, end);
    if (board && end > field.size()) {
        return board;
    }
    const auto ranks = std::ranges::count(field, '/') + 1;
    return ranks == 8 ? board : fail(fmt::format("a FEN has 8 ranks divided by '/', but this has {}", ranks), 0, 1);
}

void appendPlacement(const Board& board, std::string& text) {
    const auto layoutOf = [&](int rank) -> const RankLayout& {
        return kRankLayouts[board.occupied() >> 8 * rank & 0xFF];
    };
    std::array<char, 72> field{};
    std::array<int, 8> rankStarts{};
    int length = 0;
    for (int rank = 7; rank >= 0; --rank) {
        rankStarts[rank] = length;
        std::ranges::copy(layoutOf(rank).digits, field.begin() + length);
        length += layoutOf(rank).length;
        field[length++] = '/';
    }
    for (const Color color : kColors) {
        for (const Square square : SquaresOf(board.pieces(color))) {
            const int rank = rankOf(square);
            field[rankStarts[rank] + layoutOf(rank).placeOfFile[fileOf(square)]] =
                pieceLetter({color, board.typeAt(square)});
        }
    }
    text.append(field.data(), length - 1);
}

} // namespace reckoner::chess

#include "engines/chess/board/movegen.h"
#include "judge/exercises/chess/themes.h"

#include <algorithm>

namespace reckoner::judge::boards {
namespace {

constexpr int kMostPiecesToRebuild = 14;
constexpr int kRebuilds = 3000;
constexpr std::size_t kRebuiltKeptPerSize = 100;

int pieceCount(const Board& board) {
    return countSquares(board.occupied());
}

/// Takes off half of the pieces, then a quarter, and so on down to one at a time.
void addRemovals(const Board& board, std::vector<Board>& boards) {
    std::vector<Square> squares;
    for (const Square square : SquaresOf(board.occupied() & ~board.pieces(PieceType::King))) {
        squares.push_back(square);
    }
    for (std::size_t chunk = squares.size(); chunk > 0; chunk /= 2) {
        for (std::size_t first = 0; first < squares.size(); first += chunk) {
            Board& rest = boards.emplace_back(board);
            for (std::size_t index = first; index < std::min(first + chunk, squares.size()); ++index) {
                rest.remove(squares[index]);
            }
        }
    }
}

/// Keeps the way out, a few other pieces and usually the check, slides them across the board and closes a new net.
std::optional<Board> rebuilt(const Position& position, const MoveList& moves, Random& random) {
    Sketch sketch(random);
    if (hasBackRankPawn(position.board())) {
        sketch.allowBackRankPawns();
    }
    const Square oldKing = position.king(Color::Black);
    const Step shift{fileOf(sketch.king()) - fileOf(oldKing), rankOf(sketch.king()) - rankOf(oldKing)};
    const Bitboard others = position.board().occupied() & ~bit(oldKing);
    const bool newCheck = position.inCheck() && sketch.number(0, 3) == 0;
    Bitboard kept = newCheck ? 0 : position.checkers();
    for (int count = sketch.number(0, 3); count > 0; --count) {
        kept |= bit(sketch.anyOf(others));
    }
    if (!moves.empty()) {
        const Move move = sketch.pick(moves);
        kept |= bit(move.from()) | bit(move.to());
        sketch.allow(walk(move.from(), shift, 1), walk(move.to(), shift, 1));
    }
    for (const Square square : SquaresOf(kept & others)) {
        sketch.put(walk(square, shift, 1), *position.board().at(square));
    }
    if (newCheck) {
        sketch.aimAt(sketch.king(), sketch.anyAim(Color::White));
    }
    return sketch.withNet();
}

/// In a mate every piece is needed, so none can simply be taken off. The same idea often fits a corner with fewer.
void addRebuilds(const Board& board, std::vector<Board>& boards) {
    const Position position = positionOf(board);
    const MoveList moves = legalMoves(position);
    Random random(board.occupied());
    std::array<std::vector<Board>, kMostPiecesToRebuild> bySize;
    for (int attempt = 0; attempt < kRebuilds; ++attempt) {
        const auto found = rebuilt(position, moves, random);
        if (found && pieceCount(*found) < pieceCount(board)) {
            std::vector<Board>& peers = bySize[pieceCount(*found)];
            if (peers.size() < kRebuiltKeptPerSize && std::ranges::find(peers, *found) == peers.end()) {
                peers.push_back(*found);
            }
        }
    }
    for (const auto& peers : bySize) {
        boards.insert(boards.end(), peers.begin(), peers.end());
    }
}

} // namespace

std::vector<Board> simplerBoards(const Board& board) {
    std::vector<Board> boards;
    addRemovals(board, boards);
    if (pieceCount(board) > 3 && pieceCount(board) <= kMostPiecesToRebuild) {
        addRebuilds(board, boards);
    }
    return boards;
}

} // namespace reckoner::judge::boards

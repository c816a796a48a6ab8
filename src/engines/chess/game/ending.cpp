#include "engines/chess/game/ending.h"

#include "engines/chess/board/movegen.h"

#include <fmt/core.h>

#include <vector>

namespace reckoner::chess {
namespace {

bool lacksMaterialForAnyMate(const Board& board) {
    const Bitboard men = board.occupied() & ~board.pieces(PieceType::King);
    const bool onOneColor = (men & kLightSquares) == 0 || (men & ~kLightSquares) == 0;
    return (men == board.pieces(PieceType::Bishop) && onOneColor) ||
           (men == board.pieces(PieceType::Knight) && !hasSeveral(men));
}

/// Whether that side's pawns can never move, and its king never take, while the other side's pawns stand still.
bool isWalledIn(const Board& board, Color side) {
    const Bitboard pawns = board.pieces(PieceType::Pawn);
    const Bitboard ours = board.pieces(side, PieceType::Pawn);
    const Bitboard theirs = pawns & ~ours;
    if ((advanced(side, ours) & ~pawns) != 0 || (pawnSetAttacks(side, ours) & theirs) != 0) {
        return false;
    }
    const Bitboard open = ~ours & ~pawnSetAttacks(opposite(side), theirs);
    Bitboard reached = board.pieces(side, PieceType::King);
    for (Bitboard before = 0; before != reached;) {
        before = reached;
        for (const Square square : SquaresOf(before)) {
            reached |= kingAttacks(square) & open;
        }
    }
    return (reached & theirs) == 0;
}

bool isLockedPawnEnding(const Position& position) {
    const Board& board = position.board();
    return board.occupied() == (board.pieces(PieceType::King) | board.pieces(PieceType::Pawn)) &&
           position.enPassant() == kNoSquare && isWalledIn(board, Color::White) && isWalledIn(board, Color::Black);
}

bool isDeadWithin(const Position& position, int plies) {
    const MoveList moves = legalMoves(position);
    if (moves.empty()) {
        return !position.inCheck();
    }
    if (lacksMaterialForAnyMate(position.board()) || isLockedPawnEnding(position)) {
        return true;
    }
    return plies > 0 &&
           std::ranges::all_of(moves, [&](Move move) { return isDeadWithin(position.after(move), plies - 1); });
}

/// What the rule of repetition compares. En passant counts only if the capture is legal.
Setup asRepeated(const Position& position) {
    const auto isEnPassant = [](Move move) { return move.kind() == MoveKind::EnPassant; };
    const bool canTake = position.enPassant() != kNoSquare && std::ranges::any_of(legalMoves(position), isEnPassant);
    return {position.board(), position.turn(), position.castling(), canTake ? position.enPassant() : kNoSquare};
}

} // namespace

bool isDead(const Position& position) {
    constexpr int kForcedPlies = 3;
    return isDeadWithin(position, kForcedPlies);
}

std::optional<Ending> endingOf(const Setup& start, std::span<const Move> moves) {
    Result<Position> position = Position::from(start);
    if (!position) {
        return std::nullopt;
    }
    std::vector<Setup> seen{asRepeated(*position)};
    for (const Move move : moves) {
        position->play(move);
        if (position->setup().halfmoveClock == 0) {
            seen.clear();
        }
        seen.push_back(asRepeated(*position));
    }
    if (!hasLegalMove(*position)) {
        return position->inCheck() ? Ending::Checkmate : Ending::Stalemate;
    }
    const auto times = std::ranges::count(seen, seen.back());
    const int quietPlies = position->setup().halfmoveClock;
    for (const auto& [ending, holds] : {std::pair{Ending::DeadPosition, isDead(*position)},
                                        {Ending::FivefoldRepetition, times >= 5},
                                        {Ending::SeventyFiveMoves, quietPlies >= 150},
                                        {Ending::ThreefoldRepetition, times >= 3},
                                        {Ending::FiftyMoves, quietPlies >= 100}}) {
        if (holds) {
            return ending;
        }
    }
    return std::nullopt;
}

std::string describe(Ending ending, Color turn) {
    switch (ending) {
    case Ending::Checkmate:
        return fmt::format("{} is checkmated, and {} wins.", sideName(turn), sideName(opposite(turn)));
    case Ending::Stalemate:
        return fmt::format("A draw by stalemate: {} has no move, and is not in check.", sideName(turn));
    case Ending::DeadPosition:
        return "A draw: no moves can lead to mate any more.";
    case Ending::FivefoldRepetition:
        return "A draw: the same position has come up five times.";
    case Ending::SeventyFiveMoves:
        return "A draw: 75 moves have passed without a capture or a pawn move.";
    case Ending::ThreefoldRepetition:
        return "A draw can be claimed: the same position has come up three times.";
    case Ending::FiftyMoves:
        break;
    }
    return "A draw can be claimed: 50 moves have passed without a capture or a pawn move.";
}

} // namespace reckoner::chess

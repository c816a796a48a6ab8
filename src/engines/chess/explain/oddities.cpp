#include "engines/chess/explain/oddities.h"

#include "engines/chess/explain/phrases.h"
#include "engines/common/text.h"

#include <fmt/core.h>

#include <algorithm>

namespace reckoner::chess {
namespace {

using Oddities = std::vector<Oddity>;

/// The fewest promotions that explain a side's pieces, and the pieces among which the promoted ones are.
std::pair<int, Bitboard> promotionsNeeded(const Board& board, Color color) {
    const Bitboard bishops = board.pieces(color, PieceType::Bishop);
    const std::array<std::pair<Bitboard, int>, 5> sets{{{board.pieces(color, PieceType::Queen), 1},
                                                        {board.pieces(color, PieceType::Rook), 2},
                                                        {board.pieces(color, PieceType::Knight), 2},
                                                        {bishops & kLightSquares, 1},
                                                        {bishops & ~kLightSquares, 1}}};
    int promotions = 0;
    Bitboard suspects = 0;
    for (const auto& [pieces, atStart] : sets) {
        if (countSquares(pieces) > atStart) {
            promotions += countSquares(pieces) - atStart;
            suspects |= pieces;
        }
    }
    return {promotions, suspects};
}

/// The fewest changes of file that bring at most eight pawns from eight different files.
int pawnCapturesNeeded(Bitboard pawns) {
    constexpr int kImpossible = 100;
    // Taking the pawns from the a-file on, cheapest[n] is the cost when those so far came from the first n files.
    std::array<int, 9> cheapest{};
    for (int file = 0; file < 8; ++file) {
        for (int left = countSquares(pawns & fileMask(file)); left > 0; --left) {
            std::array<int, 9> next{kImpossible};
            for (int origin = 0; origin < 8; ++origin) {
                next[origin + 1] = std::min(next[origin], cheapest[origin] + std::abs(file - origin));
            }
            cheapest = next;
        }
    }
    return cheapest[8];
}

void checkMaterial(const Board& board, Color color, Oddities& oddities) {
    const std::string_view side = sideName(color);
    const Bitboard pawns = board.pieces(color, PieceType::Pawn);
    const int pawnCount = countSquares(pawns);
    if (pawnCount > 8) {
        oddities.push_back({fmt::format("{} has {} pawns, but starts with 8.", side, pawnCount), pawns});
        return;
    }
    if (const auto [promotions, suspects] = promotionsNeeded(board, color); promotions > 8 - pawnCount) {
        oddities.push_back(
            {fmt::format("{}'s pieces need {}, but {} missing.", side, counted(promotions, "promotion"),
                         pawnCount == 8 ? "no pawn is" : "only " + counted(8 - pawnCount, "pawn is", "pawns are")),
             suspects});
    }
    const Color enemy = opposite(color);
    const int missing = std::max(0, 15 - countSquares(board.pieces(enemy) & ~board.pieces(PieceType::King)));
    if (const int captures = pawnCapturesNeeded(pawns); captures > missing) {
        oddities.push_back({fmt::format("{}'s pawns need {} to reach their files, but {} has lost {}.", side,
                                        counted(captures, "capture"), sideName(enemy),
                                        missing == 0 ? "nothing" : "only " + counted(missing, "piece")),
                            pawns});
    }
}

void checkChecksOnMover(const Setup& setup, Square king, Oddities& oddities) {
    const Board& board = setup.board;
    const Color enemy = opposite(setup.turn);
    const Bitboard checkers = board.attackers(king, enemy) & ~board.pieces(PieceType::King);
    const Bitboard squares = checkers | bit(king);
    const int count = countSquares(checkers);
    if (count > 2) {
        oddities.push_back({fmt::format("{} is in check from {} pieces, but one move can give only two checks.",
                                        sideName(setup.turn), count),
                            squares});
    } else if (count == 2) {
        // One of the two checks must be discovered, and by a piece that left its line.
        const bool hasSlider = (checkers & (board.diagonalSliders() | board.straightSliders())) != 0;
        const bool inOneLine = (checkers & ~lineThrough(king, firstSquare(checkers))) == 0;
        if (!hasSlider || inOneLine) {
            oddities.push_back(
                {fmt::format("No single move can give check with {}.", namePieces(board, checkers)), squares});
        }
    }
    if (const Bitboard unmoved = checkers & board.pieces(PieceType::Pawn) & rankMask(relativeRank(enemy, 1))) {
        oddities.push_back(
            {fmt::format("The pawn on {} gives check without having moved.", squareName(firstSquare(unmoved))),
             unmoved | bit(king)});
    }
}

void checkKings(const Setup& setup, Oddities& oddities) {
    const Board& board = setup.board;
    const Color waiting = opposite(setup.turn);
    const Bitboard kings = board.pieces(PieceType::King);
    if (countSquares(kings) != 2 || countSquares(kings & board.pieces(waiting)) != 1) {
        return;
    }
    const Square waitingKing = firstSquare(kings & board.pieces(waiting));
    const Bitboard attackers = board.attackers(waitingKing, setup.turn);
    if ((attackers & kings) != 0) {
        oddities.push_back({"The kings stand next to each other.", kings});
    }
    if ((attackers & ~kings) != 0) {
        oddities.push_back(
            {fmt::format("{} is in check, but it is {}'s move.", sideName(waiting), sideName(setup.turn)),
             (attackers & ~kings) | bit(waitingKing)});
    }
    checkChecksOnMover(setup, firstSquare(kings ^ bit(waitingKing)), oddities);
}

} // namespace

std::vector<Oddity> odditiesOf(const Setup& setup) {
    Oddities oddities;
    for (const Color color : kColors) {
        checkMaterial(setup.board, color, oddities);
    }
    if (const Bitboard strays = setup.board.pieces(PieceType::Pawn) & kBackRanks; strays != 0) {
        oddities.push_back({fmt::format("{} {} on a back rank.", capitalised(namePieces(setup.board, strays)),
                                        hasSeveral(strays) ? "stand" : "stands"),
                            strays});
    }
    checkKings(setup, oddities);
    return oddities;
}

} // namespace reckoner::chess

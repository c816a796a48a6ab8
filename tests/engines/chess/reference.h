#pragma once

#include "engines/chess/board/setup.h"

#include <algorithm>
#include <cstdlib>
#include <vector>

// The rules of chess written as plainly as possible, on an array of letters. It shares no logic with the engine.

namespace reckoner::chess::reference {

struct Step {
    int from = 0;
    int to = 0;
    char promotion = 0; ///< A small letter, or 0.

    std::string uci() const {
        return squareName(from) + squareName(to) + std::string(promotion != 0 ? 1 : 0, promotion);
    }
};

struct Game {
    std::array<char, 64> cells{}; ///< FEN letters, or 0.
    bool whiteToMove = true;
    std::string castling; ///< FEN letters.
    int enPassant = -1;

    /// The setup's rights must agree with its pieces.
    explicit Game(const Setup& setup) : whiteToMove(setup.turn == Color::White) {
        for (int square = 0; square < 64; ++square) {
            cells[square] = setup.board.at(square) ? pieceLetter(*setup.board.at(square)) : '\0';
        }
        for (const Castling& way : kCastlings) {
            castling.append((setup.castling & way.right) != 0 ? 1 : 0, way.letter);
        }
        enPassant = setup.enPassant == kNoSquare ? -1 : setup.enPassant;
    }

    bool holds(int square, bool white) const { return cells[square] != 0 && (cells[square] < 'a') == white; }
    char kind(int square) const { return static_cast<char>(cells[square] | 0x20); }

    bool attacks(int from, int to) const {
        const int files = to % 8 - from % 8;
        const int ranks = to / 8 - from / 8;
        const int distance = std::max(std::abs(files), std::abs(ranks));
        const bool straight = files == 0 || ranks == 0;
        const bool diagonal = std::abs(files) == std::abs(ranks);
        const char piece = kind(from);
        if (piece == 'p') {
            return std::abs(files) == 1 && ranks == (holds(from, true) ? 1 : -1);
        }
        if (piece == 'n' || piece == 'k') {
            return piece == 'n' ? std::abs(files * ranks) == 2 : distance == 1;
        }
        const bool onItsLine = (straight && piece != 'b') || (diagonal && piece != 'r');
        if (distance == 0 || !onItsLine) {
            return false;
        }
        for (int i = 1; i < distance; ++i) {
            if (cells[from + i * (to - from) / distance] != 0) {
                return false;
            }
        }
        return true;
    }

    std::vector<int> attackers(int square, bool byWhite) const {
        std::vector<int> found;
        for (int from = 0; from < 64; ++from) {
            if (holds(from, byWhite) && attacks(from, square)) {
                found.push_back(from);
            }
        }
        return found;
    }

    std::vector<int> kingAttackers(bool whiteKing) const {
        const auto king = std::ranges::find(cells, whiteKing ? 'K' : 'k') - cells.begin();
        return king == 64 ? std::vector<int>() : attackers(static_cast<int>(king), !whiteKing);
    }

    bool inCheck() const { return !kingAttackers(whiteToMove).empty(); }

    bool pawnCanGo(int from, int to) const {
        const int ahead = whiteToMove ? 8 : -8;
        if (attacks(from, to)) {
            return holds(to, !whiteToMove) || to == enPassant;
        }
        const bool atHome = from / 8 == (whiteToMove ? 1 : 6);
        return cells[to] == 0 && (to == from + ahead || (atHome && to == from + 2 * ahead && cells[from + ahead] == 0));
    }

    bool canCastle(int from, int to) const {
        const char right = (whiteToMove ? "QK" : "qk")[to > from ? 1 : 0];
        if (kind(from) != 'k' || std::abs(to - from) != 2 || castling.find(right) == std::string::npos) {
            return false;
        }
        const int rook = to > from ? from + 3 : from - 4;
        return attacks(rook, from) && !inCheck() && attackers((from + to) / 2, !whiteToMove).empty();
    }

    /// Including those that leave the king attacked.
    std::vector<Step> pieceSteps() const {
        std::vector<Step> steps;
        for (int from = 0; from < 64; ++from) {
            for (int to = 0; to < 64 && holds(from, whiteToMove); ++to) {
                const bool pawn = kind(from) == 'p';
                if (holds(to, whiteToMove) ||
                    !(pawn ? pawnCanGo(from, to) : attacks(from, to) || canCastle(from, to))) {
                    continue;
                }
                const bool promotes = pawn && (to < 8 || to >= 56);
                for (const char promotion : promotes ? std::string("qrbn") : std::string(1, '\0')) {
                    steps.push_back({from, to, promotion});
                }
            }
        }
        return steps;
    }

    Game after(Step step) const {
        const auto [from, to, promotion] = step;
        Game next = *this;
        next.cells[to] = promotion == 0 ? cells[from] : static_cast<char>(whiteToMove ? promotion - 0x20 : promotion);
        next.cells[from] = 0;
        if (kind(from) == 'p' && to == enPassant) {
            next.cells[from / 8 * 8 + to % 8] = 0;
        }
        if (kind(from) == 'k' && std::abs(to - from) == 2) {
            std::swap(next.cells[(from + to) / 2], next.cells[to > from ? from + 3 : from - 4]);
        }
        std::erase_if(next.castling, [&](char right) {
            const int king = right < 'a' ? 4 : 60;
            const int rook = (right | 0x20) == 'k' ? king + 3 : king - 4;
            return step.from == king || step.to == king || step.from == rook || step.to == rook;
        });
        next.enPassant = kind(from) == 'p' && std::abs(to - from) == 16 ? (from + to) / 2 : -1;
        next.whiteToMove = !whiteToMove;
        return next;
    }

    std::vector<Step> legalSteps() const {
        std::vector<Step> steps = pieceSteps();
        std::erase_if(steps, [&](Step step) { return !after(step).kingAttackers(whiteToMove).empty(); });
        return steps;
    }

    bool isCheckmate() const { return inCheck() && legalSteps().empty(); }
};

inline Bitboard asBitboard(const std::vector<int>& squares) {
    Bitboard set = 0;
    for (const int square : squares) {
        set |= bit(square);
    }
    return set;
}

} // namespace reckoner::chess::reference

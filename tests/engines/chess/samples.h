#pragma once

#include "engines/chess/board/movegen.h"
#include "engines/chess/notation/fen.h"
#include "engines/common/random.h"

namespace reckoner::chess::samples {

inline constexpr std::string_view kKiwipete = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";

inline Position positionOf(std::string_view fen) {
    return Position::from(parseFen(fen).value()).value();
}

/// One king a side and anything else anywhere, from nearly empty to full, often with castling and en passant.
inline Position randomPosition(Random& random) {
    const auto below = [&](std::size_t bound) { return static_cast<int>(random.below(bound)); };
    constexpr std::array<std::string_view, 4> kMixes{"PNBRQpnbrq", "PPPPPpppppNBRnbrQq", "Qq", "BRQPpnp"};
    const std::string_view mix = kMixes[below(kMixes.size())];
    Setup setup{.turn = kColors[below(2)], .castling = static_cast<CastlingRights>(below(16))};
    for (int left = below(below(4) == 0 ? 150 : 20); left > 0; --left) {
        setup.board.put(below(64), *pieceFromLetter(mix[below(mix.size())]));
    }
    if (below(3) == 0) {
        const Square landed = makeSquare(below(8), relativeRank(setup.turn, 4));
        setup.enPassant = landed + pawnStep(setup.turn);
        setup.board.put(landed, {opposite(setup.turn), PieceType::Pawn});
        setup.board.put(landed ^ 1, {setup.turn, PieceType::Pawn});
        setup.board.remove(setup.enPassant);
    }
    const bool atHome = below(4) == 0;
    for (const Castling& castling : kCastlings) {
        if (atHome) {
            setup.board.put(castling.rookFrom, {castling.color, PieceType::Rook});
        }
    }
    const Square white = atHome ? 4 : below(64);
    setup.board.put(white, {Color::White, PieceType::King});
    setup.board.put(atHome ? 60 : (white + 1 + below(63)) % 64, {Color::Black, PieceType::King});
    return Position::from(setup).value();
}

/// Legal moves chosen at random, until there are enough or the game is over.
inline std::vector<Move> randomGame(Random& random, std::size_t plies, Position position = {}) {
    std::vector<Move> game;
    while (game.size() < plies && hasLegalMove(position)) {
        const MoveList moves = legalMoves(position);
        game.push_back(moves[static_cast<int>(random.below(moves.size()))]);
        position.play(game.back());
    }
    return game;
}

} // namespace reckoner::chess::samples

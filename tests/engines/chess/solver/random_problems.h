#pragma once

#include "engines/chess/game/problem.h"
#include "tests/engines/chess/samples.h"

namespace reckoner::chess::samples {

inline Problem problemOf(std::string_view fen, std::string_view stipulation) {
    return makeProblem(parseFen(fen).value(), parseStipulation(stipulation).value()).value();
}

/// Like randomPosition(), but the side not to move is out of check.
inline Position randomOddPosition(Random& random) {
    for (;;) {
        if (const Position position = randomPosition(random); position.kingAttackers(opposite(position.turn())) == 0) {
            return position;
        }
    }
}

/// At most `men` men besides the kings, crowded round the king that is to be mated so that mates are common.
/// Pawns stand on any rank, and castling and en passant are often possible.
inline Problem randomProblem(Random& random, Stipulation stipulation, int men) {
    const auto below = [&](int bound) { return static_cast<int>(random.below(bound)); };
    for (;;) {
        Setup setup{.turn = kColors[below(2)], .castling = kAllCastling};
        const Color victim =
            (finishingSide({Position(), stipulation}) == Color::White) ? opposite(setup.turn) : setup.turn;
        const auto home = [](Color color) { return castlingOf(color, true).kingFrom; };
        const std::array kingSquares{0, 7, 56, 63, home(victim), below(8), 8 * below(8), below(64)};
        const Square king = kingSquares[below(kingSquares.size())];
        const auto near = [&](int steps) {
            return makeSquare(std::clamp(fileOf(king) + below(2 * steps + 1) - steps, 0, 7),
                              std::clamp(rankOf(king) + below(2 * steps + 1) - steps, 0, 7));
        };
        for (int left = 1 + below(men); left > 0; --left) {
            const Color color = below(5) < 2 ? victim : opposite(victim);
            const Color owner = stipulation.play == Play::Self ? opposite(color) : color;
            if (below(8) == 0) {
                setup.board.put(castlingOf(owner, below(2) == 0).rookFrom, {owner, PieceType::Rook});
            } else {
                setup.board.put(near(2 + below(5)), {owner, kPieceTypes[std::max(below(7) - 2, 0)]});
            }
        }
        setup.board.put(below(4) == 0 ? home(opposite(victim)) : near(3), {opposite(victim), PieceType::King});
        setup.board.put(king, {victim, PieceType::King});
        if (const Bitboard passed = capturableEnPassant(setup.board, setup.turn); passed != 0) {
            setup.enPassant = firstSquare(passed);
        }
        if (const Result<Problem> problem = makeProblem(setup, stipulation)) {
            return *problem;
        }
    }
}

/// The problem with one man added, removed or moved a step. Chance alone hardly ever makes a selfmate.
inline Problem mutated(Random& random, const Problem& problem, int mostMen) {
    for (;;) {
        Setup setup = problem.position.setup();
        const auto square = static_cast<Square>(random.below(64));
        const auto step = static_cast<Square>(random.below(64));
        if (const std::optional<Piece> piece = setup.board.at(square)) {
            setup.board.remove(square);
            if (contains(rookRays(square) | kingAttacks(square) | knightAttacks(square), step)) {
                setup.board.put(step, *piece);
            }
        } else if (random.below(6) == 0 && countSquares(setup.board.occupied()) < mostMen + 2) {
            setup.board.put(square, {kColors[random.below(2)], kPieceTypes[random.below(5)]});
        } else {
            continue;
        }
        if (const Result<Problem> next = makeProblem(setup, problem.stipulation)) {
            return *next;
        }
    }
}

} // namespace reckoner::chess::samples

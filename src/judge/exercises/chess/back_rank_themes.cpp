// Boards with a pawn on the first or last rank, where no game puts one but the exercise may.
#include "judge/exercises/chess/themes.h"

namespace reckoner::judge::boards {
namespace {

constexpr Bitboard kFirstRank = rankMask(0);
constexpr Bitboard kLastRank = rankMask(7);

constexpr Piece pawnOf(Color color) {
    return {color, PieceType::Pawn};
}

/// Gives check, and returns the checker's square or one between it and the king.
Square squareOfCheck(Sketch& sketch, bool capture) {
    const Square checker = sketch.aimAt(sketch.king(), sketch.anyAim(Color::White));
    return capture ? checker : sketch.anyOf(sketch.path(checker, sketch.king()));
}

void addPawnsOnTheirOwnRank(Themes& themes, int side) {
    themes.addWithNet("a defence by a pawn on rank 8", [&](Sketch& sketch) {
        const Square target = squareOfCheck(sketch, side != 0);
        sketch.allow(sketch.aimAt(target, {pawnOf(Color::Black), {side, 1}}), target);
        sketch.requireOn(target, rankMask(6));
    });
    if (side == 0) {
        themes.addWithNet("a double step from rank 8", [](Sketch& sketch) {
            sketch.aimAt(squareOfCheck(sketch, false), {pawnOf(Color::Black), {0, 1}, 2});
        });
        return;
    }
    const Aim attack{pawnOf(Color::White), {side, -1}};
    themes.addWithNet("a mate by a pawn on rank 1", [&](Sketch& sketch) { sketch.aimAt(sketch.king(), attack); });
    themes.addWithNet("a square guarded only by a pawn on rank 1", [&](Sketch& sketch) {
        const Square flight = sketch.anyOf(kingAttacks(sketch.king()) & rankMask(1));
        sketch.leaveAlone(flight);
        squareOfCheck(sketch, true);
        sketch.require(!sketch.spoilt() && sketch.board().attackers(flight, Color::White) == 0);
        sketch.aimAt(flight, attack);
    });
}

void addPawnsWithNoMove(Themes& themes, int side) {
    themes.addWithNet("a black pawn on rank 1 that would have to cross the edge", [&](Sketch& sketch) {
        const Square target = squareOfCheck(sketch, side != 0);
        sketch.requireOn(sketch.put(walkAround(target, {side, 1}, 1, 0), pawnOf(Color::Black)), kFirstRank);
    });
    themes.addWithNet("a black pawn on rank 1 that is not a queen", [](Sketch& sketch) {
        const Step step = sketch.pick(kLines);
        const Square target = squareOfCheck(sketch, sketch.number(0, 1) == 0);
        sketch.requireOn(sketch.aimAt(target, {pawnOf(Color::Black), step, sketch.number(1, 3)}), kFirstRank);
    });
    for (const Bitboard rank : {kFirstRank, kLastRank}) {
        themes.addWithNet("an escape by capturing a pawn on a back rank", [&](Sketch& sketch) {
            const Square prey = sketch.put(sketch.anyOf(kingAttacks(sketch.king()) & rank), pawnOf(Color::White));
            squareOfCheck(sketch, true);
            sketch.allow(sketch.king(), prey);
        });
    }
}

} // namespace

void addBackRankChecks(Themes& themes) {
    themes.requireBackRankPawns();
    for (int file = 0; file < 8; ++file) {
        for (const int side : {-1, 1}) {
            themes.add("a check by a pawn on rank 1", [&](Sketch& sketch) {
                sketch.requireOn(sketch.aimAt(sketch.king(), {pawnOf(Color::White), {side, -1}}), fileMask(file));
            });
            themes.add("a pawn on rank 8 that would have to cross the edge", [&](Sketch& sketch) {
                sketch.require(sketch.king() == makeSquare(file, 0));
                sketch.put(walk(makeSquare(file, 7), {side, 0}, 1), pawnOf(Color::White));
            });
        }
    }
    for (const Bitboard rank : {kFirstRank, kLastRank}) {
        for (const Aim& aim : falseAims(Color::White)) {
            if (aim.piece.type == PieceType::Pawn) {
                themes.add("a pawn on a back rank that just misses",
                           [&](Sketch& sketch) { sketch.requireOn(sketch.aimAt(sketch.king(), aim), rank); });
            }
        }
        for (const Aim& aim : sliderDirections(Color::White)) {
            for (const Color color : kColors) {
                if (aim.step.ranks == 0) {
                    themes.add(withArticle(aim.piece) + " behind a pawn on a back rank", [&](Sketch& sketch) {
                        sketch.requireOn(sketch.king(), rank);
                        sketch.aimThrough(sketch.king(), sketch.anyDistance(aim, 2), pawnOf(color));
                    });
                }
            }
        }
    }
    addRandomBoards(themes, 30);
}

void addBackRankMates(Themes& themes) {
    themes.requireBackRankPawns();
    for (int repeat = 0; repeat < 3; ++repeat) {
        for (const int side : {-1, 0, 1}) {
            addPawnsOnTheirOwnRank(themes, side);
            addPawnsWithNoMove(themes, side);
        }
    }
    addCrowdedNets(themes, 60);
}

} // namespace reckoner::judge::boards

// Boards that turn on where the black king may go.
#include "judge/exercises/chess/themes.h"

#include "engines/chess/board/movegen.h"

namespace reckoner::judge::boards {
namespace {

Square giveCheck(Sketch& sketch) {
    return sketch.aimAt(sketch.king(), sketch.anyAim(Color::White));
}

/// Gives check, and returns the one square that the king may step to.
Square leaveFlight(Sketch& sketch, Step step) {
    const Square flight = walk(sketch.king(), step, 1);
    giveCheck(sketch);
    sketch.allow(sketch.king(), flight);
    return flight;
}

/// Every white piece from every direction, the king included.
std::vector<Aim> guardDirections() {
    auto aims = directions(Color::White);
    for (const Step step : kLines) {
        aims.push_back({{Color::White, PieceType::King}, step});
    }
    return aims;
}

/// Guards a square next to the king by one piece alone.
void guardOnlyBy(Sketch& sketch, Square square, const Aim& aim) {
    sketch.aimAt(square, sketch.anyDistance(aim));
    sketch.leaveAlone(square);
    sketch.require(!sketch.spoilt() && !hasSeveral(sketch.board().attackers(
                                           square, Color::White, sketch.board().occupied() & ~bit(sketch.king()))));
}

void addEscapesPastFalseGuards(Themes& themes) {
    for (const Aim& aim : falseAims(Color::White)) {
        if (aim.piece.type == PieceType::Pawn && aim.step.files * aim.step.ranks % 2 == 0 && aim.step.files != 0) {
            continue; // Nobody takes a pawn to attack sideways or like a knight.
        }
        if (aim.piece.type == PieceType::Pawn || (isSlider(aim.piece.type) && aim.distance == 2)) {
            themes.addWithNet("an escape to a square that " + withArticle(aim.piece) + " just misses",
                              [&](Sketch& sketch) { sketch.aimAt(leaveFlight(sketch, sketch.pick(kLines)), aim); });
        }
    }
    for (const Aim& aim : sliderDirections(Color::White)) {
        for (const Color color : kColors) {
            themes.addWithNet("an escape to a square shielded by another piece", [&](Sketch& sketch) {
                const Square flight = leaveFlight(sketch, sketch.pick(kLines));
                sketch.aimThrough(flight, sketch.anyDistance(aim, 2), sketch.anyPiece(color));
            });
        }
    }
    for (const Aim& aim : guardDirections()) {
        themes.addWithNet("an escape to a square attacked only across the edge", [&](Sketch& sketch) {
            const Square flight = leaveFlight(sketch, sketch.pick(kLines));
            sketch.put(walkAround(flight, aim.step, 1, sketch.pick(kRowStrides)), aim.piece);
        });
    }
    for (const PieceType type : kNonKings) {
        themes.addWithNet("an escape to a square that only Black attacks", [&](Sketch& sketch) {
            const Aim aim = sketch.anyAim(Color::Black);
            sketch.require(aim.piece.type == type);
            sketch.aimAt(leaveFlight(sketch, sketch.pick(kLines)), aim);
        });
    }
}

/// A grid has no castling, and no king could castle out of check anyway.
void addFalseCastling(Themes& themes) {
    for (const int side : {-1, 1}) {
        for (int repeat = 0; repeat < 2; ++repeat) {
            themes.addWithNet("castling out of check", [side](Sketch& sketch) {
                sketch.require(sketch.king() == makeSquare(4, 7));
                sketch.aimAt(sketch.king(), {{Color::Black, PieceType::Rook}, {side, 0}, side < 0 ? 4 : 3});
                giveCheck(sketch);
                sketch.leaveAlone(walk(sketch.king(), {side, 0}, 2));
            });
        }
    }
}

} // namespace

void addMates(Themes& themes) {
    for (const Aim& aim : directions(Color::White)) {
        themes.addWithNet("a mate by " + withArticle(aim.piece),
                          [&](Sketch& sketch) { sketch.aimAt(sketch.king(), sketch.anyDistance(aim)); });
    }
    for (Square square = 0; square < 64; ++square) {
        themes.addWithNet(
            "a mate on " + squareName(square),
            [&](Sketch& sketch) {
                sketch.require(sketch.king() == square);
                giveCheck(sketch);
            },
            1);
    }
    for (int checks = 2; checks <= 4; ++checks) {
        for (int repeat = 0; repeat < 3; ++repeat) {
            themes.addWithNet("a mate by several checks", [&](Sketch& sketch) {
                for (int given = 0; given < checks; ++given) {
                    giveCheck(sketch);
                }
            });
        }
    }
}

void addEscapes(Themes& themes) {
    for (const Step step : kLines) {
        themes.addWithNet("one square to escape to", [&](Sketch& sketch) { leaveFlight(sketch, step); });
        for (const Bitboard edge : kEdges) {
            themes.addWithNet("one square to escape to, at the edge",
                              [&](Sketch& sketch) { sketch.requireOn(leaveFlight(sketch, step), edge); });
        }
        for (const PieceType type : kNonKings) {
            const Piece prey{Color::White, type};
            themes.addWithNet("an escape by capturing " + withArticle(prey), [&](Sketch& sketch) {
                const Square square = sketch.put(walk(sketch.king(), step, 1), prey);
                if (sketch.board().attackers(sketch.king(), Color::White) == 0) {
                    giveCheck(sketch);
                }
                sketch.allow(sketch.king(), square);
            });
        }
        themes.addWithNet("an escape from a double check", [&](Sketch& sketch) {
            giveCheck(sketch);
            leaveFlight(sketch, step);
        });
        themes.addWithNet("an escape straight away from a piece that does not slide", [&](Sketch& sketch) {
            sketch.aimAt(sketch.king(), {{Color::White, PieceType::Pawn}, step});
            sketch.require(sketch.board().attackers(sketch.king(), Color::White) != 0);
            sketch.allow(sketch.king(), walk(sketch.king(), step, -1));
        });
    }
    addEscapesPastFalseGuards(themes);
}

void addFalseEscapes(Themes& themes) {
    for (const Aim& aim : sliderDirections(Color::White)) {
        themes.addWithNet("a retreat along the line of the check", [&](Sketch& sketch) {
            sketch.aimAt(sketch.king(), sketch.anyDistance(aim));
            sketch.leaveAlone(walk(sketch.king(), aim.step, -1));
        });
    }
    for (const Aim& aim : guardDirections()) {
        themes.addWithNet("a square guarded only by " + withArticle(aim.piece), [&](Sketch& sketch) {
            giveCheck(sketch);
            guardOnlyBy(sketch, sketch.anyOf(kingAttacks(sketch.king()) & ~sketch.board().occupied()), aim);
        });
        themes.addWithNet("a checking piece protected only by " + withArticle(aim.piece), [&](Sketch& sketch) {
            const Square checker = giveCheck(sketch);
            sketch.requireOn(checker, kingAttacks(sketch.king()));
            guardOnlyBy(sketch, checker, aim);
        });
    }
    for (const PieceType type : kNonKings) {
        for (int repeat = 0; repeat < 3; ++repeat) {
            for (const Color color : kColors) {
                themes.addWithNet("a neighbour that the king cannot capture", [&](Sketch& sketch) {
                    const Square square = sketch.put(sketch.anyOf(kingAttacks(sketch.king())), {color, type});
                    giveCheck(sketch);
                    if (color == Color::White) {
                        guardOnlyBy(sketch, square, sketch.pick(directions(color)));
                    } else {
                        sketch.leaveAlone(square);
                    }
                });
            }
        }
        themes.addWithNet("a square guarded only by a pinned piece", [&](Sketch& sketch) {
            const Square flight = sketch.anyOf(kingAttacks(sketch.king()));
            const Aim aim = sketch.anyAim(Color::White);
            const Aim pin = sketch.pick(sliderDirections(Color::Black));
            const Square guard = sketch.aimAt(flight, aim);
            sketch.aimAt(guard, pin);
            sketch.put(walk(guard, pin.step, -1), {Color::White, PieceType::King});
            sketch.leaveAlone(flight);
            giveCheck(sketch);
        });
    }
    addFalseCastling(themes);
}

void addStalemates(Themes& themes) {
    for (int repeat = 0; repeat < 12; ++repeat) {
        themes.addWithNet("a stalemate", [](Sketch&) {}, 1);
        themes.addWithNet(
            "a king with no move, not in check, and a piece that can move",
            [](Sketch& sketch) {
                const Square pawn =
                    sketch.put(sketch.anyOf(~kBackRanks & ~rankMask(6)), {Color::Black, PieceType::Pawn});
                sketch.allow(pawn, walk(pawn, {0, -1}, 1));
            },
            1);
    }
}

void addCrowdedNets(Themes& themes, int count) {
    for (int index = 0; index < count; ++index) {
        const bool mate = index % 2 == 0;
        themes.addWithNet(
            mate ? "a crowded mate" : "one way out on a crowded board",
            [mate](Sketch& sketch) {
                giveCheck(sketch);
                sketch.scatter(sketch.number(3, 40), sketch.number(15, 55));
                if (!sketch.withWhiteKing()) {
                    sketch.require(false);
                    return;
                }
                const MoveList moves = legalMoves(positionOf(sketch.board()));
                if (!mate && !moves.empty()) {
                    const Move move = sketch.pick(moves);
                    sketch.allow(move.from(), move.to());
                }
                sketch.removeDefenders();
            },
            1);
    }
}

/// Queens all round the rim have the most moves. In a double check none of them helps.
void addLongMoveLists(Themes& themes) {
    for (const Square corner : SquaresOf(kCorners)) {
        // Two queens mate. Beside a rook, the queen can be taken.
        for (const PieceType second : {PieceType::Queen, PieceType::Rook}) {
            themes.add("more than 256 moves to try", [&](Sketch& sketch) {
                sketch.require(sketch.king() == corner);
                sketch.put(63 - corner, {Color::White, PieceType::King});
                for (const PieceType type : {PieceType::Queen, second}) {
                    const Bitboard beside = kingAttacks(corner) & kRim & ~sketch.board().occupied();
                    sketch.put(sketch.anyOf(beside), {Color::White, type});
                }
                for (const Square square : SquaresOf(kRim & ~sketch.board().occupied())) {
                    sketch.put(square, {Color::Black, PieceType::Queen});
                }
            });
        }
    }
}

} // namespace reckoner::judge::boards

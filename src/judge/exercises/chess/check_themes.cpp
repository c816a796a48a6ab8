#include "judge/exercises/chess/themes.h"

namespace reckoner::judge::boards {
namespace {

void addPinnedAttackers(Themes& themes) {
    for (const PieceType type : kNonKings) {
        themes.add("a check by a pinned piece", [&](Sketch& sketch) {
            const Aim aim = sketch.anyAim(Color::White);
            sketch.require(aim.piece.type == type);
            const Square checker = sketch.aimAt(sketch.king(), aim);
            const Aim pin = sketch.pick(sliderDirections(Color::Black));
            sketch.aimAt(checker, sketch.anyDistance(pin));
            sketch.put(walk(checker, pin.step, -1), {Color::White, PieceType::King});
        });
    }
}

void addBlockedAttacks(Themes& themes) {
    for (const Aim& aim : sliderDirections(Color::White)) {
        for (const Color color : kColors) {
            for (const PieceType type : kPieceTypes) {
                const Piece obstacle{color, type};
                // A queen is tried with every obstacle, and a rook or a bishop with pawns and knights.
                if (aim.piece.type == PieceType::Queen || indexOf(type) <= indexOf(PieceType::Knight)) {
                    themes.add(withArticle(aim.piece) + " behind " + withArticle(obstacle), [&](Sketch& sketch) {
                        sketch.aimThrough(sketch.king(), sketch.anyDistance(aim, 2), obstacle);
                    });
                }
            }
        }
    }
}

/// Adds an attacker from each direction in turn that still has room for one.
void surround(Sketch& sketch, std::vector<Aim> aims, int wanted) {
    sketch.random().shuffle(aims);
    for (const Aim& direction : aims) {
        const Aim aim = sketch.anyDistance(direction);
        if (Sketch trial = sketch; wanted > 0 && trial.aimAt(trial.king(), aim) != kNoSquare && !trial.spoilt()) {
            sketch.aimAt(sketch.king(), aim);
            --wanted;
        }
    }
    sketch.require(wanted == 0);
}

} // namespace

void addAttacks(Themes& themes) {
    for (const Aim& aim : trueAims(Color::White)) {
        themes.add("a check by " + withArticle(aim.piece), [&](Sketch& sketch) { sketch.aimAt(sketch.king(), aim); });
    }
    for (const Aim& aim : directions(Color::White)) {
        for (const Bitboard edge : kEdges) {
            themes.add("a check by " + withArticle(aim.piece) + " at the edge", [&](Sketch& sketch) {
                sketch.requireOn(sketch.aimAt(sketch.king(), sketch.anyDistance(aim)), edge);
            });
        }
        if (!isSlider(aim.piece.type)) {
            for (const Bitboard edge : kEdges) {
                themes.add("a check on a king at the edge", [&](Sketch& sketch) {
                    sketch.requireOn(sketch.king(), edge);
                    sketch.aimAt(sketch.king(), aim);
                });
            }
            themes.add("a check over other pieces", [&](Sketch& sketch) {
                sketch.aimAt(sketch.king(), aim);
                for (const Square square : SquaresOf(kingAttacks(sketch.king()) & ~sketch.board().occupied())) {
                    sketch.put(square, sketch.anyPiece(Color::Black));
                }
            });
        }
    }
    for (Square square = 0; square < 64; ++square) {
        themes.add("the king on " + squareName(square), [&](Sketch& sketch) {
            sketch.require(sketch.king() == square);
            sketch.aimAt(square, sketch.anyAim(Color::White));
        });
    }
    addPinnedAttackers(themes);
}

void addMisses(Themes& themes) {
    themes.add("two kings alone", [](Sketch&) {});
    for (const Aim& aim : falseAims(Color::White)) {
        themes.add(withArticle(aim.piece) + " that just misses",
                   [&](Sketch& sketch) { sketch.aimAt(sketch.king(), aim); });
    }
    for (const Aim& aim : directions(Color::White)) {
        themes.add("a black piece where a white one would give check", [&](Sketch& sketch) {
            sketch.aimAt(sketch.king(), sketch.anyDistance({{Color::Black, aim.piece.type}, aim.step}));
        });
        for (const int stride : kRowStrides) {
            themes.add("an attack that would have to cross the edge", [&](Sketch& sketch) {
                const int distance = isSlider(aim.piece.type) ? sketch.number(1, 3) : 1;
                sketch.put(walkAround(sketch.king(), aim.step, distance, stride), aim.piece);
            });
        }
    }
    for (const Step step : kLines) {
        themes.add("the white king two squares away",
                   [&](Sketch& sketch) { sketch.aimAt(sketch.king(), {{Color::White, PieceType::King}, step, 2}); });
    }
    addBlockedAttacks(themes);
}

void addManyCheckers(Themes& themes) {
    for (int count = 2; count <= 16; ++count) {
        for (int repeat = 0; repeat < (count <= 3 ? 12 : 2); ++repeat) {
            themes.add(std::to_string(count) + " checks at once",
                       [&](Sketch& sketch) { surround(sketch, directions(Color::White), count); });
        }
    }
    for (const PieceType type : kNonKings) {
        auto aims = directions(Color::White);
        std::erase_if(aims, [type](const Aim& aim) { return aim.piece.type != type; });
        for (int count = 2; count <= std::ssize(aims); ++count) {
            themes.add("several checks by pieces of one kind", [&](Sketch& sketch) { surround(sketch, aims, count); });
        }
    }
}

void addRandomBoards(Themes& themes, int count) {
    for (int index = 0; index < count; ++index) {
        themes.add("a random board", [](Sketch& sketch) {
            sketch.withWhiteKing();
            sketch.scatter(sketch.number(2, sketch.number(10, 62)), sketch.number(30, 100));
        });
    }
    for (const Color color : kColors) {
        for (const PieceType type : kNonKings) {
            themes.add("a board full of one kind of piece", [&](Sketch& sketch) {
                sketch.withWhiteKing();
                for (const Square square : SquaresOf(~sketch.board().occupied() & sketch.squaresFor(type))) {
                    sketch.put(square, {color, type});
                }
            });
        }
    }
}

} // namespace reckoner::judge::boards

// Boards that turn on whether a black piece can capture the checker or step in its way.
#include "judge/exercises/chess/themes.h"

#include <algorithm>

namespace reckoner::judge::boards {
namespace {

enum class Defence { Capture, Block };

constexpr std::array kDefences{Defence::Capture, Defence::Block};
constexpr Piece kBlackPawn{Color::Black, PieceType::Pawn};
constexpr Aim kSingleStep{kBlackPawn, {0, 1}, 1};
constexpr Aim kDoubleStep{kBlackPawn, {0, 1}, 2};

std::string nameOf(Defence defence, const Aim& aim) {
    return (defence == Defence::Capture ? "a capture by " : "a block by ") + withArticle(aim.piece);
}

/// Gives check, and returns a square on which a black piece would end it.
Square checkAnswerableBy(Sketch& sketch, Defence defence) {
    const Square checker = sketch.aimAt(sketch.king(), sketch.anyAim(Color::White));
    return defence == Defence::Capture ? checker : sketch.anyOf(sketch.path(checker, sketch.king()));
}

/// A pawn blocks by stepping, not as it attacks.
Aim asDefender(const Aim& aim, Defence defence) {
    return aim.piece.type == PieceType::Pawn && defence == Defence::Block ? kSingleStep : aim;
}

Square defend(Sketch& sketch, Square target, const Aim& aim) {
    const Square defender = sketch.aimAt(target, aim);
    sketch.allow(defender, target);
    return defender;
}

/// Puts a white piece beyond the defender, on its line from the king, and returns the squares between the two.
Bitboard putBehind(Sketch& sketch, Square defender, const Aim& pin) {
    const Square pinner = sketch.put(walk(sketch.king(), pin.step, sketch.number(2, 7)), pin.piece);
    const Bitboard line = sketch.path(pinner, sketch.king());
    sketch.requireOn(defender, line);
    return sketch.spoilt() ? 0 : line & ~bit(defender);
}

/// Puts a defender on the line of a pin, then gives a check that it could answer if it were free.
std::pair<Square, Square> defendFromLine(Sketch& sketch, const Aim& pin, const Aim& aim, Defence defence) {
    const Square defender = sketch.put(walk(sketch.king(), pin.step, sketch.number(1, 3)), aim.piece);
    const Square target = walk(defender, aim.step, -aim.distance);
    sketch.keepEmpty(sketch.path(defender, target));
    const Piece checker = sketch.anyPiece(Color::White);
    const Bitboard places = attacksOf({Color::Black, checker.type}, sketch.king(), sketch.board().occupied());
    const Square square = sketch.put(defence == Defence::Capture ? target : sketch.anyOf(places), checker);
    sketch.requireOn(square, places);
    sketch.keepEmpty(sketch.path(square, sketch.king()));
    sketch.require(defence == Defence::Capture ||
                   (target != kNoSquare && contains(sketch.path(square, sketch.king()), target)));
    return {defender, target};
}

Aim anyDefender(Sketch& sketch, PieceType type, Defence defence) {
    Aim aim = sketch.anyAim(Color::Black);
    while (aim.piece.type != type) {
        aim = sketch.anyAim(Color::Black);
    }
    return asDefender(aim, defence);
}

void addPawnDefences(Themes& themes) {
    for (int line = 0; line < 8; ++line) {
        for (const Bitboard place : {fileMask(line), rankMask(line)}) {
            for (const Aim& aim : {kSingleStep, Aim{kBlackPawn, {1, 1}}, Aim{kBlackPawn, {-1, 1}}}) {
                const Defence defence = aim.step.files == 0 ? Defence::Block : Defence::Capture;
                themes.addWithNet(nameOf(defence, aim), [&](Sketch& sketch) {
                    sketch.requireOn(defend(sketch, checkAnswerableBy(sketch, defence), aim), place);
                });
            }
        }
        themes.addWithNet("a block by a pawn's double step", [&](Sketch& sketch) {
            const Square target = makeSquare(line, 4);
            const Aim aim = sketch.pick(sliderDirections(Color::White));
            const Square checker = sketch.aimAt(sketch.king(), aim.at(sketch.number(2, 7)));
            sketch.requireOn(target, sketch.path(checker, sketch.king()));
            defend(sketch, target, kDoubleStep);
        });
        themes.addWithNet("a block by a pawn's double step", [&](Sketch& sketch) {
            sketch.requireOn(defend(sketch, checkAnswerableBy(sketch, Defence::Block), kDoubleStep), rankMask(6));
        });
    }
}

void addDefencesOfEveryCheck(Themes& themes) {
    for (const Aim& check : directions(Color::White)) {
        themes.addWithNet("the capture of " + withArticle(check.piece), [&](Sketch& sketch) {
            defend(sketch, sketch.aimAt(sketch.king(), sketch.anyDistance(check)), sketch.anyAim(Color::Black));
        });
    }
    for (const Aim& check : sliderDirections(Color::White)) {
        // Next to the king, next to the checker, and between.
        for (const auto& [distance, place] : {std::pair{2, 1}, {4, 1}, {4, 2}, {4, 3}, {7, 6}}) {
            themes.addWithNet("a block against " + withArticle(check.piece),
                              [&, far = distance, at = place](Sketch& sketch) {
                                  sketch.aimAt(sketch.king(), check.at(far));
                                  defend(sketch, walk(sketch.king(), check.step, at),
                                         asDefender(sketch.anyAim(Color::Black), Defence::Block));
                              });
        }
    }
}

void addFreeDefenders(Themes& themes) {
    for (const Aim& pin : sliderDirections(Color::White)) {
        themes.addWithNet("a defender that only looks pinned", [&](Sketch& sketch) {
            const Defence defence = sketch.pick(kDefences);
            const auto [defender, target] =
                defendFromLine(sketch, pin, asDefender(sketch.anyAim(Color::Black), defence), defence);
            if (pin.piece.type == PieceType::Queen) {
                sketch.put(sketch.anyOf(putBehind(sketch, defender, pin)), sketch.anyPiece(sketch.pick(kColors)));
            } else {
                const PieceType other = pin.piece.type == PieceType::Rook ? PieceType::Bishop : PieceType::Rook;
                sketch.keepEmpty(putBehind(sketch, defender, {{Color::White, other}, pin.step}));
            }
            sketch.allow(defender, target);
        });
    }
}

/// A working defence, with something beside it that might make a program give up early.
void addDistractions(Themes& themes) {
    for (const Aim& line : sliderDirections(Color::White)) {
        for (const Defence defence : kDefences) {
            themes.addWithNet("a pinned defender and a free one", [&](Sketch& sketch) {
                const auto [pinned, target] =
                    defendFromLine(sketch, line, asDefender(sketch.anyAim(Color::Black), defence), defence);
                sketch.keepEmpty(putBehind(sketch, pinned, line));
                defend(sketch, target, asDefender(sketch.anyAim(Color::Black), defence));
            });
        }
        themes.addWithNet("a defence against two pieces on one line", [&](Sketch& sketch) {
            const Square checker = sketch.aimAt(sketch.king(), sketch.anyDistance(line));
            sketch.aimAt(checker, sketch.anyDistance(line));
            const Defence defence = line.piece.type == PieceType::Queen ? Defence::Block : Defence::Capture;
            const Square target =
                defence == Defence::Capture ? checker : sketch.anyOf(sketch.path(checker, sketch.king()));
            defend(sketch, target, asDefender(sketch.anyAim(Color::Black), defence));
        });
    }
}

void addPins(Themes& themes) {
    for (const Defence defence : kDefences) {
        for (const Aim& pin : sliderDirections(Color::White)) {
            for (const PieceType type : kNonKings) {
                if (pin.piece.type == PieceType::Queen && isSlider(type)) {
                    continue;
                }
                themes.addWithNet(nameOf(defence, {{Color::Black, type}, {}}) + " that is pinned", [&](Sketch& sketch) {
                    const Square defender =
                        defendFromLine(sketch, pin, anyDefender(sketch, type, defence), defence).first;
                    sketch.keepEmpty(putBehind(sketch, defender, pin));
                });
            }
        }
        for (const PieceType type : kNonKings) {
            for (int repeat = 0; repeat < 2; ++repeat) {
                themes.addWithNet("a defence against one of two checks", [&](Sketch& sketch) {
                    sketch.aimAt(checkAnswerableBy(sketch, defence), anyDefender(sketch, type, defence));
                    sketch.aimAt(sketch.king(), sketch.anyAim(Color::White));
                });
            }
        }
    }
}

void addImpossiblePaths(Themes& themes) {
    for (const Aim& aim : directions(Color::Black)) {
        // Sliders share their directions with the queen, so the plainest stride is enough for each.
        for (const int stride : std::span(kRowStrides).first(isSlider(aim.piece.type) ? 1 : kRowStrides.size())) {
            themes.addWithNet("a defence that would have to cross the edge", [&](Sketch& sketch) {
                const Defence defence = aim.piece.type == PieceType::Pawn ? Defence::Capture : sketch.pick(kDefences);
                sketch.put(walkAround(checkAnswerableBy(sketch, defence), aim.step, 1, stride), aim.piece);
            });
        }
    }
    for (const Aim& aim : sliderDirections(Color::Black)) {
        themes.addWithNet("a defence through the white king", [&](Sketch& sketch) {
            const Square target = checkAnswerableBy(sketch, sketch.pick(kDefences));
            sketch.aimThrough(target, sketch.anyDistance(aim, 2), {Color::White, PieceType::King});
        });
        themes.addWithNet("a defence through the black king", [&](Sketch& sketch) {
            sketch.aimAt(sketch.king(), sketch.anyDistance(aim));
            sketch.aimAt(sketch.king(),
                         sketch.anyDistance({{Color::White, aim.piece.type}, {-aim.step.files, -aim.step.ranks}}));
        });
    }
}

void addFalsePawnMoves(Themes& themes) {
    for (int rank = 2; rank < 6; ++rank) {
        themes.addWithNet("a double step by a pawn that has left its rank", [&](Sketch& sketch) {
            sketch.requireOn(sketch.aimAt(checkAnswerableBy(sketch, Defence::Block), kDoubleStep), rankMask(rank));
        });
    }
    for (int repeat = 0; repeat < 3; ++repeat) {
        for (const Color color : kColors) {
            themes.addWithNet("a double step over another piece", [&](Sketch& sketch) {
                const Square target = checkAnswerableBy(sketch, Defence::Block);
                sketch.requireOn(sketch.aimThrough(target, kDoubleStep, sketch.anyPiece(color)), rankMask(6));
            });
        }
        themes.addWithNet("a capture by a pawn's double step", [&](Sketch& sketch) {
            sketch.requireOn(sketch.aimAt(checkAnswerableBy(sketch, Defence::Capture), kDoubleStep), rankMask(6));
        });
        themes.addWithNet("a double step up the board", [&](Sketch& sketch) {
            sketch.requireOn(sketch.aimAt(checkAnswerableBy(sketch, Defence::Block), kDoubleStep.at(-2)), rankMask(1));
        });
        for (const int side : {-1, 1}) {
            themes.addWithNet("a pawn's diagonal move to an empty square", [&](Sketch& sketch) {
                sketch.aimAt(checkAnswerableBy(sketch, Defence::Block), {kBlackPawn, {side, 1}});
            });
            themes.addWithNet("a capture en passant, which a grid never allows", [&](Sketch& sketch) {
                const Square checker = sketch.aimAt(
                    sketch.king(), {{Color::White, PieceType::Pawn}, {sketch.number(0, 1) == 0 ? -1 : 1, -1}});
                sketch.requireOn(checker, rankMask(3));
                sketch.put(walk(checker, {side, 0}, 1), kBlackPawn);
                sketch.keepEmpty(sketch.path(checker, walk(checker, {0, -1}, 3)));
            });
        }
    }
}

} // namespace

void addDefences(Themes& themes) {
    for (const Defence defence : kDefences) {
        for (const Aim& aim : trueAims(Color::Black)) {
            themes.addWithNet(nameOf(defence, aim), [&](Sketch& sketch) {
                defend(sketch, checkAnswerableBy(sketch, defence), asDefender(aim, defence));
            });
        }
    }
    for (const Aim& aim : directions(Color::Black)) {
        for (const Bitboard edge : kEdges) {
            themes.addWithNet("a defence at the edge by " + withArticle(aim.piece), [&](Sketch& sketch) {
                const Defence defence = sketch.pick(kDefences);
                const Square target = checkAnswerableBy(sketch, defence);
                const Square defender = defend(sketch, target, asDefender(sketch.anyDistance(aim), defence));
                // A move either reaches this edge or leaves it, unless it runs along it.
                sketch.require(!sketch.spoilt() && ((bit(target) | bit(defender)) & edge) != 0);
            });
        }
    }
    addPawnDefences(themes);
    addDefencesOfEveryCheck(themes);
    addFreeDefenders(themes);
    addDistractions(themes);
}

void addFalseDefences(Themes& themes) {
    for (const Defence defence : kDefences) {
        for (const Aim& aim : falseAims(Color::Black)) {
            const bool isJump = std::ranges::find(kJumps, aim.step) != kJumps.end();
            if (aim.piece.type == PieceType::Pawn ? !isJump : aim.distance == 2) {
                themes.addWithNet(nameOf(defence, aim) + " that does not move that way",
                                  [&](Sketch& sketch) { sketch.aimAt(checkAnswerableBy(sketch, defence), aim); });
            }
        }
        for (const Aim& aim : sliderDirections(Color::Black)) {
            for (const Color color : kColors) {
                themes.addWithNet(nameOf(defence, aim) + " that has a piece in its way", [&](Sketch& sketch) {
                    sketch.aimThrough(checkAnswerableBy(sketch, defence), sketch.anyDistance(aim, 2),
                                      sketch.anyPiece(color));
                });
            }
        }
    }
    for (const Aim& check : sliderDirections(Color::White)) {
        themes.addWithNet("a block beyond the ends of the check", [&](Sketch& sketch) {
            const Aim aim = sketch.anyDistance(check);
            sketch.aimAt(sketch.king(), aim);
            const Square beyond = walk(sketch.king(), aim.step, sketch.number(0, 1) == 0 ? -1 : aim.distance + 1);
            sketch.aimAt(beyond, asDefender(sketch.anyAim(Color::Black), Defence::Block));
        });
    }
    for (const Step jump : kJumps) {
        themes.addWithNet("a block against a knight", [&](Sketch& sketch) {
            const Square knight = sketch.aimAt(sketch.king(), {{Color::White, PieceType::Knight}, jump});
            const Bitboard passed = sketch.spoilt() ? 0 : kingAttacks(knight) & kingAttacks(sketch.king());
            for (const Square square : SquaresOf(passed)) {
                sketch.aimAt(square, asDefender(sketch.anyAim(Color::Black), Defence::Block));
            }
        });
    }
    addImpossiblePaths(themes);
    addPins(themes);
    addFalsePawnMoves(themes);
}

} // namespace reckoner::judge::boards

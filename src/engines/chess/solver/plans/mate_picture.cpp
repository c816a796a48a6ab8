#include "engines/chess/solver/plans/mate_picture.h"

#include "engines/chess/solver/search/tactics.h"

#include <span>

namespace reckoner::chess::solver {

PictureCompleter::PictureCompleter(Worker& worker, const Victim& victim) : worker_(worker), victim_(victim) {
    const Position& position = victim.position;
    const Board& board = position.board();
    const Bitboard men = victim.men;
    Bitboard standing = men;
    if (position.enPassant() != kNoSquare && position.turn() != victim.color) {
        standing &= ~advanced(victim.color, bit(position.enPassant()));
    }
    start_ = {.maters = 0,
              .men = standing,
              .atHome = standing,
              .available = men,
              .paidFor = 0,
              .pawns = board.pieces(victim.color, PieceType::Pawn),
              .knights = board.pieces(victim.color, PieceType::Knight),
              .diagonals = men & board.diagonalSliders(),
              .straights = men & board.straightSliders(),
              .walkers = 0,
              .steps = 0,
              .moves = victim.moves,
              .captures = 0};
}

std::optional<UsefulMoves> PictureCompleter::movesTowardsMate(const MatePicture& picture) {
    picture_ = &picture;
    const auto& men = picture.men;
    diagonals_ = men[indexOf(PieceType::Bishop)] | men[indexOf(PieceType::Queen)];
    straights_ = men[indexOf(PieceType::Rook)] | men[indexOf(PieceType::Queen)];
    materKing_ = firstSquare(men[indexOf(PieceType::King)]);
    const Bitboard maters =
        diagonals_ | straights_ | men[indexOf(PieceType::Pawn)] | men[indexOf(PieceType::Knight)] | bit(materKing_);
    Sketch sketch = start_;
    sketch.maters = maters & ~bit(picture.king);
    sketch.men &= ~maters;
    sketch.atHome &= ~maters;
    sketch.moves -= victim_.kingMoves(picture.king);
    sketch.captures = picture.captures;
    checkers_ = picture.movers;
    for (const Square slider : SquaresOf(slidersFacing(sketch, picture.king) & ~checkers_)) {
        checkers_ |= (between(slider, picture.king) & (picture.left | picture.enPassant)) != 0 ? bit(slider) : 0;
    }
    useful_.reset();
    picture.prey == 0 ? complete(sketch) : feedPawn(sketch);
    return useful_;
}

bool PictureCompleter::feedPawn(const Sketch& sketch) {
    for (const Square man : SquaresOf(sketch.available)) {
        const int moves = victim_.movesTo(man, picture_->prey, sketch.moves);
        Sketch next = sketch;
        next.men &= ~bit(man);
        next.atHome &= ~bit(man);
        next.available &= ~bit(man);
        next.moves -= moves;
        if (moves > 0) {
            next.walkers = bit(man);
            next.steps = moves == 1 ? picture_->prey : kAllSquares;
        }
        if (next.moves >= 0 && complete(next)) {
            return true;
        }
    }
    return false;
}

/// With no move to spare, the next move must be one of those that this sketch, or another, has counted.
bool PictureCompleter::accept(const Sketch& sketch) {
    if (sketch.moves > 0 || victim_.mayCastle || victim_.position.turn() != victim_.color) {
        useful_ = kAnyMove;
        return true;
    }
    UsefulMoves useful = useful_.value_or(victim_.kingSteps(picture_->king));
    useful.free |= sketch.paidFor & sketch.available;
    useful.from |= sketch.walkers;
    useful.to |= sketch.steps;
    useful_ = useful;
    return false;
}

/// Never leaves out an available man that has the time to go to the square.
Bitboard PictureCompleter::menNear(const Sketch& sketch, Square square) const {
    Bitboard near = sketch.paidFor | (victim_.mayCastle ? start_.straights : 0);
    for (const PieceType type : std::span(kPieceTypes).first(5)) {
        near |= victim_.position.board().pieces(type) &
                victim_.journeys.origins({victim_.color, type}, square, sketch.moves);
    }
    return near & sketch.available;
}

Bitboard PictureCompleter::slidersFacing(const Sketch& sketch, Square square) const {
    return sketch.maters & ((bishopRays(square) & diagonals_) | (rookRays(square) & straights_));
}

/// For each of the sliders that only untouched men keep from the square, one of those men.
Bitboard PictureCompleter::lineOpeners(const Sketch& sketch, Square square, Bitboard sliders) const {
    Bitboard openers = 0;
    for (const Square slider : SquaresOf(sliders)) {
        const Bitboard blockers = between(slider, square) & sketch.men;
        openers |= (blockers & ~sketch.atHome) == 0 ? blockers & (0 - blockers) : 0;
    }
    return openers;
}

bool PictureCompleter::complete(const Sketch& sketch) {
    worker_.tick();
    const Square king = picture_->king;
    if (contains(sketch.men, king)) {
        return byRemoving(sketch, bit(king));
    }
    const Color mater = opposite(victim_.color);
    const Bitboard pawns = picture_->men[indexOf(PieceType::Pawn)] & sketch.maters;
    const Bitboard knights = picture_->men[indexOf(PieceType::Knight)] & sketch.maters;
    const Bitboard checkers =
        checkers_ & sketch.maters &
        ((pawnAttacks(victim_.color, king) & pawns) | (knightAttacks(king) & knights) |
         (bishopAttacks(king, sketch.men) & diagonals_) | (rookAttacks(king, sketch.men) & straights_));
    if (checkers == 0) {
        return byRemoving(sketch, lineOpeners(sketch, king, slidersFacing(sketch, king) & checkers_));
    }
    Bitboard guarded = pawnSetAttacks(mater, pawns) | kingAttacks(materKing_);
    for (const Square square : SquaresOf(knights)) {
        guarded |= knightAttacks(square);
    }
    for (const Square square : SquaresOf(diagonals_ & sketch.maters)) {
        guarded |= bishopAttacks(square, sketch.men);
    }
    for (const Square square : SquaresOf(straights_ & sketch.maters)) {
        guarded |= rookAttacks(square, sketch.men);
    }
    const Bitboard flights = kingAttacks(king) & ~guarded & ~sketch.men;
    return flights != 0 ? mendFlights(sketch, flights) : mendThreats(sketch, checkers);
}

bool PictureCompleter::mendFlights(const Sketch& sketch, Bitboard flights) {
    // The flights that only a block can close have the fewest remedies, and the remotest of them fewest of all.
    Bitboard toBlock = 0;
    for (const Square flight : SquaresOf(flights)) {
        toBlock |= slidersFacing(sketch, flight) == 0 ? bit(flight) : 0;
    }
    if (toBlock == 0) {
        const Square flight = firstSquare(flights);
        return byRemoving(sketch, lineOpeners(sketch, flight, slidersFacing(sketch, flight))) ||
               byPlacing(sketch, flight);
    }
    if (!victim_.mayFill(toBlock, sketch.moves + countSquares(sketch.paidFor & sketch.available))) {
        return false;
    }
    const Bitboard remote = toBlock & ~victim_.reach[1];
    return byPlacing(sketch, firstSquare(remote != 0 ? remote : toBlock));
}

/// The victim's men that can go to a square; a pawn can if it stands on one of `pawnSquares`.
Bitboard PictureCompleter::attackersOf(const Sketch& sketch, Square square, Bitboard pawnSquares) const {
    const Bitboard occupied = sketch.men | sketch.maters | bit(picture_->king);
    return sketch.men &
           ((pawnSquares & sketch.pawns) | (knightAttacks(square) & sketch.knights) |
            (bishopAttacks(square, occupied) & sketch.diagonals) | (rookAttacks(square, occupied) & sketch.straights));
}

/// The untouched men whose leaving might let one of the sliders pin `man`; nothing if it is pinned already.
std::optional<Bitboard> PictureCompleter::pinOpeners(const Sketch& sketch, Square man, Bitboard sliders) const {
    Bitboard openers = 0;
    for (const Square pinner : SquaresOf(sliders & lineThrough(picture_->king, man))) {
        const Bitboard blockers = between(picture_->king, pinner) & sketch.men;
        if (blockers == bit(man)) {
            return std::nullopt;
        }
        openers |= contains(blockers, man) ? blockers & sketch.atHome : 0;
    }
    return openers;
}

/// Mends a move that must not be possible: the capture of the mating king, or a parry.
bool PictureCompleter::mendThreats(const Sketch& sketch, Bitboard checkers) {
    const Square king = picture_->king;
    const Color mater = opposite(victim_.color);
    Bitboard removable = 0;
    Bitboard path = 0;
    int fewest = Journeys::kNever;
    const auto consider = [&](Square man, Square target, Bitboard others) {
        const Bitboard gaps = between(man, target);
        const int remedies = 3 * countSquares(gaps) + countSquares(others | (bit(man) & sketch.atHome));
        if (remedies < fewest) {
            fewest = remedies;
            removable = others | (bit(man) & sketch.atHome);
            path = gaps;
        }
    };
    for (const Square man : SquaresOf(attackersOf(sketch, materKing_, pawnAttacks(mater, materKing_)))) {
        consider(man, materKing_, 0);
    }
    if (!hasSeveral(checkers)) {
        const Square checker = firstSquare(checkers);
        const Bitboard facing = slidersFacing(sketch, king) & ~checkers;
        const Bitboard secondChecks = lineOpeners(sketch, king, facing & checkers_);
        for (const Square target : SquaresOf((between(checker, king) & ~sketch.maters) | checkers)) {
            const Bitboard pawnSquares = target == checker ? pawnAttacks(mater, target) : advanced(mater, bit(target));
            for (const Square man : SquaresOf(attackersOf(sketch, target, pawnSquares))) {
                if (const std::optional<Bitboard> openers = pinOpeners(sketch, man, facing)) {
                    consider(man, target, secondChecks | *openers);
                }
            }
        }
    }
    if (fewest == Journeys::kNever) {
        return accept(sketch);
    }
    if (byRemoving(sketch, removable)) {
        return true;
    }
    for (const Square gap : SquaresOf(path)) {
        if (byPlacing(sketch, gap)) {
            return true;
        }
    }
    return false;
}

/// Tries taking away each of some untouched men, by a capture or by a move of its own.
bool PictureCompleter::byRemoving(const Sketch& sketch, Bitboard men) {
    for (const Square square : SquaresOf(men)) {
        Sketch next = sketch;
        next.men &= ~bit(square);
        next.atHome &= ~bit(square);
        if (sketch.captures > 0 && contains(picture_->passed, square)) {
            Sketch captured = next;
            --captured.captures;
            captured.available &= ~bit(square);
            if (complete(captured)) {
                return true;
            }
        }
        const int cost = 1 - victim_.headStart(square);
        next.moves -= cost;
        next.paidFor |= cost == 0 ? 0 : bit(square);
        if (next.moves >= 0 && complete(next)) {
            return true;
        }
    }
    return false;
}

/// Tries bringing each of the available men to an empty square.
bool PictureCompleter::byPlacing(const Sketch& sketch, Square square) {
    for (const Square from : SquaresOf(menNear(sketch, square))) {
        const Piece piece = victim_.pieceOn(from);
        const auto movesAs = [&](Becomes becomes) {
            return victim_.journeys.moves(piece, from, square, becomes, victim_.position.castling());
        };
        const int unchanged = movesAs(Becomes::Itself);
        const int moves = piece.type == PieceType::Pawn
                              ? std::min({unchanged, movesAs(Becomes::Queen), movesAs(Becomes::Knight)})
                              : unchanged;
        const int left = sketch.moves - std::max(moves - (contains(sketch.paidFor, from) ? 1 : 0), 0);
        if (left < 0) {
            continue;
        }
        const Bitboard vacated = bit(from) & sketch.atHome;
        const auto placed = [&](Bitboard men, bool isOne) { return (men & ~bit(square)) | (isOne ? bit(square) : 0); };
        // A pawn that has time to promote may have become anything, so it is taken to do nothing but block.
        const bool staysPawn = piece.type == PieceType::Pawn && moves == unchanged &&
                               std::min(movesAs(Becomes::Queen), movesAs(Becomes::Knight)) > sketch.moves + 1;
        // A pawn's first step may be its promotion.
        const Bitboard steps = moves > 1 && piece.type == PieceType::Pawn
                                   ? victim_.journeys.within(piece, from, 1)
                                   : victim_.journeys.origins(piece, square, std::max(moves - 1, 0)) &
                                         victim_.journeys.within(piece, from, 1);
        const Sketch next{.maters = sketch.maters & ~bit(square),
                          .men = (sketch.men & ~vacated) | bit(square),
                          .atHome = sketch.atHome & ~vacated,
                          .available = sketch.available & ~bit(from),
                          .paidFor = sketch.paidFor,
                          .pawns = placed(sketch.pawns, staysPawn),
                          .knights = placed(sketch.knights, contains(start_.knights, from)),
                          .diagonals = placed(sketch.diagonals, contains(start_.diagonals, from)),
                          .straights = placed(sketch.straights, contains(start_.straights, from)),
                          .walkers = sketch.walkers | bit(from),
                          .steps = sketch.steps | steps,
                          .moves = left,
                          .captures = sketch.captures};
        if (complete(next)) {
            return true;
        }
    }
    return false;
}

} // namespace reckoner::chess::solver

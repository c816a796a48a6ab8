#include "engines/chess/solver/plans/mating_plans.h"

#include "engines/chess/solver/search/tactics.h"

namespace reckoner::chess::solver {
namespace {

/// Sets the square of the mate, and leaves as checkers the men that moved or that another can have uncovered.
MatePicture aimedAt(MatePicture picture, Square king, Bitboard visited) {
    const auto& men = picture.men;
    const Bitboard queens = men[indexOf(PieceType::Queen)];
    const Bitboard facing = (bishopRays(king) & (men[indexOf(PieceType::Bishop)] | queens)) |
                            (rookRays(king) & (men[indexOf(PieceType::Rook)] | queens));
    for (const Square slider : SquaresOf(facing & ~picture.checkers)) {
        picture.checkers |= (between(slider, king) & visited) != 0 ? bit(slider) : 0;
    }
    picture.king = king;
    return picture;
}

} // namespace

class MatingPlans::Drafter {
public:
    Drafter(MatingPlans& plans, Worker& worker, const Position& position, MovesLeft left, std::size_t most)
        : plans_(plans), worker_(worker), completer_(worker, position, opposite(plans.mater_), left.victim),
          rights_(position.castling()), moves_(left.mater), most_(most) {
        for (std::size_t index = 0; index < plans.count_; ++index) {
            const Man& man = plans.men_[index];
            plan_.posts[index] = man.post;
            kingIndex_ = man.type == PieceType::King ? index : kingIndex_;
            listChoices(man, choices_[index]);
        }
    }

    bool run(std::size_t part, std::size_t parts) {
        part_ = part;
        parts_ = parts;
        if (part == 0) {
            examine();
        }
        return moveOneMore(0, moves_, true);
    }

private:
    struct Choice {
        Post post;
        int moves;
    };

    void listChoices(const Man& man, std::vector<Choice>& choices) const {
        for (const Becomes becomes : kBecomings) {
            for (const Square square : SquaresOf(kAllSquares)) {
                const Post post(square, becomes);
                if (const int moves = plans_.movesTo(man, post, rights_); moves <= moves_ && post != man.post) {
                    choices.push_back({post, moves});
                }
            }
        }
        std::ranges::sort(choices, {}, &Choice::moves);
    }

    bool moveOneMore(std::size_t firstMan, int movesLeft, bool isFirst) {
        for (std::size_t index = firstMan; index < plans_.count_; ++index) {
            for (const Choice& choice : choices_[index]) {
                if (choice.moves > movesLeft) {
                    break;
                }
                if (isFirst && turn_++ % parts_ != part_) {
                    continue;
                }
                plan_.posts[index] = choice.post;
                examine();
                const bool isLast = choice.moves == movesLeft && rights_ == 0;
                if (plans_.size() > most_ || (!isLast && !moveOneMore(index + 1, movesLeft - choice.moves, false))) {
                    return false;
                }
            }
            plan_.posts[index] = plans_.men_[index].post;
        }
        return true;
    }

    void examine() {
        worker_.tick();
        Bitboard guarded = 0;
        Bitboard checked = 0;
        for (std::size_t index = 0; index < plans_.count_; ++index) {
            const Post post = plan_.posts[index];
            const Bitboard rays =
                raysOf(plans_.mater_, typeAfter(plans_.men_[index].type, post.becomes()))[post.square()];
            guarded |= rays;
            checked |= index == kingIndex_ ? 0 : rays;
        }
        const Square ownKing = plan_.posts[kingIndex_].square();
        std::optional<Outline> outline;
        for (const Square king :
             SquaresOf(checked & completer_.kingSquares() & ~kingAttacks(ownKing) & ~bit(ownKing))) {
            if (!completer_.canBlockFlights(king, guarded)) {
                continue;
            }
            if (!outline) {
                outline = plans_.outlineOf(plan_, moves_, rights_);
            }
            if (completer_.canComplete(aimedAt(outline->picture, king, outline->visited))) {
                plan_.king = static_cast<std::uint8_t>(king);
                plans_.plans_.push_back(plan_);
            }
        }
    }

    MatingPlans& plans_;
    Worker& worker_;
    PictureCompleter completer_;
    CastlingRights rights_;
    int moves_;
    std::size_t most_;
    std::size_t part_ = 0;
    std::size_t parts_ = 1;
    std::size_t turn_ = 0;
    std::size_t kingIndex_ = 0;
    MatingPlan plan_{};
    std::array<std::vector<Choice>, kMostPlannedMen> choices_;
};

MatingPlans::MatingPlans(const Position& position, Color mater) : mater_(mater) {
    for (const Square square : SquaresOf(position.board().pieces(mater))) {
        men_[count_++] = {position.board().typeAt(square), Post(square, Becomes::Itself), false};
    }
}

bool MatingPlans::draft(Worker& worker, const Position& position, MovesLeft left, std::size_t most, std::size_t part,
                        std::size_t parts) {
    return Drafter(*this, worker, position, left, most).run(part, parts);
}

void MatingPlans::append(const MatingPlans& other) {
    plans_.insert(plans_.end(), other.plans_.begin(), other.plans_.end());
}

MatingPlans MatingPlans::after(Worker& worker, const Position& position, Move move, const Position& reached,
                               MovesLeft left) const {
    MatingPlans next;
    next.mater_ = mater_;
    next.count_ = count_;
    next.men_ = men_;
    next.follow(position, move);
    PictureCompleter completer(worker, reached, opposite(mater_), left.victim);
    for (const MatingPlan& plan : plans_) {
        worker.tick();
        if (!contains(completer.kingSquares(), plan.king)) {
            continue;
        }
        const std::optional<Outline> outline = next.outlineOf(plan, left.mater, reached.castling());
        if (outline && completer.canComplete(aimedAt(outline->picture, plan.king, outline->visited))) {
            next.plans_.push_back(plan);
        }
    }
    return next;
}

void MatingPlans::follow(const Position& position, Move move) {
    const Square taken = move.kind() == MoveKind::EnPassant ? enPassantVictim(move) : move.to();
    const Castling& castling = castlingOf(position.turn(), move.to() > move.from());
    for (Man& man : std::span(men_).first(count_)) {
        if (man.captured) {
            continue;
        }
        if (man.post.square() == taken) {
            man.captured = true;
        } else if (man.post.square() == move.from() && move.kind() == MoveKind::Promotion) {
            man.post = Post(move.to(), move.promotion() == PieceType::Knight ? Becomes::Knight : Becomes::Queen);
            man.type = typeAfter(man.type, man.post.becomes());
        } else if (man.post.square() == move.from()) {
            man.post = Post(move.to(), man.post.becomes());
        } else if (move.kind() == MoveKind::Castling && man.post.square() == castling.rookFrom) {
            man.post = Post(castling.rookTo, man.post.becomes());
        }
    }
}

int MatingPlans::movesTo(const Man& man, Post post, CastlingRights rights) const {
    if (post == man.post) {
        return 0;
    }
    if (man.captured || (man.type != PieceType::Pawn && post.becomes() != man.post.becomes())) {
        return Journeys::kNever;
    }
    return journeys_->moves(pieceOf(man), man.post.square(), post.square(), post.becomes(), rights);
}

std::optional<MatingPlans::Outline> MatingPlans::outlineOf(const MatingPlan& plan, int moves,
                                                           CastlingRights rights) const {
    std::array<int, kMostPlannedMen> needs;
    int spare = moves;
    for (std::size_t index = 0; index < count_; ++index) {
        needs[index] = movesTo(men_[index], plan.posts[index], rights);
        spare -= needs[index];
    }
    if (spare < 0) {
        return std::nullopt;
    }
    Outline outline{{.captures = moves}, 0};
    MatePicture& picture = outline.picture;
    for (std::size_t index = 0; index < count_; ++index) {
        const Man& man = men_[index];
        const Post post = plan.posts[index];
        if (man.captured) {
            continue;
        }
        picture.men[indexOf(typeAfter(man.type, post.becomes()))] |= bit(post.square());
        // A man that ends where it is needs two spare moves to have gone anywhere, and a pawn cannot come back.
        const bool mayCastle = (rights & ~kRightsKept[man.post.square()]) != 0;
        if (post == man.post && ((spare < 2 && !mayCastle) || man.type == PieceType::Pawn)) {
            continue;
        }
        picture.checkers |= bit(post.square());
        picture.captures -= needs[index] > 0 ? 1 : 0;
        const Bitboard stops = stopsOnTheWay(man, post, needs[index] + spare, rights);
        const Bitboard visited = stops | bit(man.post.square());
        const Bitboard passing = man.type == PieceType::Pawn ? visited & rankMask(relativeRank(mater_, 4)) : 0;
        picture.passed |= stops;
        outline.visited |= visited | westOf(passing) | eastOf(passing);
    }
    return outline;
}

Bitboard MatingPlans::stopsOnTheWay(const Man& man, Post post, int moves, CastlingRights rights) const {
    if ((rights & ~kRightsKept[man.post.square()]) != 0) {
        return kAllSquares;
    }
    Bitboard stops = 0;
    for (int made = 1; made < moves; ++made) {
        const Bitboard inTime =
            man.type == PieceType::Pawn ? kAllSquares : journeys_->within(pieceOf(man), post.square(), moves - made);
        stops |= journeys_->within(pieceOf(man), man.post.square(), made) & inTime;
    }
    return stops;
}

} // namespace reckoner::chess::solver

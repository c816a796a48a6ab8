#include "engines/chess/solver/plans/mating_plans.h"

#include "engines/chess/solver/plans/mate_picture.h"
#include "engines/chess/solver/plans/stalemate_picture.h"
#include "engines/chess/solver/search/tactics.h"

namespace reckoner::chess::solver {

/// Adds to some plans those that may come about from one position.
class MatingPlans::Examiner {
public:
    Examiner(MatingPlans& plans, Worker& worker, const Position& position, MovesLeft left)
        : plans_(plans), victim_(position, opposite(plans.mater_), left.victim), completer_(worker, victim_) {}

    const Victim& victim() const { return victim_; }

    void examine(const MatingPlan& plan, MatePicture& picture) {
        picture.king = plan.king;
        const std::optional<UsefulMoves> useful =
            plans_.aim_ == Aim::Mate ? completer_.movesTowardsMate(picture) : movesTowardsStalemate(victim_, picture);
        if (useful) {
            const Position& position = victim_.position;
            const bool isVictims = position.turn() == victim_.color;
            plans_.plans_.push_back(
                {plan.posts, plan.king,
                 isVictims ? *useful : plans_.matersMoves(plan, picture.moves, position.castling())});
        }
    }

private:
    MatingPlans& plans_;
    Victim victim_;
    PictureCompleter completer_;
};

class MatingPlans::Drafter {
public:
    Drafter(MatingPlans& plans, Worker& worker, const Position& position, MovesLeft left, std::size_t most)
        : plans_(plans), worker_(worker), examiner_(plans, worker, position, left), rights_(position.castling()),
          moves_(left.mater), most_(most) {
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
        const Victim& victim = examiner_.victim();
        const Bitboard aimedAt = plans_.aim_ == Aim::Mate ? checked : kAllSquares;
        std::optional<MatePicture> picture;
        for (const Square king : SquaresOf(aimedAt & victim.kingSquares & ~kingAttacks(ownKing) & ~bit(ownKing))) {
            if (!victim.mayFill(kingAttacks(king) & ~guarded, victim.moves - victim.kingMoves(king))) {
                continue;
            }
            if (!picture) {
                picture = plans_.pictureOf(plan_, moves_, rights_);
            }
            plan_.king = static_cast<std::uint8_t>(king);
            examiner_.examine(plan_, *picture);
        }
    }

    MatingPlans& plans_;
    Worker& worker_;
    Examiner examiner_;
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

MatingPlans::MatingPlans(const Position& position, Color mater, Aim aim) : mater_(mater), aim_(aim) {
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

std::size_t MatingPlans::servedBy(Move move) const {
    return std::ranges::count_if(plans_, [move](const MatingPlan& plan) { return plan.next.has(move); });
}

MatingPlans MatingPlans::after(Worker& worker, const Position& position, Move move, const Position& reached,
                               MovesLeft left) const {
    MatingPlans next;
    next.mater_ = mater_;
    next.aim_ = aim_;
    next.count_ = count_;
    next.men_ = men_;
    next.follow(position, move);
    Examiner examiner(next, worker, reached, left);
    for (const MatingPlan& plan : plans_) {
        if (!plan.next.has(move) || examiner.victim().kingMoves(plan.king) > left.victim) {
            continue;
        }
        worker.tick();
        if (std::optional<MatePicture> picture = next.pictureOf(plan, left.mater, reached.castling())) {
            examiner.examine(plan, *picture);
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

UsefulMoves MatingPlans::matersMoves(const MatingPlan& plan, int moves, CastlingRights rights) const {
    UsefulMoves useful;
    for (std::size_t index = 0; index < count_; ++index) {
        const Man& man = men_[index];
        const Post post = plan.posts[index];
        if (man.type == PieceType::King && (rights & ~kRightsKept[man.post.square()]) != 0) {
            return kAnyMove;
        }
        if (const int needs = movesTo(man, post, rights); needs > 0) {
            moves -= needs;
            useful.from |= bit(man.post.square());
            const Bitboard steps = journeys_->within(pieceOf(man), man.post.square(), 1);
            const bool promotes = man.post.becomes() != post.becomes();
            useful.to |= promotes ? steps : steps & journeys_->origins(pieceOf(man), post.square(), needs - 1);
        }
    }
    return moves > 0 ? kAnyMove : useful;
}

std::optional<MatePicture> MatingPlans::pictureOf(const MatingPlan& plan, int moves, CastlingRights rights) const {
    std::array<int, kMostPlannedMen> needs;
    int spare = moves;
    for (std::size_t index = 0; index < count_; ++index) {
        needs[index] = movesTo(men_[index], plan.posts[index], rights);
        spare -= needs[index];
    }
    if (spare < 0) {
        return std::nullopt;
    }
    MatePicture picture{.captures = moves, .moves = moves};
    for (std::size_t index = 0; index < count_; ++index) {
        const Man& man = men_[index];
        const Post post = plan.posts[index];
        if (man.captured) {
            continue;
        }
        picture.men[indexOf(typeAfter(man.type, post.becomes()))] |= bit(post.square());
        picture.promoted |= post.becomes() == Becomes::Queen ? bit(post.square()) : 0;
        // A man that ends where it is needs two spare moves to have gone anywhere, and a pawn cannot come back.
        const bool mayCastle = (rights & ~kRightsKept[man.post.square()]) != 0;
        if (post == man.post && ((spare < 2 && !mayCastle) || man.type == PieceType::Pawn)) {
            continue;
        }
        picture.captures -= needs[index] > 0 ? 1 : 0;
        addJourney(picture, man, post, needs[index] + spare, rights);
    }
    return picture;
}

void MatingPlans::addJourney(MatePicture& picture, const Man& man, Post post, int moves, CastlingRights rights) const {
    const Square from = man.post.square();
    const Bitboard stops = stopsOnTheWay(man, post, moves, rights);
    picture.movers |= bit(post.square());
    picture.passed |= stops;
    picture.left |= stops | bit(from);
    if (man.type != PieceType::Pawn) {
        return;
    }
    const Bitboard passing = (stops | bit(from)) & rankMask(relativeRank(mater_, 4));
    const Bitboard enPassant = westOf(passing) | eastOf(passing);
    picture.enPassant |= enPassant;
    if (post.becomes() == Becomes::Itself && fileOf(post.square()) != fileOf(from)) {
        picture.prey = (stops | bit(post.square()) | enPassant) & fileMask(fileOf(post.square()));
    }
}

Bitboard MatingPlans::stopsOnTheWay(const Man& man, Post post, int moves, CastlingRights rights) const {
    if ((rights & ~kRightsKept[man.post.square()]) != 0) {
        return kAllSquares;
    }
    Bitboard stops = 0;
    for (int made = 1; made < moves; ++made) {
        const Bitboard inTime = man.post.becomes() != post.becomes()
                                    ? kAllSquares
                                    : journeys_->origins(pieceOf(man), post.square(), moves - made);
        stops |= journeys_->within(pieceOf(man), man.post.square(), made) & inTime;
    }
    return stops;
}

} // namespace reckoner::chess::solver

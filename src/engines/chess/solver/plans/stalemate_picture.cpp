#include "engines/chess/solver/plans/stalemate_picture.h"

#include "engines/chess/solver/search/tactics.h"

#include <utility>

namespace reckoner::chess::solver {
namespace {

constexpr std::array kOfficers{PieceType::Knight, PieceType::Bishop, PieceType::Rook, PieceType::Queen};

/// Where an officer of that type is one step from some of the squares.
Bitboard stepsFrom(PieceType type, Bitboard squares) {
    const Bitboard beside = westOf(squares) | eastOf(squares);
    const Bitboard diagonal = beside << 8U | beside >> 8U;
    const Bitboard straight = beside | squares << 8U | squares >> 8U;
    if (type == PieceType::Knight) {
        const Bitboard twoAside = westOf(westOf(squares)) | eastOf(eastOf(squares));
        return beside << 16U | beside >> 16U | twoAside << 8U | twoAside >> 8U;
    }
    return (type == PieceType::Rook ? 0 : diagonal) | (type == PieceType::Bishop ? 0 : straight);
}

/// By an officer's type and a number of men, the squares where so many are enough to wall it in.
const auto kNooks = [] {
    std::array<std::array<Bitboard, 9>, 6> nooks{};
    for (const PieceType type : kOfficers) {
        for (const Square square : SquaresOf(kAllSquares)) {
            for (int men = countSquares(stepsFrom(type, bit(square))); men <= 8; ++men) {
                nooks[indexOf(type)][men] |= bit(square);
            }
        }
    }
    return nooks;
}();

class StalemateSketch {
public:
    StalemateSketch(const Victim& victim, const MatePicture& picture)
        : victim_(victim), picture_(picture), king_(picture.king), moves_(victim.moves - victim.kingMoves(king_)) {}

    std::optional<UsefulMoves> usefulMoves() {
        surveyMaters();
        const Bitboard flights = kingAttacks(king_) & ~guarded_;
        if (!victim_.mayFill(flights, moves_) || countSquares(flights) > countSquares(victim_.men)) {
            return std::nullopt;
        }
        const Bitboard rests = findRests();
        return (flights & ~rests) != 0 ? std::nullopt : chargeMen(flights);
    }

private:
    /// A man that would check can only have been captured, and so does nothing.
    void surveyMaters() {
        const Color mater = opposite(victim_.color);
        const Bitboard kings = bit(king_) | picture_.men[indexOf(PieceType::King)];
        for (const Bitboard men : picture_.men) {
            maters_ |= men;
        }
        const Bitboard shields = maters_ | (moves_ < 4 ? victim_.reach[moves_] : kAllSquares);
        for (const PieceType type : kPieceTypes) {
            for (const Square square : SquaresOf(picture_.men[indexOf(type)] & ~bit(king_))) {
                const Bitboard attacks = attacksOf({mater, type}, square, kings);
                const Bitboard line = contains(attacks, king_) ? between(square, king_) : 0;
                const bool checks = contains(attacks, king_) && (line & shields) == 0;
                guarded_ |= checks && !contains(picture_.promoted, square) ? 0 : attacks;
                pins_ |= line;
            }
        }
    }

    Bitboard reachOf(Square man, Becomes becomes, int moves) const {
        return victim_.journeys.within(victim_.pieceOn(man), man, moves + victim_.headStart(man), becomes);
    }

    /// Starts from all that the men can reach, and drops the squares where a man would have a move until none is left.
    Bitboard findRests() {
        for (const Square man : SquaresOf(victim_.men)) {
            const PieceType type = victim_.pieceOn(man).type;
            rests_[indexOf(type)] |= reachOf(man, Becomes::Itself, moves_);
            if (type == PieceType::Pawn) {
                rests_[indexOf(PieceType::Knight)] |= reachOf(man, Becomes::Knight, moves_);
                for (const PieceType slider : {PieceType::Bishop, PieceType::Rook, PieceType::Queen}) {
                    rests_[indexOf(slider)] |= reachOf(man, Becomes::Queen, moves_);
                }
            }
        }
        const Bitboard lastRank = rankMask(relativeRank(victim_.color, 7));
        const Bitboard stranded = victim_.men & victim_.position.board().pieces(PieceType::Pawn) & lastRank;
        // A man that can slide along its pin can take the pinner.
        const std::array<Bitboard, 5> pinned{pins_, pins_, pins_ & rookRays(king_), pins_ & bishopRays(king_), 0};
        const int others = std::min(countSquares(victim_.men), 8);
        for (Bitboard all = ~bit(king_);;) {
            const Bitboard own = all | bit(king_);
            Bitboard left = rests_[0] &=
                ((pins_ | advanced(opposite(victim_.color), own | maters_)) & ~lastRank & all) | stranded;
            for (const PieceType type : kOfficers) {
                const Bitboard walledIn = kNooks[indexOf(type)][others] & ~stepsFrom(type, ~own);
                left |= rests_[indexOf(type)] &= (pinned[indexOf(type)] | walledIn) & all;
            }
            if (left == std::exchange(all, left)) {
                return all;
            }
        }
    }

    int movesToRest(Square man) const {
        const PieceType type = victim_.pieceOn(man).type;
        const Bitboard sliders =
            rests_[indexOf(PieceType::Bishop)] | rests_[indexOf(PieceType::Rook)] | rests_[indexOf(PieceType::Queen)];
        for (int moves = 0; moves <= moves_; ++moves) {
            Bitboard found = reachOf(man, Becomes::Itself, moves) & rests_[indexOf(type)];
            if (type == PieceType::Pawn) {
                found |= (reachOf(man, Becomes::Queen, moves) & sliders) |
                         (reachOf(man, Becomes::Knight, moves) & rests_[indexOf(PieceType::Knight)]);
            }
            if (found != 0) {
                return moves;
            }
        }
        return Journeys::kNever;
    }

    /// The captures go to the men that they save most moves.
    std::optional<UsefulMoves> chargeMen(Bitboard flights) const {
        const Bitboard perils = picture_.passed | picture_.movers | picture_.enPassant;
        std::array<int, 64> savings;
        std::size_t count = 0;
        int spare = moves_;
        UsefulMoves useful = victim_.kingSteps(king_);
        for (const Square man : SquaresOf(victim_.men)) {
            const int resting = movesToRest(man);
            const int falling = victim_.movesTo(man, perils, std::min(resting, moves_));
            spare -= resting;
            savings[count++] = std::max(resting - falling, 0);
            useful.free |= (resting > 0 && resting <= moves_) || (falling > 0 && falling <= moves_) ? bit(man) : 0;
        }
        const int captures = std::min(picture_.moves, static_cast<int>(count) - countSquares(flights));
        for (int capture = 0; capture < captures; ++capture) {
            spare += std::exchange(*std::max_element(savings.begin(), savings.begin() + count), 0);
        }
        if (spare < 0) {
            return std::nullopt;
        }
        return spare > 0 || victim_.mayCastle ? kAnyMove : useful;
    }

    const Victim& victim_;
    const MatePicture& picture_;
    Square king_;
    int moves_; ///< For the men other than the king.
    Bitboard maters_ = 0;
    Bitboard guarded_ = 0;
    Bitboard pins_ = 0;
    /// By type, where a man might end with no move.
    std::array<Bitboard, 5> rests_{};
};

} // namespace

std::optional<UsefulMoves> movesTowardsStalemate(const Victim& victim, const MatePicture& picture) {
    return atFullSpeed([&] { return StalemateSketch(victim, picture).usefulMoves(); });
}

} // namespace reckoner::chess::solver

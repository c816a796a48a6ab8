#include "engines/chess/solver/helpmate/mating_nets.h"

#include "engines/chess/solver/search/tactics.h"

namespace reckoner::chess::solver {
namespace {

/// With more moves than this nearly any net can be closed, so none is ruled out.
constexpr int kMostPlannedMoves = 6;

/// Sets of attacked squares round the king, none within another. The king's own square stands for the check.
class Covers {
public:
    void add(Bitboard cover) {
        if (std::any_of(begin(), end(), [&](Bitboard other) { return (cover & ~other) == 0; })) {
            return;
        }
        const auto isWithin = [&](Bitboard other) { return (other & ~cover) == 0; };
        size_ = std::remove_if(covers_.data(), covers_.data() + size_, isWithin) - covers_.data();
        covers_[size_++] = cover;
    }
    void clear() { size_ = 0; }

    const Bitboard* begin() const { return covers_.data(); }
    const Bitboard* end() const { return covers_.data() + size_; }

private:
    std::ptrdiff_t size_ = 0;
    std::array<Bitboard, 126> covers_; // Nine squares have no more subsets with none inside another.
};

using CoversByMoves = std::array<Covers, kMostPlannedMoves + 1>;

/// Where one man may stand after some moves, by what it has become. A queen does all that a rook or bishop does.
struct Whereabouts {
    Bitboard itself = 0;
    Bitboard queen = 0;
    Bitboard knight = 0;
};

class NetPlanner {
public:
    NetPlanner(const Board& board, Color mater, int moves, Square king)
        : board_(board), mater_(mater), moves_(moves), king_(king), zone_(kingAttacks(king) | bit(king)) {
        for (const Square slider : SquaresOf(board.slidersFacing(king, mater))) {
            batteryLines_ |= between(slider, king);
        }
    }

    void plan(std::vector<MatingNet>& nets) const {
        CoversByMoves team;
        for (int moves = 0; moves <= moves_; ++moves) {
            team[moves].add(0);
        }
        for (const Square square : SquaresOf(board_.pieces(mater_))) {
            CoversByMoves man;
            listCovers(square, man);
            for (int moves = moves_; moves >= 0; --moves) {
                join(team, man, moves);
            }
        }
        for (const Bitboard cover : team[moves_]) {
            if (contains(cover, king_)) {
                nets.push_back({zone_ & ~cover, king_});
            }
        }
    }

private:
    /// Shares `moves` between the men so far and one more, in every way.
    static void join(CoversByMoves& team, const CoversByMoves& man, int moves) {
        Covers joined;
        for (int own = 0; own <= moves; ++own) {
            for (const Bitboard mine : man[own]) {
                for (const Bitboard theirs : team[moves - own]) {
                    joined.add(mine | theirs);
                }
            }
        }
        team[moves].clear();
        for (const Bitboard cover : joined) {
            team[moves].add(cover);
        }
    }

    void listCovers(Square square, CoversByMoves& covers) const {
        const PieceType type = board_.typeAt(square);
        // A man that never moves checks only when another uncovers it, and that one gets the credit.
        if (type != PieceType::King || !contains(zone_, square)) {
            covers[0].add(square == king_ ? 0 : raysOf(mater_, type)[square] & kingAttacks(king_));
        }
        Whereabouts at{bit(square)};
        for (int moves = 1; moves <= moves_; ++moves) {
            const Bitboard check = mayUncoverCheck(type, at) ? bit(king_) : 0;
            at = oneMoveOn(type, at);
            addCovers(type, at.itself, check, covers[moves]);
            addCovers(PieceType::Queen, at.queen, check, covers[moves]);
            addCovers(PieceType::Knight, at.knight, check, covers[moves]);
        }
    }

    bool mayUncoverCheck(PieceType type, const Whereabouts& at) const {
        const Bitboard passing = type == PieceType::Pawn ? at.itself & rankMask(relativeRank(mater_, 4)) : 0;
        return ((at.itself | at.queen | at.knight | westOf(passing) | eastOf(passing)) & batteryLines_) != 0;
    }

    Whereabouts oneMoveOn(PieceType type, const Whereabouts& at) const {
        const auto spread = [&](PieceType mover, Bitboard squares) {
            Bitboard reached = 0;
            for (const Square from : SquaresOf(squares)) {
                reached |= unhinderedMoves(mater_, mover, from);
            }
            return reached;
        };
        Whereabouts next{spread(type, at.itself), spread(PieceType::Queen, at.queen),
                         spread(PieceType::Knight, at.knight)};
        const Bitboard promoted = type == PieceType::Pawn ? next.itself & rankMask(relativeRank(mater_, 7)) : 0;
        return {next.itself & ~promoted, next.queen | promoted, next.knight | promoted};
    }

    void addCovers(PieceType type, Bitboard squares, Bitboard check, Covers& covers) const {
        const SquareTable& rays = raysOf(mater_, type);
        for (const Square square : SquaresOf(squares & ~(type == PieceType::King ? zone_ : bit(king_)))) {
            covers.add((rays[square] & zone_) | check);
        }
    }

    const Board& board_;
    Color mater_;
    int moves_;
    Square king_;
    Bitboard zone_;
    Bitboard batteryLines_ = 0;
};

} // namespace

Bitboard unhinderedMoves(Color color, PieceType type, Square from) {
    return type == PieceType::Pawn ? pawnTargets(color, from, 0, kAllSquares) : raysOf(color, type)[from];
}

void MatingNets::collect(const Position& position, Color mater, int moves, Bitboard kings,
                         std::vector<MatingNet>& nets) {
    moves = movesWithCastling(position, mater, moves);
    if (moves > kMostPlannedMoves) {
        for (const Square king : SquaresOf(kings)) {
            nets.push_back({0, king});
        }
        return;
    }
    if (bytes_ > mostBytes_) {
        known_.clear();
        bytes_ = 0;
    }
    PositionKey key = PositionKey::of(position.board());
    for (Bitboard& plane : key.planes) {
        plane &= position.board().pieces(mater);
    }
    key.planes.back() = moves;
    const auto [place, isNew] = known_.try_emplace(key);
    Known& known = place->second;
    const std::size_t before = known.nets.capacity();
    for (const Square king : SquaresOf(kings & ~known.kings)) {
        NetPlanner(position.board(), mater, moves, king).plan(known.nets);
    }
    known.kings |= kings;
    bytes_ += (isNew ? 2 * sizeof(*place) : 0) + (known.nets.capacity() - before) * sizeof(MatingNet);
    std::ranges::copy_if(known.nets, std::back_inserter(nets),
                         [&](const MatingNet& net) { return contains(kings, net.king); });
}

} // namespace reckoner::chess::solver

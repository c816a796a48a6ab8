#pragma once

#include "engines/chess/game/stipulation.h"
#include "engines/chess/solver/plans/victim.h"
#include "engines/chess/solver/search/team.h"

#include <span>
#include <vector>

namespace reckoner::chess::solver {

inline constexpr std::size_t kMostPlannedMen = 16;

/// How many moves each side has before the mate, which is the mater's last.
struct MovesLeft {
    int mater;
    int victim;
};

/// Where a man stands or is to end, and as what.
class Post {
public:
    Post() = default;
    Post(Square square, Becomes becomes) : bits_(static_cast<std::uint8_t>(square | static_cast<int>(becomes) << 6)) {}

    Square square() const { return bits_ & 63; }
    Becomes becomes() const { return static_cast<Becomes>(bits_ >> 6); }

    bool operator==(const Post&) const = default;

private:
    std::uint8_t bits_ = 0;
};

/// A post for each man of the mating side, and the square of the mate. A man that is captured ends where it falls.
struct MatingPlan {
    std::array<Post, kMostPlannedMen> posts;
    std::uint8_t king;
    UsefulMoves next;
};

/// The plans that may still come about. Every cooperative mate, or stalemate, from the position follows one of them.
class MatingPlans {
public:
    /// Starts with no plans. The mating side must have at most kMostPlannedMen men.
    MatingPlans(const Position& position, Color mater, Aim aim);

    bool empty() const { return plans_.empty(); }
    /// How many of them a move may serve.
    std::size_t servedBy(Move move) const;
    std::size_t size() const { return plans_.size(); }

    /// Goes through every way of posting the men and adds those that might be mates. The work comes in `parts`,
    /// of which this does one. Returns false if there are more than `most`.
    bool draft(Worker& worker, const Position& position, MovesLeft left, std::size_t most, std::size_t part = 0,
               std::size_t parts = 1);

    void append(const MatingPlans& other);

    /// Those that survive a move, which leads to `reached` with so many moves left.
    MatingPlans after(Worker& worker, const Position& position, Move move, const Position& reached,
                      MovesLeft left) const;

private:
    class Drafter;
    class Examiner;

    struct Man {
        PieceType type; ///< What it moves as now.
        Post post;
        bool captured;
    };

    MatingPlans() = default;
    void follow(const Position& position, Move move);
    Piece pieceOf(const Man& man) const { return {mater_, man.type}; }
    int movesTo(const Man& man, Post post, CastlingRights rights) const;
    /// It still lacks its king. Nothing if the men cannot reach their posts in that many moves.
    std::optional<MatePicture> pictureOf(const MatingPlan& plan, int moves, CastlingRights rights) const;
    void addJourney(MatePicture& picture, const Man& man, Post post, int moves, CastlingRights rights) const;
    UsefulMoves matersMoves(const MatingPlan& plan, int moves, CastlingRights rights) const;
    Bitboard stopsOnTheWay(const Man& man, Post post, int moves, CastlingRights rights) const;

    const Journeys* journeys_ = &Journeys::get();
    Color mater_ = Color::White;
    Aim aim_ = Aim::Mate;
    std::size_t count_ = 0;
    std::array<Man, kMostPlannedMen> men_{};
    std::vector<MatingPlan> plans_;
};

} // namespace reckoner::chess::solver

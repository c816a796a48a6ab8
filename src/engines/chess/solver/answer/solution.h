#pragma once

#include "engines/chess/game/problem.h"

#include <limits>
#include <vector>

namespace reckoner::chess {

enum class Soundness : std::uint8_t {
    Sound,
    Several,       ///< Cooperative lines that all begin differently, where no number is said to be intended.
    Dual,          ///< Cooperative lines that share a first move, where they are not meant to.
    Cooked,        ///< More solutions than intended.
    Short,         ///< Solved in fewer moves.
    TooFew,        ///< Solved, but in fewer ways than intended.
    OnlyEnPassant, ///< Solved only by an en-passant capture that the position does not allow.
    NoSolution,    ///< Proved, like all of the above.
    Unknown,       ///< Stopped, or out of time or memory.
};

enum class MoveRole : std::uint8_t {
    Key,
    Try,
    Threat, ///< What would follow if the other side could pass.
    Defence,
    Refutation,
    Continuation,
    Help, ///< Any move of cooperative play.
};

/// The ply of a first move. A helpmate with a half move begins "1...".
constexpr int firstPly(Stipulation stipulation) {
    return stipulation.halfMove ? 1 : 0;
}

/// A move and the play that follows it.
struct SolutionNode {
    /// For a threat, the start of set play or a further move of a series, the other side has passed.
    Position before;
    Move move{};
    MoveRole role = MoveRole::Key;
    /// Half-moves before this one, passes included.
    int ply = 0;
    /// It gives no check and threatens nothing: it works because the other side must move.
    bool zugzwang = false;
    /// One of several continuations or threats that are equally quick.
    bool dual = false;
    /// The play goes on, but is not listed.
    bool cutShort = false;
    /// Threats first, then defences, then refutations. A defence that parries no threat is left out.
    std::vector<SolutionNode> children = {};

    Position after() const { return before.after(move); }
};

using SolutionNodes = std::vector<SolutionNode>;

struct Solution {
    /// The count sticks at this.
    static constexpr std::uint64_t kMostCounted = std::numeric_limits<std::int64_t>::max();

    Problem problem;
    Soundness soundness = Soundness::Unknown;
    /// Every first move that reaches the goal in time, in the order of their UCI names. None when unknown.
    std::vector<Move> keys = {};
    /// How many keys there are or, in cooperative play, how many lines of exactly the stipulated length.
    std::uint64_t count = 0;
    /// The fewest moves that reach the goal; 0 if none was found.
    int shortest = 0;
    /// It is proved that this many moves are too few, even when the rest is unknown.
    int tooFewMoves = 0;
    /// For Soundness::OnlyEnPassant, the capture that would solve it.
    Move enPassant{};
    /// Positions searched.
    std::uint64_t nodes = 0;
    /// The search ended because the system would not give it even a little memory.
    bool outOfMemory = false;

    // The rest is filled in only for Detail::Full.

    /// The keys, quickest first, with their variations; or the lines of cooperative play.
    SolutionNodes play = {};
    /// First moves that just one defence refutes.
    SolutionNodes tries = {};
    /// What would happen if the other side began.
    SolutionNodes setPlay = {};
    /// False if the time or the room for moves ran out before all of it was listed.
    bool listedInFull = true;
};

enum class AttemptResult : std::uint8_t { Solves, Fails, Unknown };

/// What comes of a first move that a person tries.
struct Attempt {
    Stipulation stipulation;
    AttemptResult result = AttemptResult::Unknown;
    /// The move with its variations if it solves. If it fails, its one child is a refutation; it has none in
    /// cooperative play, or when the other side is left without a move.
    SolutionNode node;
    bool outOfMemory = false;
};

/// The first move that was proved to solve a problem.
struct FirstKey {
    Problem problem;
    /// Fails if it is proved that no move does.
    AttemptResult result = AttemptResult::Unknown;
    Move key{};
    /// It needs no more moves than this.
    int moves = 0;
    bool outOfMemory = false;
};

/// The other side's answer to a move, for playing a problem out.
struct Reply {
    AttemptResult result = AttemptResult::Unknown;
    /// If the move solves, the defence that holds out longest or the next move of a cooperative line; if it fails, a
    /// refutation. A pass if there is none, as in the middle of a series.
    Move move{};
    /// If it solves, how many more moves its side needs.
    int movesNeeded = 0;
    /// If it solves, the problem that is left after both moves. Nothing once it is finished.
    std::optional<Problem> rest = {};
    bool outOfMemory = false;
};

} // namespace reckoner::chess

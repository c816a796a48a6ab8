#pragma once

#include "engines/chess/solver/duel/two_mover.h"
#include "engines/chess/solver/endings/endings.h"
#include "engines/chess/solver/search/finish.h"

namespace reckoner::chess::solver {

class RankedMoves;

/// One worker's search of direct, self or reflex play, in which a defender resists an attacker.
class DuelSearch {
public:
    DuelSearch(Worker& worker, Stipulation stipulation);

    /// The legal moves, less those that reflex play forbids.
    MoveList playableMoves(const Position& position) const;
    /// Whether reflex play obliges the side to move to finish.
    bool mustFinish(const Position& position) const { return play_ == Play::Reflex && finish_.canReach(position); }

    /// Whether the attacker, who is to move, forces the aim in at most that many moves.
    bool wins(const Position& position, int moves);

    /// With the defender to move and the attacker having that many moves left: a defence that holds, or a pass if
    /// the defender holds by having no move. Nothing if the attacker wins.
    std::optional<Move> refutation(const Position& position, int moves);

    /// The fewest moves that the table knows to be enough, or 0.
    int knownWin(const Position& position) const { return worker_.table().find(PositionKey::of(position)).value; }
    /// For a win that another search has proved.
    void recordWin(const Position& position, int moves);

    /// From now on a directmate is looked up in these, which must outlive the search.
    void useEndings(const SolvedEndings* endings) { endings_ = endings; }
    bool knowsEndings() const { return endings_ != nullptr; }

private:
    bool searchForWin(const Position& position, int moves);
    bool winsInOne(const Position& position);
    bool anyMoveWins(const Position& position, int moves, std::uint64_t hash);
    void rankAttacks(const Position& position, int moves, RankedMoves& ranked) const;
    std::optional<Move> deepRefutation(const Position& position, const MoveList& defences, int moves);
    /// Returns a defence that the table knows to hold; or else a pass, having listed those that it does not know.
    Move siftDefences(const Position& position, const MoveList& defences, int moves,
                      std::array<MoveList, 2>& checksThenRest) const;
    std::optional<Move> firstThatHolds(const Position& position, RankedMoves& ranked, int moves);
    int favourOf(Move defence, int moves) const { return defence == goodDefences_[moves] ? 30 : 0; }

    Worker& worker_;
    Play play_;
    Finish finish_;
    const SolvedEndings* endings_ = nullptr;
    TwoMover twoMover_;
    /// By the number of moves left, what last worked.
    std::array<Move, kMostProblemMoves + 1> goodAttacks_{};
    std::array<Move, kMostProblemMoves + 1> goodDefences_{};
};

} // namespace reckoner::chess::solver

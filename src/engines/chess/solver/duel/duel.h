#pragma once

#include "engines/chess/solver/duel/variations.h"

namespace reckoner::chess::solver {

/// Solves direct, self or reflex play with a team of workers. Any call may throw SearchStopped, and what it has
/// filled in by then is valid.
class Duel {
public:
    Duel(Team& team, const Problem& problem);

    /// Fills in the keys, their count and the bounds on the length. Progress runs up to `share`.
    void findKeys(Solution& solution, double share);

    /// After findKeys(): fills in the play. False if there was not room for all of it.
    bool listPlay(Solution& solution, std::size_t& room);
    /// Likewise the tries and the set play. Progress runs on from `share`.
    bool listSidePlay(Solution& solution, double share, std::size_t& room);

    /// Some key and the most moves that it needs; a pass if there is none.
    std::pair<Move, int> findOneKey();

    /// Sets the result of an attempt with that many moves allowed, then lists its play.
    void judge(Attempt& attempt, int allowed, std::size_t room);

    /// The other side's answer to a first move, with that many moves allowed.
    Reply replyTo(Move move, int moves);

private:
    static constexpr int kFewestMovesForThreads = 4;

    /// An attacker's move whose play is still to be listed.
    struct Bud {
        SolutionNode* node;
        int movesLeft;
    };

    /// Before a search of that many moves: computes the tables, if this is an ending and they are the quicker way.
    void prepareFor(int moves);
    /// How few moves, up to `most`, a first move wins in; or else 0 and what refutes it.
    std::pair<int, Move> weigh(Move move, int most);
    static void addBuds(SolutionNodes& nodes, const std::vector<int>& movesLeft, std::vector<Bud>& buds);
    bool grow(std::vector<Bud> buds, int mostMovesLeft, std::size_t& room);
    SolutionNodes findTries(const std::vector<Move>& keys, int moves);
    bool listSetPlay(SolutionNodes& setPlay, int moves, std::size_t& room);

    /// job(index, search) for each index, where a job searches about `moves` deep.
    template <class Job>
    auto map(std::size_t count, int moves, const Job& job) {
        return team_.map(count, moves >= kFewestMovesForThreads && !endings_,
                         [&](std::size_t index, Worker& worker) { return job(index, searches_[worker.index()]); });
    }

    Team& team_;
    Position position_;
    Stipulation stipulation_;
    bool wantsEndings_;
    std::optional<SolvedEndings> endings_;
    std::vector<DuelSearch> searches_;
    std::vector<Move> firstMoves_;
    /// The keys with their lengths, quickest first.
    std::vector<std::pair<Move, int>> keys_;
};

} // namespace reckoner::chess::solver

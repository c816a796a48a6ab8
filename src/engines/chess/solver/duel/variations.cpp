#include "engines/chess/solver/duel/variations.h"

#include "engines/chess/solver/search/tactics.h"

namespace reckoner::chess::solver {
namespace {

/// The fewest moves, up to `most`, in which the attacker wins.
std::optional<int> quickestWin(DuelSearch& search, const Position& position, int most) {
    for (int moves = 0; moves <= most; ++moves) {
        if (search.wins(position, moves)) {
            return moves;
        }
    }
    return std::nullopt;
}

/// Every move that wins in `moves`.
SolutionNodes winningMoves(DuelSearch& search, const Position& position, int moves, MoveRole role, int ply) {
    SolutionNodes nodes;
    for (const Move move : sortedMoves(search.playableMoves(position))) {
        if (!search.refutation(position.after(move), moves - 1)) {
            nodes.push_back({position, move, role, ply});
        }
    }
    for (SolutionNode& node : nodes) {
        node.dual = nodes.size() > 1;
    }
    return nodes;
}

/// Adds a defence with its quickest continuations; false, adding nothing, if it holds.
bool addLosingDefence(DuelSearch& search, SolutionNode defence, int movesLeft, Variations& variations) {
    const Position next = defence.after();
    const std::optional<int> moves = quickestWin(search, next, movesLeft);
    if (!moves) {
        return false;
    }
    if (*moves > 0) {
        defence.children = winningMoves(search, next, *moves, MoveRole::Continuation, defence.ply + 1);
        variations.movesLeft.insert(variations.movesLeft.end(), defence.children.size(), *moves - 1);
    }
    variations.nodes.push_back(std::move(defence));
    return true;
}

} // namespace

Variations variationsAfter(DuelSearch& search, const Position& position, int ply, int movesLeft) {
    Variations variations;
    int threatLength = 0;
    if (!position.inCheck() && !search.mustFinish(position)) {
        const Position passed = position.after(Move{});
        threatLength = quickestWin(search, passed, movesLeft).value_or(0);
        if (threatLength > 0) {
            variations.nodes = winningMoves(search, passed, threatLength, MoveRole::Threat, ply + 1);
            variations.movesLeft.assign(variations.nodes.size(), threatLength - 1);
        }
        variations.zugzwang = threatLength == 0;
    }
    const SolutionNodes threats = variations.nodes;
    const auto parriesAThreat = [&](const Position& next) {
        const MoveList legal = search.playableMoves(next);
        return std::ranges::any_of(threats, [&](const SolutionNode& threat) {
            return !legal.contains(threat.move) || search.refutation(next.after(threat.move), threatLength - 1);
        });
    };
    SolutionNodes refutations;
    for (const Move move : sortedMoves(search.playableMoves(position))) {
        if ((threats.empty() || parriesAThreat(position.after(move))) &&
            !addLosingDefence(search, {position, move, MoveRole::Defence, ply}, movesLeft, variations)) {
            refutations.push_back({position, move, MoveRole::Refutation, ply});
        }
    }
    variations.nodes.insert(variations.nodes.end(), refutations.begin(), refutations.end());
    return variations;
}

Variations losingDefences(DuelSearch& search, const Position& position, int ply, int movesLeft) {
    Variations variations;
    for (const Move move : sortedMoves(search.playableMoves(position))) {
        addLosingDefence(search, {position, move, MoveRole::Defence, ply}, movesLeft, variations);
    }
    return variations;
}

} // namespace reckoner::chess::solver

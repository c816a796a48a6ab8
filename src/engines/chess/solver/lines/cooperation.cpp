#include "engines/chess/solver/lines/cooperation.h"

#include "engines/chess/solver/search/progress.h"
#include "engines/chess/solver/search/tactics.h"

#include <numeric>

namespace reckoner::chess::solver {
namespace {

constexpr int kFewestPliesForThreads = 6;

std::uint64_t sumOfLines(const std::vector<std::uint64_t>& counts) {
    return std::accumulate(counts.begin(), counts.end(), std::uint64_t{0}, addLines);
}

} // namespace

Helpmate::Helpmate(Team& team, const Problem& problem)
    : team_(team), position_(problem.position), moves_(problem.stipulation.moves) {}

std::optional<MatingPlans> Helpmate::draftPlans(const Position& position, int plies) {
    if (!isWorthPlanning(position, plies)) {
        return std::nullopt;
    }
    const bool isLong = plies >= kFewestPliesForThreads;
    const std::size_t parts = isLong ? team_.workers().size() : 1;
    const MatingPlans none(position, materOf(position, plies));
    const auto drafts = team_.map(parts, isLong, [&](std::size_t part, Worker& worker) {
        std::optional plans = none;
        return plans->draft(worker, position, plies, mostPlans(team_), part, parts) ? plans : std::nullopt;
    });
    MatingPlans all = none;
    for (const std::optional<MatingPlans>& draft : drafts) {
        if (!draft) {
            return std::nullopt;
        }
        all.append(*draft);
    }
    return all;
}

std::vector<std::uint64_t> Helpmate::linesByMove(const Position& position, const std::vector<Move>& moves, int plies) {
    return linesByMove(position, moves, plies, draftPlans(position, plies));
}

std::vector<std::uint64_t> Helpmate::linesByMove(const Position& position, const std::vector<Move>& moves, int plies,
                                                 const std::optional<MatingPlans>& plans) {
    return team_.map(moves.size(), plies >= kFewestPliesForThreads, [&](std::size_t index, Worker& worker) {
        return countLines(worker, position, moves[index], plies, plans ? &*plans : nullptr);
    });
}

void Helpmate::findKeys(Solution& solution, double share) {
    const std::vector<Move> legal = sortedMoves(position_);
    const Stipulation stipulation = solution.problem.stipulation;
    std::vector<std::uint64_t> counts;
    for (int moves = 1; moves <= moves_; ++moves) {
        if (moves < moves_ && solution.shortest != 0) {
            continue;
        }
        const std::optional<MatingPlans> plans = draftPlans(position_, 2 * moves);
        team_.reportNextAs(share * progressAfter(moves - 1, stipulation), share * progressAfter(moves, stipulation));
        counts = linesByMove(position_, legal, 2 * moves, plans);
        if (solution.shortest == 0) {
            (sumOfLines(counts) == 0 ? solution.tooFewMoves : solution.shortest) = moves;
        }
    }
    for (std::size_t index = 0; index < legal.size(); ++index) {
        if (counts[index] != 0) {
            solution.keys.push_back(legal[index]);
        }
    }
    solution.count = sumOfLines(counts);
}

bool Helpmate::listPlay(Solution& solution, double share, std::size_t room) {
    bool inFull = true;
    // The shorter lines come first: they are what is wrong with the problem.
    if (solution.shortest != 0 && solution.shortest < moves_) {
        inFull = listLines(position_, 0, 2 * solution.shortest, solution.play, room);
    }
    if (solution.count != 0) {
        inFull = listLines(position_, 0, 2 * moves_, solution.play, room) && inFull;
    }
    if (position_.inCheck()) {
        return inFull;
    }
    team_.reportNextAs(share, 1);
    return listLines(position_.after(Move{}), 1, 2 * moves_, solution.setPlay, room) && inFull;
}

void Helpmate::judge(Attempt& attempt, std::size_t room) {
    SolutionNode& node = attempt.node;
    const bool solves = linesByMove(position_, {node.move}, 2 * moves_).front() != 0;
    attempt.result = solves ? AttemptResult::Solves : AttemptResult::Fails;
    if (solves) {
        node.role = MoveRole::Help;
        node.cutShort = true;
        node.cutShort = !listLines(node.after(), 1, 2 * moves_, node.children, room);
    }
}

bool Helpmate::listLines(const Position& position, int ply, int lastPly, SolutionNodes& nodes, std::size_t& room) {
    const std::vector<Move> legal = sortedMoves(position);
    const std::vector<std::uint64_t> counts = linesByMove(position, legal, lastPly - ply);
    bool hasALine = false;
    for (std::size_t index = 0; index < legal.size(); ++index) {
        if (counts[index] == 0) {
            continue;
        }
        // A line that has been begun is finished, room or no room.
        if (room == 0 && hasALine) {
            return false;
        }
        hasALine = true;
        room -= std::min<std::size_t>(room, 1);
        SolutionNode node{position, legal[index], MoveRole::Help, ply};
        const bool inFull = ply + 1 == lastPly || listLines(node.after(), ply + 1, lastPly, node.children, room);
        nodes.push_back(std::move(node));
        if (!inFull) {
            return false;
        }
    }
    return true;
}

} // namespace reckoner::chess::solver

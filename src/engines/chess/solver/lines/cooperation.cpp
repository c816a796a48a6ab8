#include "engines/chess/solver/lines/cooperation.h"

#include "engines/chess/solver/search/progress.h"
#include "engines/chess/solver/search/tactics.h"

#include <numeric>

namespace reckoner::chess::solver {
namespace {

constexpr int kShortestLineForThreads = 6;

std::uint64_t sumOfLines(const std::vector<std::uint64_t>& counts) {
    return std::accumulate(counts.begin(), counts.end(), std::uint64_t{0}, addLines);
}

std::vector<Move> movesWithLines(const std::vector<Move>& moves, const std::vector<std::uint64_t>& counts) {
    std::vector<Move> working;
    for (std::size_t index = 0; index < moves.size(); ++index) {
        if (counts[index] != 0) {
            working.push_back(moves[index]);
        }
    }
    return working;
}

} // namespace

Cooperation::Cooperation(Team& team, const Problem& problem)
    : team_(team), position_(problem.position), stipulation_(problem.stipulation), course_(problem) {}

std::optional<MatingPlans> Cooperation::draftPlans(const Position& position, int left) {
    if (!LineSearch(team_.workers().front(), course_).isWorthPlanning(position, left)) {
        return std::nullopt;
    }
    const bool isLong = left >= kShortestLineForThreads;
    const std::size_t parts = isLong ? team_.workers().size() : 1;
    const auto drafts = team_.map(parts, isLong, [&](std::size_t part, Worker& worker) {
        return LineSearch(worker, course_).draft(position, left, part, parts);
    });
    MatingPlans all(position, course_.finisher(), course_.aim());
    for (const std::optional<MatingPlans>& draft : drafts) {
        if (!draft) {
            return std::nullopt;
        }
        all.append(*draft);
    }
    return all;
}

std::vector<std::uint64_t> Cooperation::linesByMove(const Position& position, const std::vector<Move>& moves, int left,
                                                    const std::optional<MatingPlans>& plans) {
    return team_.map(moves.size(), left >= kShortestLineForThreads, [&](std::size_t index, Worker& worker) {
        return LineSearch(worker, course_).countLines(position, moves[index], left, plans ? &*plans : nullptr);
    });
}

std::vector<Move> Cooperation::movesThatWork(const Position& position, const std::vector<Move>& moves, int left) {
    return movesWithLines(moves, linesByMove(position, moves, left, draftPlans(position, left)));
}

void Cooperation::findKeys(Solution& solution, double share) {
    const std::vector<Move> legal = sortedMoves(legalMoves(position_));
    std::vector<std::uint64_t> counts(legal.size());
    for (int moves = 1; moves <= stipulation_.moves; ++moves) {
        const int length = course_.lengthFor(moves);
        if ((moves < stipulation_.moves && solution.shortest != 0) || (length == 1 && course_.endsByForce())) {
            continue;
        }
        const std::optional<MatingPlans> plans = draftPlans(position_, length);
        team_.reportNextAs(share * progressAfter(moves - 1, stipulation_), share * progressAfter(moves, stipulation_));
        counts = linesByMove(position_, legal, length, plans);
        if (solution.shortest == 0) {
            (sumOfLines(counts) == 0 ? solution.tooFewMoves : solution.shortest) = moves;
        }
    }
    solution.keys = movesWithLines(legal, counts);
    solution.count = sumOfLines(counts);
}

bool Cooperation::listPlay(Solution& solution, std::size_t& room) {
    const int ply = firstPly(stipulation_);
    const int length = course_.lengthFor(stipulation_.moves);
    bool inFull = true;
    // The shorter lines come first: they are what is wrong with the problem.
    if (solution.shortest != 0 && solution.shortest < stipulation_.moves) {
        inFull = listLines(position_, ply, course_.lengthFor(solution.shortest), solution.play, room);
    }
    if (solution.count != 0) {
        inFull = listLines(position_, ply, length, solution.play, room) && inFull;
    }
    return inFull;
}

bool Cooperation::listSidePlay(Solution& solution, double share, std::size_t& room) {
    const int length = course_.lengthFor(stipulation_.moves);
    if (position_.inCheck() || course_.isSeries() || length <= (course_.endsByForce() ? 2 : 1)) {
        return true;
    }
    team_.reportNextAs(share, 1);
    return listLines(position_.after(Move{}), 1 - firstPly(stipulation_), length - 1, solution.setPlay, room);
}

std::pair<Move, int> Cooperation::findOneKey() {
    const int length = course_.lengthFor(stipulation_.moves);
    const std::optional<MatingPlans> plans = draftPlans(position_, length);
    for (const Move move : sortedMoves(legalMoves(position_))) {
        if (linesByMove(position_, {move}, length, plans).front() != 0) {
            return {move, stipulation_.moves};
        }
    }
    return {};
}

void Cooperation::judge(Attempt& attempt, int allowed, std::size_t room) {
    SolutionNode& node = attempt.node;
    const int length = course_.lengthFor(allowed);
    const bool solves = !movesThatWork(position_, {node.move}, length).empty();
    attempt.result = solves ? AttemptResult::Solves : AttemptResult::Fails;
    if (solves) {
        node.role = MoveRole::Help;
        node.cutShort = true;
        node.cutShort = !listRest(node, length, room);
    }
}

Reply Cooperation::replyTo(Move move, int moves) {
    const int length = course_.lengthFor(moves);
    if (movesThatWork(position_, {move}, length).empty()) {
        return {AttemptResult::Fails};
    }
    Reply reply{.result = AttemptResult::Solves, .movesNeeded = moves - 1};
    const Position next = position_.after(move);
    if (length > 1 && !course_.movesAgain(length)) {
        reply.move = movesThatWork(next, sortedMoves(legalMoves(next)), length - 1).front();
    }
    if (moves > 1) {
        reply.rest = Problem{next.after(reply.move), stipulation_.in(moves - 1)};
    }
    return reply;
}

bool Cooperation::listLines(const Position& position, int ply, int left, SolutionNodes& nodes, std::size_t& room) {
    bool hasALine = false;
    for (const Move move : movesThatWork(position, sortedMoves(legalMoves(position)), left)) {
        // A line that has been begun is finished, room or no room.
        if (room == 0 && hasALine) {
            return false;
        }
        hasALine = true;
        room -= std::min<std::size_t>(room, 1);
        SolutionNode node{position, move, MoveRole::Help, ply};
        const bool inFull = listRest(node, left, room);
        nodes.push_back(std::move(node));
        if (!inFull) {
            return false;
        }
    }
    return true;
}

bool Cooperation::listRest(SolutionNode& node, int left, std::size_t& room) {
    const int ply = node.ply + (course_.movesAgain(left) ? 2 : 1);
    const std::optional<Position> next = course_.after(node.before, node.move, left);
    return left == 1 || !next || listLines(*next, ply, left - 1, node.children, room);
}

} // namespace reckoner::chess::solver

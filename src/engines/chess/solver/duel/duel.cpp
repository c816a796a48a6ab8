#include "engines/chess/solver/duel/duel.h"

#include "engines/chess/solver/duel/first_key.h"
#include "engines/chess/solver/search/progress.h"
#include "engines/chess/solver/search/tactics.h"

#include <numeric>

namespace reckoner::chess::solver {
namespace {

/// In tries and set play, an attacker's move is followed up only when the end is this near.
constexpr int kMostMovesLeftInSidePlay = 1;
/// A shorter mate is found sooner than its ending is computed.
constexpr int kFewestMovesForEndings = 7;
constexpr std::size_t kBudsAtOnce = 32;

bool isTry(DuelSearch& search, const Position& position, int movesLeft) {
    const std::optional<Move> refutation = search.refutation(position, movesLeft);
    const MoveList defences = legalMoves(position);
    // With a single legal answer nothing was really tried.
    return refutation && defences.size() > 1 && std::ranges::all_of(defences, [&](Move defence) {
               return defence == *refutation || search.wins(position.after(defence), movesLeft);
           });
}

} // namespace

Duel::Duel(Team& team, const Problem& problem)
    : team_(team), position_(problem.position), stipulation_(problem.stipulation),
      wantsEndings_(team.hasFastPaths() && isDirectmate(stipulation_) && stipulation_.moves >= kFewestMovesForEndings &&
                    countSquares(position_.board().occupied()) <= kMostEndingMen) {
    searches_.reserve(team.workers().size());
    for (Worker& worker : team.workers()) {
        searches_.emplace_back(worker, stipulation_);
    }
    firstMoves_ = sortedMoves(searches_.front().playableMoves(position_));
}

void Duel::prepareFor(int moves) {
    if (!wantsEndings_) {
        return;
    }
    const SolveOptions& options = team_.options();
    const auto kept = options.endings != nullptr ? options.endings : std::make_shared<Endings>();
    const auto compute = [&](std::size_t /*index*/, Worker& worker) {
        return kept->solve(position_, options.memoryBytes / 2, [&] { worker.checkIn(); });
    };
    endings_ = moves < kFewestMovesForEndings ? kept->find(position_) : team_.map(1, false, compute).front();
    wantsEndings_ = !endings_ && moves < kFewestMovesForEndings;
    for (DuelSearch& search : searches_) {
        search.useEndings(endings_ ? &*endings_ : nullptr);
    }
}

std::pair<Move, int> Duel::findOneKey() {
    const auto searchWithin = [&](int moves) {
        prepareFor(moves);
        Stipulation task = stipulation_;
        task.moves = moves;
        return team_
            .map(1, moves >= kFewestMovesForThreads && !endings_,
                 [&](std::size_t /*index*/, Worker& worker) {
                     return searchForOneKey(worker, searches_[worker.index()], position_, firstMoves_, task);
                 })
            .front();
    };
    const auto early = wantsEndings_ ? searchWithin(kFewestMovesForEndings - 1) : std::pair(Move{}, 0);
    return early.first.isPass() ? searchWithin(stipulation_.moves) : early;
}

void Duel::findKeys(Solution& solution, double share) {
    std::vector<Move> open = firstMoves_;
    for (int moves = 1; moves <= stipulation_.moves && (!stipulation_.shortest || keys_.empty()); ++moves) {
        prepareFor(moves);
        team_.reportNextAs(share * progressAfter(moves - 1, stipulation_), share * progressAfter(moves, stipulation_));
        const auto refutations = map(open.size(), moves, [&](std::size_t index, DuelSearch& search) {
            return search.refutation(position_.after(open[index]), moves - 1);
        });
        std::vector<Move> refuted;
        for (std::size_t index = 0; index < open.size(); ++index) {
            if (refutations[index]) {
                refuted.push_back(open[index]);
            } else {
                keys_.emplace_back(open[index], moves);
            }
        }
        open = std::move(refuted);
        solution.shortest = keys_.empty() ? 0 : keys_.front().second;
        solution.tooFewMoves = keys_.empty() ? moves : solution.shortest - 1;
    }
    std::ranges::copy_if(firstMoves_, std::back_inserter(solution.keys),
                         [&](Move move) { return std::ranges::find(open, move) == open.end(); });
    solution.count = solution.keys.size();
}

bool Duel::listPlay(Solution& solution, std::size_t& room) {
    std::vector<Bud> buds;
    solution.play.reserve(keys_.size());
    for (const auto& [key, length] : keys_) {
        solution.play.push_back({position_, key, MoveRole::Key});
        buds.push_back({&solution.play.back(), length - 1});
    }
    return grow(buds, kMostProblemMoves, room);
}

bool Duel::listSidePlay(Solution& solution, double share, std::size_t& room) {
    const int moves = stipulation_.shortest ? solution.shortest : stipulation_.moves;
    if (moves == 0) {
        return true;
    }
    const double beforeSetPlay = std::midpoint(share, 1.0);
    team_.reportNextAs(share, beforeSetPlay);
    solution.tries = findTries(solution.keys, moves);
    std::vector<Bud> buds;
    for (SolutionNode& node : solution.tries) {
        buds.push_back({&node, moves - 1});
    }
    const bool inFull = grow(buds, kMostMovesLeftInSidePlay, room);
    team_.reportNextAs(beforeSetPlay, 1);
    return listSetPlay(solution.setPlay, moves, room) && inFull;
}

std::pair<int, Move> Duel::weigh(Move move, int most) {
    if (!move.isPass() && std::ranges::find(firstMoves_, move) == firstMoves_.end()) {
        return {0, Move{}};
    }
    std::optional<Move> refutation;
    for (int moves = 1; moves <= most; ++moves) {
        prepareFor(moves);
        refutation = map(1, moves, [&](std::size_t /*index*/, DuelSearch& search) {
                         return search.refutation(position_.after(move), moves - 1);
                     }).front();
        if (!refutation) {
            return {moves, Move{}};
        }
    }
    return {0, refutation.value_or(Move{})};
}

void Duel::judge(Attempt& attempt, int allowed, std::size_t room) {
    SolutionNode& node = attempt.node;
    const auto [moves, refutation] = weigh(node.move, allowed);
    attempt.result = moves > 0 ? AttemptResult::Solves : AttemptResult::Fails;
    if (moves > 0) {
        node.role = MoveRole::Key;
        grow({{&node, moves - 1}}, kMostProblemMoves, room);
    } else if (!refutation.isPass()) {
        node.children.push_back({node.after(), refutation, MoveRole::Refutation, 1});
    }
}

Reply Duel::replyTo(Move move, int moves) {
    const auto [needed, refutation] = weigh(move, moves);
    if (needed == 0) {
        return {AttemptResult::Fails, refutation};
    }
    const Position next = position_.after(move);
    Reply reply{.result = AttemptResult::Solves, .movesNeeded = needed - 1};
    // The defence that holds out longest is one that would refute the move if a move less were allowed.
    if (needed > 1) {
        reply.move = weigh(move, needed - 1).second;
        Stipulation rest = stipulation_;
        rest.moves = rest.shortest ? rest.moves : moves - 1;
        reply.rest = Problem{next.after(reply.move), rest};
    } else if (const MoveList last = searches_.front().playableMoves(next); !last.empty()) {
        reply.move = last[0];
    }
    return reply;
}

void Duel::addBuds(SolutionNodes& nodes, const std::vector<int>& movesLeft, std::vector<Bud>& buds) {
    auto left = movesLeft.begin();
    for (SolutionNode& node : nodes) {
        if (node.role == MoveRole::Threat) {
            buds.push_back({&node, *left++});
        }
        for (SolutionNode& continuation : node.children) {
            buds.push_back({&continuation, *left++});
        }
    }
}

/// Lists the play after each bud, and after the buds that this brings, level by level while there is room.
bool Duel::grow(std::vector<Bud> buds, int mostMovesLeft, std::size_t& room) {
    const auto sift = [&](std::size_t from, int most) {
        const auto isLeft = [most](const Bud& bud) {
            bud.node->cutShort = hasLegalMove(bud.node->after());
            return !bud.node->cutShort || bud.movesLeft > most;
        };
        buds.erase(std::remove_if(buds.begin() + static_cast<std::ptrdiff_t>(from), buds.end(), isLeft), buds.end());
    };
    sift(0, kMostProblemMoves);
    // The first moves are always listed, or a try would lack its refutation.
    const std::size_t firstMoves = buds.empty() || buds.front().node->ply > 0 ? 0 : buds.size();
    std::size_t done = 0;
    while (done < buds.size() && (room > 0 || done < firstMoves)) {
        const std::size_t count = std::min(kBudsAtOnce, buds.size() - done);
        std::vector<Variations> grown = map(count, buds[done].movesLeft, [&](std::size_t index, DuelSearch& search) {
            const Bud& bud = buds[done + index];
            return variationsAfter(search, bud.node->after(), bud.node->ply + 1, bud.movesLeft);
        });
        const std::size_t known = buds.size();
        for (Variations& variations : grown) {
            SolutionNode& node = *buds[done++].node;
            room -= std::min(room, variations.nodes.size() + variations.movesLeft.size());
            node.cutShort = false;
            node.zugzwang = variations.zugzwang;
            node.children = std::move(variations.nodes);
            addBuds(node.children, variations.movesLeft, buds);
        }
        sift(known, mostMovesLeft);
    }
    return done == buds.size();
}

SolutionNodes Duel::findTries(const std::vector<Move>& keys, int moves) {
    std::vector<Move> others = firstMoves_;
    std::erase_if(others, [&](Move move) { return std::ranges::find(keys, move) != keys.end(); });
    const auto found = map(others.size(), moves, [&](std::size_t index, DuelSearch& search) {
        return isTry(search, position_.after(others[index]), moves - 1) ? others[index] : Move{};
    });
    SolutionNodes tries;
    for (const Move move : found) {
        if (!move.isPass()) {
            tries.push_back({position_, move, MoveRole::Try});
        }
    }
    return tries;
}

bool Duel::listSetPlay(SolutionNodes& setPlay, int moves, std::size_t& room) {
    if (position_.inCheck()) {
        return true;
    }
    std::vector<Variations> found = map(1, moves, [&](std::size_t /*index*/, DuelSearch& search) {
        return losingDefences(search, position_.after(Move{}), 1, moves - 1);
    });
    setPlay = std::move(found.front().nodes);
    std::vector<Bud> buds;
    addBuds(setPlay, found.front().movesLeft, buds);
    std::erase_if(buds, [](const Bud& bud) {
        bud.node->cutShort = bud.movesLeft > kMostMovesLeftInSidePlay;
        return bud.node->cutShort;
    });
    return grow(buds, kMostMovesLeftInSidePlay, room);
}

} // namespace reckoner::chess::solver

#include "engines/chess/solver/duel/two_mover.h"

#include "engines/chess/solver/duel/defence_order.h"
#include "engines/chess/solver/duel/two_move_filter.h"
#include "engines/chess/solver/search/mate_in_one.h"

namespace reckoner::chess::solver {
namespace {

/// With fewer moves left than this, trying them all is quicker than filtering them.
constexpr int kFewestMovesToFilter = 8;
constexpr int kMostFilters = 3;

// These three are kept out of line, or the search would hold several copies of each.
[[gnu::noinline]] bool allowsMate(const Position& position) {
    return atFullSpeed([&] { return hasMateInOne(position); });
}

[[gnu::noinline]] bool escapesMate(const Position& position, Move defence) {
    return atFullSpeed([&] {
        if (!isPossible(position.board(), position.turn(), defence)) {
            return false;
        }
        const Position next = position.after(defence);
        return wasLegal(next) && !allowsMate(next);
    });
}

[[gnu::noinline]] bool dropRefuted(const Position& position, Move defence, MoveSets& moves) {
    return atFullSpeed([&] { return TwoMoveFilter::narrow(position, defence, moves); });
}

} // namespace

bool TwoMover::wins(const Position& position) {
    return atFullSpeed([&] { return search(position); });
}

bool TwoMover::search(const Position& position) {
    worker_.tick();
    MoveSets moves(position);
    Move filteredBy{};
    if (moves.count() >= kFewestMovesToFilter) {
        const Position passed = position.after(Move{});
        const Move best = QuickDefenceScore(passed).bestActiveMove();
        filteredBy = best.isPass() ? latest_ : best;
        dropRefuted(position, filteredBy, moves);
    }
    int filters = 1;
    for (int specials = moves.specials.size(); !moves.empty() || specials > 0;) {
        const Move move = moves.empty() ? moves.specials[--specials] : moves.take();
        if (!holds(position.after(move), answers_[move.bits() % answers_.size()])) {
            return true;
        }
        // The defence that refuted one move may refute many of the rest.
        if (latest_ != filteredBy && filters < kMostFilters && moves.count() >= kFewestMovesToFilter) {
            filteredBy = latest_;
            filters += dropRefuted(position, latest_, moves) ? 1 : 0;
        }
    }
    return false;
}

bool TwoMover::holds(const Position& position, Move& favourite) {
    if (escapesMate(position, favourite)) {
        latest_ = favourite;
        return true;
    }
    if (latest_ != favourite && escapesMate(position, latest_)) {
        favourite = latest_;
        return true;
    }
    const MoveList defences = legalMoves(position);
    if (defences.empty()) {
        return !position.inCheck();
    }
    const QuickDefenceScore score(position);
    RankedMoves ranked;
    for (const Move defence : defences) {
        ranked.add(defence, score(defence));
    }
    while (!ranked.empty()) {
        worker_.tick();
        const Move defence = ranked.takeBest();
        if (!allowsMate(position.after(defence))) {
            favourite = latest_ = defence;
            return true;
        }
    }
    return false;
}

} // namespace reckoner::chess::solver

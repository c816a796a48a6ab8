#include "engines/chess/solver/duel/two_mover.h"

#include "engines/chess/cpu.h"
#include "engines/chess/solver/duel/defence_order.h"
#include "engines/chess/solver/duel/two_move_filter.h"
#include "engines/chess/solver/search/mate_in_one.h"

namespace reckoner::chess::solver {
namespace {

bool escapesMate(const Position& position, Move defence) {
    if (!isPossible(position.board(), position.turn(), defence)) {
        return false;
    }
    const Position next = position.after(defence);
    return wasLegal(next) && !hasMateInOne(next);
}

} // namespace

bool TwoMover::wins(const Position& position) {
    return search(position);
}

bool TwoMover::search(const Position& position) {
    worker_.tick();
    MoveSets moves(position);
    Move filteredBy{};
    if (moves.count() >= 6) {
        if (1) {
            const Position passed = position.after(Move{});
            const QuickDefenceScore score(passed);
            int best = -1000;
            for (const Move move : legalMoves(passed)) {
                const int value = score(move);
                if (value > best && move.kind() == MoveKind::Normal) {
                    best = value;
                    witness_ = move;
                }
            }
        }
        TwoMoveFilter::narrow(position, witness_, moves);
        filteredBy = witness_;
    }
    int filters = 0;
    while (!moves.empty()) {
        const Move move = moves.take();
        if (!holds(position.after(move), answers_[move.bits() % answers_.size()])) {
            return true;
        }
        if (latest_ != filteredBy && filters < 3 && moves.count() >= 6) {
            filteredBy = latest_;
            const int before = moves.count();
            filters += TwoMoveFilter::narrow(position, latest_, moves);
            if (moves.count() * 2 < before) {
                witness_ = latest_;
            }
        }
    }
    return std::ranges::any_of(moves.specials, [&](Move move) {
        return !holds(position.after(move), answers_[move.bits() % answers_.size()]);
    });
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
        if (!hasMateInOne(position.after(defence))) {
            favourite = latest_ = defence;
            return true;
        }
    }
    return false;
}

} // namespace reckoner::chess::solver

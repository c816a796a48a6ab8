#include "engines/chess/solver/duel/duel_search.h"

#include "engines/chess/solver/duel/defence_order.h"
#include "engines/chess/solver/duel/defender_outlook.h"
#include "engines/chess/solver/search/mate_in_one.h"
#include "engines/chess/solver/search/selfmate_finish.h"

namespace reckoner::chess::solver {
namespace {

constexpr int kFewestMovesToShare = 4;

// A finding's depth is the most moves known to be too few; its value is the fewest known to be enough, or 0.
bool showsWin(Finding finding, int moves) {
    return finding.value != 0 && static_cast<int>(finding.value) <= moves;
}

bool showsNoWin(Finding finding, int moves) {
    return static_cast<int>(finding.depth) >= moves;
}

/// Tells the other workers, while it lives, that this one is busy with a move.
class BusyWith {
public:
    BusyWith(Team& team, std::uint64_t hash)
        : sign_(team.busySign(hash >> 40U)), mark_(static_cast<std::uint32_t>(hash) | 1U),
          isTaken_(sign_.exchange(mark_, std::memory_order_relaxed) == mark_) {}
    BusyWith(const BusyWith&) = delete;
    BusyWith& operator=(const BusyWith&) = delete;
    ~BusyWith() {
        if (!isTaken_) {
            sign_.store(0, std::memory_order_relaxed);
        }
    }

    /// Whether another worker was there first.
    bool isTaken() const { return isTaken_; }

private:
    std::atomic<std::uint32_t>& sign_;
    std::uint32_t mark_;
    bool isTaken_;
};

} // namespace

DuelSearch::DuelSearch(Worker& worker, Goal goal)
    : worker_(worker), selfmate_(goal == Goal::Selfmate), twoMover_(worker) {}

bool DuelSearch::wins(const Position& position, int moves) {
    if (moves == 0) {
        return selfmate_ && isCheckmate(position);
    }
    if (moves == 1) {
        worker_.tick();
        return selfmate_ ? hasSelfmateInOne(position) : hasMateInOne(position);
    }
    const Color mater = selfmate_ ? opposite(position.turn()) : position.turn();
    if (!hasSeveral(position.board().pieces(mater))) {
        return false; // A lone king never mates.
    }
    const PositionKey key = PositionKey::of(position);
    Finding known = worker_.table().find(key);
    if (showsWin(known, moves) || showsNoWin(known, moves)) {
        return showsWin(known, moves);
    }
    // A quick win is far cheaper to find with few moves allowed, so the allowance rises one move at a time. The last
    // step but one is left out: it costs more than it saves.
    bool won = false;
    for (int allowed = static_cast<int>(known.depth) + 1; allowed <= moves && !won; ++allowed) {
        if (allowed > 1 && allowed == moves - 1) {
            continue;
        }
        if (allowed == 1) {
            won = wins(position, 1);
        } else {
            won = allowed == 2 && !selfmate_ ? twoMover_.wins(position) : anyMoveWins(position, allowed, key.hash());
        }
        if (won) {
            known.value = allowed;
        } else {
            known.depth = allowed;
        }
    }
    worker_.store(key, known);
    return won;
}

bool DuelSearch::anyMoveWins(const Position& position, int moves, std::uint64_t hash) {
    worker_.tick();
    RankedMoves ranked;
    rankAttacks(position, moves, ranked);
    const auto works = [&](Move move) {
        const bool won = !refutation(position.after(move), moves - 1);
        goodAttacks_[moves] = won ? move : goodAttacks_[moves];
        return won;
    };
    const bool shares = moves >= kFewestMovesToShare && worker_.team().isParallel();
    MoveList putOff;
    while (!ranked.empty()) {
        const Move move = ranked.takeBest();
        std::optional<BusyWith> busy;
        if (shares) {
            busy.emplace(worker_.team(), (hash + move.bits()) * 0x9E3779B97F4A7C15);
        }
        if (busy && busy->isTaken()) {
            putOff.push_back(move);
        } else if (works(move)) {
            return true;
        }
    }
    return std::ranges::any_of(putOff, works);
}

void DuelSearch::rankAttacks(const Position& position, int moves, RankedMoves& ranked) const {
    const Board& board = position.board();
    const CheckSquares checks(board, position.turn(), position.king(opposite(position.turn())));
    for (const Move move : legalMoves(position)) {
        ranked.add(move, (move == goodAttacks_[moves] ? 100 : 0) +
                             (checks.mayCheck(board.typeAt(move.from()), move) ? 200 : 0) +
                             10 * worthOn(board, move.to()));
    }
}

std::optional<Move> DuelSearch::refutation(const Position& position, int moves) {
    const bool isNearEnd = moves <= (selfmate_ ? 1 : 2);
    Move tried{};
    if (isNearEnd) {
        tried = atFullSpeed([&] { return QuickDefenceScore(position).bestActiveMove(); });
        if (!tried.isPass() && !wins(position.after(tried), moves)) {
            return tried;
        }
    }
    const MoveList defences = legalMoves(position);
    if (defences.empty()) {
        return selfmate_ || !position.inCheck() ? std::optional(Move{}) : std::nullopt;
    }
    RankedMoves ranked;
    if (isNearEnd || defences.size() == 1) {
        const QuickDefenceScore score(position);
        for (const Move defence : defences) {
            ranked.add(defence, score(defence) + (defence == goodDefences_[moves] ? 30 : 0));
        }
    } else if (const Move known = atFullSpeed([&] { return rankDefences(position, defences, moves, ranked); });
               !known.isPass()) {
        return known;
    }
    while (!ranked.empty()) {
        const Move defence = ranked.takeBest();
        if (defence != tried && !wins(position.after(defence), moves)) {
            goodDefences_[moves] = defence;
            return defence;
        }
    }
    return std::nullopt;
}

Move DuelSearch::rankDefences(const Position& position, const MoveList& defences, int moves,
                              RankedMoves& ranked) const {
    const PositionTable& table = worker_.table();
    for (const Move defence : defences) {
        table.prefetch(PositionKey::of(position.after(defence)));
    }
    std::array<Finding, MoveList::kCapacity> findings;
    for (int index = 0; index < defences.size(); ++index) {
        findings[index] = table.find(PositionKey::of(position.after(defences[index])));
        if (showsNoWin(findings[index], moves)) {
            return defences[index];
        }
    }
    for (int index = 0; index < defences.size(); ++index) {
        const Move defence = defences[index];
        if (!showsWin(findings[index], moves)) {
            ranked.add(defence, defenderOutlook(position.after(defence)) + (defence == goodDefences_[moves] ? 30 : 0));
        }
    }
    return Move{};
}

} // namespace reckoner::chess::solver

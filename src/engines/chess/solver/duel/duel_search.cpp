#include "engines/chess/solver/duel/duel_search.h"

#include "engines/chess/solver/duel/defence_order.h"
#include "engines/chess/solver/duel/defender_outlook.h"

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

DuelSearch::DuelSearch(Worker& worker, Stipulation stipulation)
    : worker_(worker), play_(stipulation.play), finish_(stipulation.aim, worker.team().hasFastPaths()),
      twoMover_(worker) {}

MoveList DuelSearch::playableMoves(const Position& position) const {
    return mustFinish(position) ? finish_.reachingMoves(position) : legalMoves(position);
}

bool DuelSearch::wins(const Position& position, int moves) {
    if (moves <= 1) {
        return moves == 1 ? winsInOne(position) : play_ != Play::Direct && finish_.isReached(position);
    }
    const Color finisher = play_ == Play::Direct ? position.turn() : opposite(position.turn());
    if (finish_.isTunedMate() && !hasSeveral(position.board().pieces(finisher))) {
        return false; // A lone king never mates.
    }
    if (const std::optional<int> needed = knowsEndings() ? endings_->movesToMate(position) : std::nullopt) {
        return *needed <= moves;
    }
    // A check leaves so few moves that trying them is quicker than asking the table.
    if (moves == 2 && play_ == Play::Direct && finish_.isTunedMate() && position.inCheck()) {
        return twoMover_.wins(position);
    }
    return !mustFinish(position) && searchForWin(position, moves);
}

void DuelSearch::recordWin(const Position& position, int moves) {
    const PositionKey key = PositionKey::of(position);
    if (Finding known = worker_.table().find(key); !showsWin(known, moves)) {
        known.value = moves;
        worker_.store(key, known);
    }
}

bool DuelSearch::searchForWin(const Position& position, int moves) {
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
            won = winsInOne(position);
        } else if (allowed == 2 && play_ == Play::Direct && finish_.isTunedMate()) {
            won = twoMover_.wins(position);
        } else {
            won = anyMoveWins(position, allowed, key.hash());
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

bool DuelSearch::winsInOne(const Position& position) {
    worker_.tick();
    if (play_ == Play::Direct) {
        return finish_.canReach(position);
    }
    if (play_ == Play::Self) {
        return finish_.canCompel(position);
    }
    const auto obliges = [&](Move move) { return finish_.canReach(position.after(move)); };
    return finish_.isReached(position) || (!mustFinish(position) && std::ranges::any_of(legalMoves(position), obliges));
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
    if (mustFinish(position)) {
        return std::nullopt;
    }
    Move tried{};
    if (moves <= (play_ == Play::Direct ? 2 : 1)) {
        tried = atFullSpeed([&] { return QuickDefenceScore(position).bestActiveMove(); });
        if (!tried.isPass() && !wins(position.after(tried), moves)) {
            return tried;
        }
    }
    const MoveList defences = legalMoves(position);
    if (defences.empty()) {
        return play_ == Play::Direct && finish_.isReached(position) ? std::nullopt : std::optional(Move{});
    }
    if (moves > 1 && defences.size() > 1) {
        return deepRefutation(position, defences, moves);
    }
    const QuickDefenceScore score(position);
    RankedMoves ranked;
    for (const Move defence : defences) {
        if (defence != tried) {
            ranked.add(defence, score(defence) + favourOf(defence, moves));
        }
    }
    return firstThatHolds(position, ranked, moves);
}

std::optional<Move> DuelSearch::deepRefutation(const Position& position, const MoveList& defences, int moves) {
    // A check so often holds that the other defences are weighed only once the checks have failed.
    std::array<MoveList, 2> checksThenRest;
    if (const Move known = atFullSpeed([&] { return siftDefences(position, defences, moves, checksThenRest); });
        !known.isPass()) {
        return known;
    }
    for (const MoveList& group : checksThenRest) {
        RankedMoves ranked;
        atFullSpeed([&] {
            for (const Move defence : group) {
                const int outlook = group.size() == 1 ? 0 : defenderOutlook(position.after(defence));
                ranked.add(defence, outlook + favourOf(defence, moves));
            }
        });
        if (const std::optional<Move> holding = firstThatHolds(position, ranked, moves)) {
            return holding;
        }
    }
    return std::nullopt;
}

std::optional<Move> DuelSearch::firstThatHolds(const Position& position, RankedMoves& ranked, int moves) {
    while (!ranked.empty()) {
        if (const Move defence = ranked.takeBest(); !wins(position.after(defence), moves)) {
            return goodDefences_[moves] = defence;
        }
    }
    return std::nullopt;
}

Move DuelSearch::siftDefences(const Position& position, const MoveList& defences, int moves,
                              std::array<MoveList, 2>& checksThenRest) const {
    const PositionTable& table = worker_.table();
    std::array<PositionKey, MoveList::kCapacity> keys;
    for (int index = 0; index < defences.size(); ++index) {
        keys[index] = PositionKey::of(position.after(defences[index]));
        table.prefetch(keys[index]);
    }
    const CheckSquares checks(position.board(), position.turn(), position.king(opposite(position.turn())));
    for (int index = 0; index < defences.size(); ++index) {
        const Move defence = defences[index];
        const Finding known = table.find(keys[index]);
        if (showsNoWin(known, moves)) {
            return defence;
        }
        if (!showsWin(known, moves)) {
            const PieceType type =
                defence.kind() == MoveKind::Promotion ? defence.promotion() : position.board().typeAt(defence.from());
            checksThenRest[checks.mayCheck(type, defence) ? 0 : 1].push_back(defence);
        }
    }
    return Move{};
}

} // namespace reckoner::chess::solver

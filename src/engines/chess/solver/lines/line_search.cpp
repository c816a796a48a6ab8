#include "engines/chess/solver/lines/line_search.h"

#include "engines/chess/solver/search/mate_in_one.h"

#include <utility>

namespace reckoner::chess::solver {
namespace {

constexpr int kFewestPlannedPlies = 4;
constexpr int kMostPlannedPlies = 14;

std::uint64_t countMates(const Position& position) {
    if (!hasMateInOne(position)) {
        return 0;
    }
    return std::ranges::count_if(legalMoves(position), [&](Move move) { return isCheckmate(position.after(move)); });
}

/// Whether sifting so many plans would take longer than searching that many half-moves blindly.
bool areTooMany(std::size_t plans, int plies) {
    return (plies == 2 && plans > 12) || (plies == 3 && plans > 200);
}

std::uint64_t countFrom(Worker& worker, const Position& position, int plies, const MatingPlans* plans) {
    std::optional<MatingPlans> drafted;
    if (plans == nullptr && plies == kFewestPlannedPlies && isWorthPlanning(position, plies)) {
        drafted.emplace(position, materOf(position, plies));
        plans = drafted->draft(worker, position, plies, mostPlans(worker.team())) ? &*drafted : nullptr;
    }
    if (plans != nullptr && plans->empty()) {
        return 0;
    }
    std::uint64_t total = 0;
    for (const Move move : legalMoves(position)) {
        total = addLines(total, countLines(worker, position, move, plies, plans));
    }
    return total;
}

} // namespace

bool isWorthPlanning(const Position& position, int plies) {
    return plies >= kFewestPlannedPlies && plies <= kMostPlannedPlies &&
           std::cmp_less_equal(countSquares(position.board().pieces(materOf(position, plies))), kMostPlannedMen);
}

std::size_t mostPlans(const Team& team) {
    // Each level of the search has a list of its own, though they shrink fast.
    constexpr std::size_t kLists = 8;
    return team.bytesPerWorker() / sizeof(MatingPlan) / kLists;
}

std::uint64_t countLines(Worker& worker, const Position& position, Move move, int plies, const MatingPlans* plans) {
    worker.tick();
    const Position next = position.after(move);
    const int left = plies - 1;
    if (left <= 1) {
        return left == 1 ? countMates(next) : static_cast<std::uint64_t>(isCheckmate(next));
    }
    // The table holds positions with the victim to move.
    const bool isStored = left % 2 == 0;
    const PositionKey key = PositionKey::of(next);
    if (const Finding known = isStored ? worker.table().find(key) : Finding{}; static_cast<int>(known.depth) == left) {
        return known.value;
    }
    const bool sifts = plans != nullptr && !areTooMany(plans->size(), left);
    const auto surviving = sifts ? std::optional(plans->after(worker, position, move, left)) : std::nullopt;
    if (surviving && surviving->empty()) {
        return 0;
    }
    const std::uint64_t total = countFrom(worker, next, left, surviving ? &*surviving : nullptr);
    if (isStored && total <= Finding::kMostValue) {
        worker.store(key, {static_cast<std::uint32_t>(left), static_cast<std::uint32_t>(total)});
    }
    return total;
}

} // namespace reckoner::chess::solver

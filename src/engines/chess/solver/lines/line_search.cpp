#include "engines/chess/solver/lines/line_search.h"

#include "engines/chess/solver/lines/line_counts.h"

#include <utility>

namespace reckoner::chess::solver {
namespace {

constexpr int kShortestPlannedLine = 4;
constexpr MovesLeft kMostPlannedMoves{.mater = 7, .victim = 20};

/// Whether sifting so many plans would take longer than searching that many moves blindly.
bool areTooMany(std::size_t plans, int left) {
    return (left == 2 && plans > 12) || (left == 3 && plans > 200);
}

} // namespace

bool LineSearch::isWorthPlanning(const Position& position, int left) const {
    const MovesLeft shares = course_.shares(left);
    return finish_.hasFastPaths() && left >= kShortestPlannedLine && shares.mater <= kMostPlannedMoves.mater &&
           shares.victim <= kMostPlannedMoves.victim &&
           std::cmp_less_equal(countSquares(position.board().pieces(course_.finisher())), kMostPlannedMen);
}

std::optional<MatingPlans> LineSearch::draft(const Position& position, int left, std::size_t part, std::size_t parts) {
    // Each level of the search has a list of its own, though they shrink fast.
    constexpr std::size_t kLists = 8;
    const std::size_t most = worker_.team().bytesPerWorker() / sizeof(MatingPlan) / kLists;
    std::optional<MatingPlans> plans(std::in_place, position, course_.finisher(), course_.aim());
    return plans->draft(worker_, position, course_.shares(left), most, part, parts) ? std::move(plans) : std::nullopt;
}

std::uint64_t LineSearch::countLines(const Position& position, Move move, int left, const MatingPlans* plans) {
    const std::size_t served = plans == nullptr ? 1 : plans->servedBy(move);
    if (served == 0) {
        return 0;
    }
    worker_.tick();
    const std::optional<Position> next = course_.after(position, move, left--);
    if (!next || left <= 1) {
        return next ? countFinishes(*next, left) : 0;
    }
    if (left == 2 && course_.endsByForce() && finish_.isTunedMate() && !finish_.canCompel(*next)) {
        return 0;
    }
    const LineCount stored(*next, left);
    if (const std::optional<std::uint64_t> known = stored.find(worker_.table())) {
        return *known;
    }
    const bool sifts = plans != nullptr && !areTooMany(served, left);
    const auto surviving =
        sifts ? std::optional(plans->after(worker_, position, move, *next, course_.shares(left))) : std::nullopt;
    const std::uint64_t total = countFrom(*next, left, surviving ? &*surviving : nullptr);
    stored.store(worker_, total);
    return total;
}

std::uint64_t LineSearch::countFrom(const Position& position, int left, const MatingPlans* plans) {
    std::optional<MatingPlans> drafted;
    if (plans == nullptr && left == kShortestPlannedLine && isWorthPlanning(position, left)) {
        drafted = draft(position, left);
        plans = drafted ? &*drafted : nullptr;
    }
    if (plans != nullptr && plans->empty()) {
        return 0;
    }
    std::uint64_t total = 0;
    for (const Move move : legalMoves(position)) {
        total = addLines(total, countLines(position, move, left, plans));
    }
    return total;
}

std::uint64_t LineSearch::countFinishes(const Position& position, int left) const {
    if (left == 0) {
        return finish_.isReached(position) ? 1 : 0;
    }
    if (course_.endsByForce()) {
        return finish_.mustReach(position) ? 1 : 0;
    }
    return finish_.reachingMoves(position).size();
}

} // namespace reckoner::chess::solver

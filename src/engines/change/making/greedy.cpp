#include "engines/change/making/greedy.h"

#include <algorithm>
#include <limits>

namespace reckoner::change {
namespace {

std::int64_t greedyCount(const Values& values, Money amount) {
    std::int64_t count = 0;
    for (const Money value : values) {
        count += amount / value;
        amount %= value;
    }
    return count;
}

bool smallestDividesAll(const Values& values) {
    return values.back() == stepOf(values);
}

/// Pearson, "A polynomial-time algorithm for the change-making problem" (2005): the best change for the smallest
/// counterexample is greedy's change for one step less than some piece, cut off after another piece, with one more
/// of that piece. So there are only n² candidates.
std::optional<Money> pearsonsCounterexample(const Values& values) {
    std::optional<Money> smallest;
    for (std::size_t above = 0; above + 1 < values.size(); ++above) {
        const Money target = values[above] - values.back();
        Money rest = target;
        std::int64_t count = 0;
        for (std::size_t last = above + 1; last < values.size(); ++last) {
            count += rest / values[last];
            rest %= values[last];
            const Money candidate = target - rest + values[last];
            if (greedyCount(values, candidate) > count + 1) {
                smallest = std::min(candidate, smallest.value_or(candidate));
            }
        }
    }
    return smallest;
}

/// For sets where greedy can get stuck. A smallest counterexample is below the sum of the two largest pieces: above
/// that, best change less any piece is greedy's and holds the largest piece, so greedy's first step is right.
std::optional<Money> scanForCounterexample(const Values& values, const JobControl& control) {
    constexpr std::int32_t kCannotBeMade = std::numeric_limits<std::int32_t>::max() - 1;
    const Money step = stepOf(values);
    std::vector<std::size_t> steps;
    for (const Money value : values) {
        steps.push_back(static_cast<std::size_t>(value / step));
    }
    std::vector<std::int32_t> fewest{0};
    for (std::size_t amount = 1; amount < steps[0] + steps[1]; ++amount) {
        if (amount % 4096 == 0 && control.stopRequested()) {
            break;
        }
        std::int32_t best = kCannotBeMade;
        std::int32_t afterLargest = 0;
        for (const std::size_t value : steps) {
            if (value <= amount) {
                afterLargest = afterLargest == 0 ? fewest[amount - value] + 1 : afterLargest;
                best = std::min(best, fewest[amount - value] + 1);
            }
        }
        if (best < kCannotBeMade && afterLargest != best) {
            return static_cast<Money>(amount) * step;
        }
        fewest.push_back(best);
    }
    return std::nullopt;
}

} // namespace

GreedyChange greedyChange(const Values& values, Money amount) {
    Pieces plenty;
    for (const Money value : values) {
        plenty[value] = amount;
    }
    return greedyChange(plenty, amount);
}

GreedyChange greedyChange(const Pieces& stock, Money amount) {
    GreedyChange change{{}, amount};
    for (const auto& [value, available] : stock) {
        if (const std::int64_t count = std::min(available, change.leftOver / value); count > 0) {
            change.pieces[value] = count;
            change.leftOver -= count * value;
        }
    }
    return change;
}

std::optional<Money> greedyCounterexample(const Values& values, const JobControl& control) {
    return smallestDividesAll(values) ? pearsonsCounterexample(values) : scanForCounterexample(values, control);
}

bool passesPearsonsTest(const Values& values) {
    return smallestDividesAll(values) && !pearsonsCounterexample(values);
}

} // namespace reckoner::change

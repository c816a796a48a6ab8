#include "engines/change/making/stock_search.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace reckoner::change {
namespace {

constexpr std::int32_t kUnreachable = 1 << 29;
constexpr std::uint8_t kNoSubset = 127;

/// Lets each sum below `end` be reached by one more item of this value. Whole blocks are read before they are
/// written, which lets the compiler use vector instructions.
template <typename Cost>
void offerItem(std::vector<Cost>& costs, std::size_t end, std::size_t value) {
    constexpr std::size_t kBlock = 16 / sizeof(Cost);
    Cost* const table = costs.data();
    for (; end >= value + kBlock; end -= kBlock) {
        std::array<Cost, kBlock> without;
        std::array<Cost, kBlock> with;
        std::copy_n(table + end - kBlock, kBlock, without.begin());
        std::copy_n(table + end - kBlock - value, kBlock, with.begin());
        for (std::size_t lane = 0; lane < kBlock; ++lane) {
            const auto taken = static_cast<Cost>(with[lane] + 1);
            without[lane] = taken < without[lane] ? taken : without[lane];
        }
        std::copy_n(without.begin(), kBlock, table + end - kBlock);
    }
    for (; end > value; --end) {
        table[end - 1] = std::min(table[end - 1], static_cast<Cost>(table[end - 1 - value] + 1));
    }
}

/// The fewest of some bundles that make each sum, and which they are.
class SubsetTable {
public:
    SubsetTable(const std::vector<Money>& bundles, Money mostSum) : bundles_(bundles), rows_{{0}} {
        for (const Money value : bundles) {
            std::vector<std::uint8_t> row = rows_.back();
            row.resize(static_cast<std::size_t>(std::min(std::ssize(row) + value, mostSum + 1)), kNoSubset);
            offerItem(row, row.size(), static_cast<std::size_t>(value));
            rows_.push_back(std::move(row));
        }
    }

    [[nodiscard]] const std::vector<Money>& bundles() const { return bundles_; }
    [[nodiscard]] const std::vector<std::uint8_t>& sizes() const { return rows_.back(); }

    [[nodiscard]] std::vector<Money> subset(Money sum) const {
        std::vector<Money> chosen;
        for (std::size_t item = bundles_.size(); item > 0; --item) {
            const auto at = static_cast<std::size_t>(sum);
            if (at >= rows_[item - 1].size() || rows_[item - 1][at] != rows_[item][at]) {
                chosen.push_back(bundles_[item - 1]);
                sum -= chosen.back();
            }
        }
        return chosen;
    }

private:
    std::vector<Money> bundles_;
    /// Row k uses only the first k bundles.
    std::vector<std::vector<std::uint8_t>> rows_;
};

Money sumOfBundles(const std::vector<Money>& bundles) {
    return std::accumulate(bundles.begin(), bundles.end(), Money{0});
}

} // namespace

std::int32_t StockSearch::Level::costOf(Money sum) const {
    const Money index = sum - firstSum;
    return index >= 0 && index < std::ssize(costs) ? costs[static_cast<std::size_t>(index)] : kUnreachable;
}

StockSearch::StockSearch(const Pieces& stock, Money least, Money most, const JobControl& control)
    : stop_(control.stop), step_(stepOf(valuesOf(stock))) {
    splitIntoBundles(stock, most);
    Money worthBelow = 0;
    for (std::size_t index = 0; index < levels_.size(); ++index) {
        worthBelow += sumOfBundles(levels_[index].bundles) << index;
    }
    levels_.push_back({.bundles = {}, .costs = {0}});
    std::vector<std::int32_t> costs;
    for (std::size_t index = levels_.size() - 1; index-- > 0 && !stop_.stop_requested();) {
        worthBelow -= sumOfBundles(levels_[index].bundles) << index;
        fillLevel(index, std::max<Money>(least / step_ - worthBelow, 0) >> index, (most / step_) >> index, costs);
    }
}

void StockSearch::splitIntoBundles(const Pieces& stock, Money most) {
    // Smallest first, so that the part of each table in use grows slowly.
    for (const auto& [value, count] : std::map<Money, std::int64_t>(stock.begin(), stock.end())) {
        std::int64_t left = std::min(count, most / value);
        for (std::size_t index = 0; left > 0; ++index) {
            const std::int64_t taken = 2 - left % 2;
            levels_.resize(std::max(levels_.size(), index + 1));
            levels_[index].bundles.insert(levels_[index].bundles.end(), static_cast<std::size_t>(taken), value / step_);
            left = (left - taken) / 2;
        }
    }
}

void StockSearch::fillLevel(std::size_t index, Money leastSum, Money mostSum, std::vector<std::int32_t>& costs) {
    const Level& above = levels_[index + 1];
    Level& level = levels_[index];
    const Money firstSum = 2 * above.firstSum;
    const Money length = std::min(mostSum - firstSum + 1, 2 * std::ssize(above.costs) + sumOfBundles(level.bundles));
    costs.assign(static_cast<std::size_t>(std::max<Money>(length, 0)), kUnreachable);
    std::size_t used = std::min(costs.size(), 2 * above.costs.size());
    for (std::size_t at = 0; at < used; at += 2) {
        costs[at] = std::min(2 * above.costs[at / 2], kUnreachable);
    }
    for (const Money value : level.bundles) {
        if (stop_.stop_requested()) {
            return;
        }
        used = std::min(costs.size(), used + static_cast<std::size_t>(value));
        offerItem(costs, used, static_cast<std::size_t>(value));
    }
    const Money tooSmall = std::clamp<Money>(leastSum - firstSum, 0, std::ssize(costs));
    level.firstSum = firstSum + tooSmall;
    level.costs.assign(costs.begin() + tooSmall, costs.end());
}

bool StockSearch::canMake(Money amount) const {
    return !stop_.stop_requested() && amount % step_ == 0 && levels_.front().costOf(amount / step_) < kUnreachable;
}

std::optional<Pieces> StockSearch::fewest(Money amount) const {
    if (!canMake(amount)) {
        return std::nullopt;
    }
    Pieces pieces;
    std::optional<SubsetTable> subsets;
    Money sum = amount / step_;
    for (std::size_t index = 0; sum > 0; ++index) {
        if (stop_.stop_requested()) {
            return std::nullopt;
        }
        const Level& level = levels_[index];
        if (!subsets || subsets->bundles() != level.bundles) {
            subsets.emplace(level.bundles, sum);
        }
        const std::int32_t cost = level.costOf(sum);
        Money part = sum % 2;
        for (;; part += 2) {
            const std::uint8_t size = subsets->sizes()[static_cast<std::size_t>(part)];
            if (size != kNoSubset && size + 2 * levels_[index + 1].costOf((sum - part) / 2) == cost) {
                break;
            }
        }
        for (const Money value : subsets->subset(part)) {
            pieces[value * step_] += std::int64_t{1} << index;
        }
        sum = (sum - part) / 2;
    }
    return pieces;
}

} // namespace reckoner::change

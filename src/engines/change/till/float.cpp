#include "engines/change/till/float.h"

#include "engines/change/making/change_maker.h"
#include "engines/change/making/stock_search.h"

#include <algorithm>

namespace reckoner::change {
namespace {

constexpr std::int64_t kMostCustomers = 5;
/// A piece is small money when the float is worth at least this many of it.
constexpr std::int64_t kSmallShare = 10;

/// As many of each small piece as so many customers' change could take: four pennies each, two dimes, three quarters.
Pieces changeForCustomers(const Pieces& drawer, Money floatWorth, std::int64_t customers) {
    Pieces reserve;
    Money larger = 0;
    for (const auto& [value, count] : drawer) {
        if (value * kSmallShare <= floatWorth) {
            const std::int64_t each = std::max<std::int64_t>((larger - 1) / value, 1);
            reserve[value] = std::min(count, customers * each);
        }
        larger = value;
    }
    return reserve;
}

/// The sums that a drawer can make are never further apart than its largest piece.
Money mostBankable(const Pieces& drawer, Money most, const JobControl& control) {
    const Money least = std::max<Money>(most - drawer.begin()->first, 0);
    const StockSearch search(drawer, least, most, control);
    while (most > least && !search.canMake(most)) {
        --most;
    }
    return most;
}

} // namespace

FloatSplit leaveFloat(const Pieces& drawer, Money wanted, const JobControl& control) {
    const Money total = worthOf(drawer);
    const Money banking = total > wanted ? mostBankable(drawer, total - wanted, control) : 0;
    for (std::int64_t customers = kMostCustomers; customers >= 0 && banking > 0; --customers) {
        const Pieces reserve = changeForCustomers(drawer, total - banking, customers);
        // The other half is for the smallest money that is left, since banks take loose coins unwillingly.
        if (worthOf(reserve) > (total - banking) / 2) {
            continue;
        }
        if (const std::optional<Pieces> banked = fewestPieces(without(drawer, reserve), banking, control)) {
            return {wanted, without(drawer, *banked), *banked};
        }
    }
    return {wanted, without(drawer, {}), {}};
}

} // namespace reckoner::change

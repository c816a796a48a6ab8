#pragma once

#include "engines/change/money/pieces.h"
#include "engines/common/job_control.h"

#include <optional>

namespace reckoner::change {

/// Finds the fewest pieces, from a limited stock, for each amount in a range.
///
/// A stock of n pieces is split into bundles of 1, 2, 4… pieces, one or two of each size, from which any count up to n
/// can be formed. The bundles are decided from the largest size down. While deciding those of 2^k pieces, every sum is
/// a multiple of 2^k, and it must be close to the amount, since the smaller bundles can add little. So each size needs
/// a table about as long as the sum of the values, however large the amount is.
class StockSearch {
public:
    /// Once told to stop, it can make nothing.
    StockSearch(const Pieces& stock, Money least, Money most, const JobControl& control = {});

    /// For an amount from `least` to `most`.
    [[nodiscard]] bool canMake(Money amount) const;
    [[nodiscard]] std::optional<Pieces> fewest(Money amount) const;

private:
    /// The bundles of one size. Sums are counted in steps times that size, and costs in bundles.
    struct Level {
        std::vector<Money> bundles;
        /// The fewest bundles, of this size and above, that make the sums from `firstSum` on.
        std::vector<std::int32_t> costs;
        Money firstSum = 0;

        [[nodiscard]] std::int32_t costOf(Money sum) const;
    };

    void splitIntoBundles(const Pieces& stock, Money most);
    /// `costs` is room to work in, shared between the levels.
    void fillLevel(std::size_t index, Money leastSum, Money mostSum, std::vector<std::int32_t>& costs);

    std::stop_token stop_;
    Money step_;
    /// From single pieces up to a last level with no bundles.
    std::vector<Level> levels_;
};

} // namespace reckoner::change

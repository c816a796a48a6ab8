#pragma once

#include "engines/change/making/greedy.h"
#include "engines/change/money/coin_set.h"

namespace reckoner::change {

/// An amount to make, or a sale to give change for.
struct Order {
    /// The amount, or the price of a sale.
    Money amount = 0;
    /// Only in a sale.
    std::optional<Money> paid;
    /// `amount` is first rounded to a multiple of this.
    Money rounding = 1;
    /// Without one, there is plenty of every piece. Its values must be in the set.
    std::optional<Pieces> drawer;
    Half half = Half::Up;

    [[nodiscard]] Money rounded() const { return roundToCash(amount, rounding, half); }
    /// What is to be handed over.
    [[nodiscard]] Money due() const { return paid ? *paid - rounded() : rounded(); }
};

struct Change {
    Order order;
    /// The fewest pieces; none when the amount cannot be made.
    std::optional<Pieces> pieces;
    /// Only when greedy does worse.
    std::optional<GreedyChange> greedy;
    /// When a drawer cannot make the amount: the least that the customer could add so that it can.
    std::optional<Money> extraPayment;
};

/// Fails when too little was paid, or when told to stop.
[[nodiscard]] Result<Change> makeChange(const CoinSet& set, const Order& order, const JobControl& control = {});

/// The drawer once the change has left it, and the payment has gone in as the fewest pieces. Fails when the change or
/// the payment cannot be made, or the drawer would pass its limit.
[[nodiscard]] Result<Pieces> drawerAfter(const CoinSet& set, const Change& change, const JobControl& control = {});

} // namespace reckoner::change

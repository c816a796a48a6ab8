#pragma once

#include "engines/change/money/coin_set.h"
#include "engines/change/till/sale.h"
#include "engines/common/random.h"

#include <array>

namespace reckoner::change {

enum class Level {
    /// Up to three coins, from a dollar.
    FewCoins,
    /// Any change from a dollar.
    Coins,
    /// Any change from a note.
    Notes,
    /// A note and some coins that make the change rounder: 20.03 for 12.93.
    Awkward,
};

inline constexpr std::array kLevels{Level::FewCoins, Level::Coins, Level::Notes, Level::Awkward};

/// A sale for a learner to give change for. Its price needs no rounding, and its change is never nothing.
struct PracticeSale {
    Money price = 0;
    /// What the customer holds out.
    Pieces payment = {};
    /// The best change.
    Pieces fewest = {};

    [[nodiscard]] Money paid() const { return worthOf(payment); }
    [[nodiscard]] Money due() const { return paid() - price; }
    [[nodiscard]] Order order() const { return {price, paid(), 1, {}}; }

    bool operator==(const PracticeSale&) const = default;
};

/// Sets sales in any set of pieces. Its "dollar" is the smallest piece that is worth a good handful of the others.
class SaleSetter {
public:
    /// Fails for a set whose best change takes long to find.
    [[nodiscard]] static Result<SaleSetter> of(const CoinSet& set, Level level);

    /// The pieces that the learner chooses from, largest first: all that are less than the level's largest payment.
    [[nodiscard]] Values tray() const;
    /// Not at the price of the sale before, where the set allows another.
    [[nodiscard]] PracticeSale next(Random& random, Money priceBefore = 0) const;
    /// All different, where the set allows so many.
    [[nodiscard]] std::vector<PracticeSale> several(Random& random, std::size_t count) const;

private:
    SaleSetter(const CoinSet& set, Level level);

    PracticeSale anySale(Random& random) const;
    Money fewCoins(Random& random, Money below) const;
    /// An amount that can be made, and at least the smallest piece.
    Money anyAmount(Random& random, Money most) const;
    void makeAwkward(Random& random, Pieces& payment, Money& due) const;

    Values values_;
    Level level_;
    Money dollar_;
    /// What customers pay with, largest first.
    std::vector<Pieces> payments_;
};

} // namespace reckoner::change

#pragma once

#include "engines/change/money/currency.h"
#include "engines/common/error.h"

namespace reckoner::change {

/// A coin for a value that has no real one: the `rank`th smallest, from 0, of so many kinds.
[[nodiscard]] Piece inventedCoin(Money value, std::size_t rank, std::size_t kinds);

/// The pieces that change may be given in. A set is never empty, and always within the limits.
class CoinSet {
public:
    /// Quarters, dimes, nickels and pennies.
    CoinSet();
    /// All the coins and notes of a currency.
    explicit CoinSet(const Currency& currency);
    /// Values that the currency has no piece for get a coin of their own.
    [[nodiscard]] static Result<CoinSet> of(const Currency& currency, Values values);

    [[nodiscard]] const Currency& currency() const { return currency_; }
    /// Largest first.
    [[nodiscard]] const std::vector<Piece>& pieces() const { return pieces_; }
    [[nodiscard]] Values values() const;
    /// The value must be in the set.
    [[nodiscard]] const Piece& piece(Money value) const;

    bool operator==(const CoinSet&) const = default;

private:
    CoinSet(const Currency& currency, const Values& values);

    Currency currency_;
    std::vector<Piece> pieces_;
};

} // namespace reckoner::change

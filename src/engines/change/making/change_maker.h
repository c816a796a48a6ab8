#pragma once

#include "engines/change/pieces.h"

#include <optional>

// Values and stocks must be within the limits in pieces.h, as CoinSet and readStock() make sure.
namespace reckoner::change {

/// The true minimum, or nothing if the amount cannot be made. Of equally good answers, greedy's is preferred.
[[nodiscard]] std::optional<Pieces> fewestPieces(const Values& values, Money amount);
[[nodiscard]] std::optional<Pieces> fewestPieces(const Pieces& stock, Money amount);

/// The least that a customer with any pieces of `values` can add, so that the stock can make the larger change.
/// It is looked for up to kMaxValue.
[[nodiscard]] std::optional<Money> smallestExtraPayment(const Values& values, const Pieces& stock, Money change);

} // namespace reckoner::change

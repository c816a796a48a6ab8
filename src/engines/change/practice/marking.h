#pragma once

#include "engines/change/practice/practice_sale.h"

namespace reckoner::change {

enum class Mark { Right, RightInMorePieces, Short, TooMuch };

/// How many there are of each value among pieces laid down one by one.
[[nodiscard]] Pieces tally(const std::vector<Money>& laid);

/// Any way that takes as few pieces as the best is right.
[[nodiscard]] Mark markChange(const PracticeSale& sale, const Pieces& given);

/// "Right", "5p short", "Right, but 3 coins would do"
[[nodiscard]] std::string describeMark(const CoinSet& set, const PracticeSale& sale, const Pieces& given);
/// "$20.03 less $12.93 is $7.10."
[[nodiscard]] std::string explainSale(const Currency& currency, const PracticeSale& sale);

} // namespace reckoner::change

#pragma once

#include "engines/change/making/change_maker.h"
#include "engines/change/till/sale.h"

// What the window and the command line both say about change.
namespace reckoner::change {

/// A label and a sum of money, as on a receipt.
struct ReceiptLine {
    std::string label;
    std::string amount;
};

/// What was understood: the price, the rounding, the payment and the change; or the amount.
[[nodiscard]] std::vector<ReceiptLine> receipt(const Currency& currency, const Order& order);

/// The lines with their amounts in a column.
[[nodiscard]] std::string receiptAsText(const std::vector<ReceiptLine>& lines);

/// "Dollars", "Cents"
[[nodiscard]] std::string unitTitle(const Currency& currency, Unit unit);

/// "2 quarters", "1 × $5"
[[nodiscard]] std::string describePieces(const CoinSet& set, Money value, std::int64_t count);
/// "1 quarter, 1 nickel and 2 pennies"
[[nodiscard]] std::string describePieces(const CoinSet& set, const Pieces& pieces);
/// The same for a label that wraps, which then never parts a count from what it counts.
[[nodiscard]] std::string describePiecesUnbroken(const CoinSet& set, const Pieces& pieces);
/// "4 coins", "2 notes and 1 coin", "nothing"
[[nodiscard]] std::string describeCount(const CoinSet& set, const Pieces& pieces);

/// What a cashier says, a line for each kind of piece. In a sale it counts up from the price, smallest first.
[[nodiscard]] std::vector<std::string> countBack(const CoinSet& set, const Change& change);
/// The same for pieces handed over one after another.
[[nodiscard]] std::vector<std::string> countBack(const CoinSet& set, const Order& order,
                                                 const std::vector<Money>& handed);

/// Why the amount cannot be made, and what extra payment would help.
[[nodiscard]] std::string explainFailure(const CoinSet& set, const Change& change);
/// "Taking the largest first needs 3 coins: 1 × 4 and 2 × 1."
[[nodiscard]] std::string explainGreedy(const CoinSet& set, const GreedyChange& greedy);
/// Whether greedy is always best for a set, or how it fails at its smallest counterexample.
[[nodiscard]] std::string explainGreedyCheck(const CoinSet& set, const std::optional<GreedyFailure>& failure);

/// The receipt, the pieces and the count-back, as lines of text.
[[nodiscard]] std::string describeChange(const CoinSet& set, const Change& change);

} // namespace reckoner::change

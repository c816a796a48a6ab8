#include "engines/change/practice/marking.h"

#include "engines/change/till/wording.h"

#include <fmt/format.h>

namespace reckoner::change {

Pieces tally(const std::vector<Money>& laid) {
    Pieces pieces;
    for (const Money value : laid) {
        ++pieces[value];
    }
    return pieces;
}

Mark markChange(const PracticeSale& sale, const Pieces& given) {
    if (worthOf(given) != sale.due()) {
        return worthOf(given) < sale.due() ? Mark::Short : Mark::TooMuch;
    }
    return countOf(given) > countOf(sale.fewest) ? Mark::RightInMorePieces : Mark::Right;
}

std::string describeMark(const CoinSet& set, const PracticeSale& sale, const Pieces& given) {
    switch (markChange(sale, given)) {
    case Mark::Short:
        return fmt::format("{} short", formatBriefly(set.currency(), sale.due() - worthOf(given)));
    case Mark::TooMuch:
        return fmt::format("{} too much", formatBriefly(set.currency(), worthOf(given) - sale.due()));
    case Mark::RightInMorePieces:
        return fmt::format("Right, but {} would do", describeCount(set, sale.fewest));
    case Mark::Right:
        break;
    }
    return "Right";
}

std::string explainSale(const Currency& currency, const PracticeSale& sale) {
    return fmt::format("{} less {} is {}.", formatMoney(currency, sale.paid()), formatMoney(currency, sale.price),
                       formatMoney(currency, sale.due()));
}

} // namespace reckoner::change

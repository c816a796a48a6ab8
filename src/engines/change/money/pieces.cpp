#include "engines/change/money/pieces.h"

#include <algorithm>
#include <numeric>

namespace reckoner::change {

std::int64_t countOf(const Pieces& pieces) {
    std::int64_t total = 0;
    for (const auto& [value, count] : pieces) {
        total += count;
    }
    return total;
}

Money worthOf(const Pieces& pieces) {
    Money total = 0;
    for (const auto& [value, count] : pieces) {
        total += value * count;
    }
    return total;
}

Values valuesOf(const Pieces& pieces) {
    Values values;
    for (const auto& [value, count] : pieces) {
        values.push_back(value);
    }
    return values;
}

Pieces without(Pieces pieces, const Pieces& taken) {
    for (const auto& [value, count] : taken) {
        pieces[value] -= count;
    }
    std::erase_if(pieces, [](const auto& kind) { return kind.second == 0; });
    return pieces;
}

Money stepOf(const Values& values) {
    return std::max<Money>(std::accumulate(values.begin(), values.end(), Money{0}, std::gcd<Money, Money>), 1);
}

std::int64_t weightOf(const Values& values) {
    return std::ssize(values) * std::accumulate(values.begin(), values.end(), Money{0}) / stepOf(values);
}

} // namespace reckoner::change

#include "engines/change/making/remainder_search.h"

#include <limits>
#include <numeric>

namespace reckoner::change {
namespace {

constexpr Money kNoWay = std::numeric_limits<Money>::max() / 2;

/// Adding one piece again and again goes round a cycle of remainders. One lap from its least waste settles a cycle.
void offerPiece(std::vector<Money>& waste, std::size_t piece) {
    const std::size_t largest = waste.size();
    const std::size_t cycles = std::gcd(largest, piece);
    for (std::size_t cycle = 0; cycle < cycles; ++cycle) {
        std::size_t at = cycle;
        for (std::size_t other = cycle; cycle > 0 && other < largest; other += cycles) {
            at = waste[other] < waste[at] ? other : at;
        }
        Money least = waste[at];
        for (std::size_t left = least == kNoWay ? 0 : largest / cycles; left > 1; --left) {
            at += at + piece < largest ? piece : piece - largest;
            least = std::min(least + static_cast<Money>(largest - piece), waste[at]);
            waste[at] = least;
        }
    }
}

} // namespace

std::optional<Pieces> leastWastefulSmallerPieces(const Values& values, Money amount, const JobControl& control) {
    const Money step = stepOf(values);
    const Money largest = values.front() / step;
    std::vector<Money> waste(static_cast<std::size_t>(largest), kNoWay);
    waste[0] = 0;
    for (std::size_t kind = 1; kind < values.size(); ++kind) {
        if (control.stopRequested()) {
            return std::nullopt;
        }
        offerPiece(waste, static_cast<std::size_t>(values[kind] / step));
    }
    const auto wasteOf = [&](Money remainder) { return waste[static_cast<std::size_t>(remainder)]; };
    Money remainder = amount / step % largest;
    if (amount % step != 0 || wasteOf(remainder) == kNoWay) {
        return std::nullopt;
    }
    Pieces pieces;
    for (std::size_t kind = 1; kind < values.size(); ++kind) {
        const Money piece = values[kind] / step;
        const auto before = [&] { return remainder >= piece ? remainder - piece : remainder - piece + largest; };
        std::int64_t count = 0;
        for (; wasteOf(before()) + largest - piece == wasteOf(remainder); ++count) {
            remainder = before();
        }
        if (count > 0) {
            pieces[values[kind]] = count;
        }
    }
    return pieces;
}

} // namespace reckoner::change

#pragma once

#include <cstdint>
#include <gmpxx.h>
#include <optional>

namespace reckoner::vectors {

using Rational = mpq_class;
__extension__ using Int128 = __int128;

/// gmpxx converts only from long, which has 32 bits on Windows.
void assignInteger(mpz_class& target, Int128 value);
/// Nothing unless the size is below 2^63.
[[nodiscard]] std::optional<std::int64_t> toWord(const mpz_class& value);

[[nodiscard]] mpz_class roundedDown(const Rational& value);
/// Infinite or zero beyond the range of a double.
[[nodiscard]] double nearestDouble(const Rational& value);
/// Those of the numerator or the denominator, whichever has more. It may be one too many.
[[nodiscard]] std::size_t digitsOf(const Rational& value);

} // namespace reckoner::vectors

#include "engines/vectors/reals/root.h"

namespace reckoner::vectors {
namespace {

/// Dividing by every prime up to the cube root leaves at most two prime factors, so what remains is either a square
/// or free of squares. Numbers wider than a word get a shorter search, to stay instant.
Root integerSquareRoot(mpz_class rest) {
    std::optional<std::int64_t> word = toWord(rest);
    const std::uint32_t largestDivisor = word ? 1'000'000 : 10'000;
    mpz_class outside = 1;
    mpz_class inside = 1;
    for (std::uint32_t divisor = 2;
         divisor <= largestDivisor && (!word || *word >= std::int64_t{divisor} * divisor * divisor);
         divisor += divisor == 2 ? 1 : 2) {
        if (word ? *word % divisor == 0 : mpz_divisible_ui_p(rest.get_mpz_t(), divisor) != 0) {
            const mpz_class prime = divisor;
            const mp_bitcnt_t times = mpz_remove(rest.get_mpz_t(), rest.get_mpz_t(), prime.get_mpz_t());
            mpz_class power;
            mpz_ui_pow_ui(power.get_mpz_t(), divisor, times / 2);
            outside *= power;
            inside *= times % 2 == 1 ? divisor : 1;
            word = toWord(rest);
        }
    }
    if (mpz_perfect_square_p(rest.get_mpz_t()) != 0) {
        return {Rational(outside * sqrt(rest)), inside};
    }
    return {Rational(outside), inside * rest};
}

} // namespace

Root squareRoot(const Rational& value) {
    const Root above = integerSquareRoot(value.get_num());
    const Root below = integerSquareRoot(value.get_den());
    return {above.coefficient / (below.coefficient * below.radicand), above.radicand * below.radicand};
}

} // namespace reckoner::vectors

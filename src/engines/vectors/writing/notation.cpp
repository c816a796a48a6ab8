#include "engines/vectors/writing/notation.h"

#include "engines/common/text.h"
#include "engines/vectors/reals/functions.h"

#include <algorithm>
#include <limits>

namespace reckoner::vectors {
namespace {

Formula shortenedDigits(const Notation& notation, std::string digits) {
    if (digits.size() > notation.mostDigits) {
        const std::size_t kept = notation.mostDigits / 4;
        digits.replace(kept, digits.size() - 2 * kept, "…");
    }
    return formula::number(std::move(digits));
}

Formula withSign(bool negative, Formula size) {
    if (negative && size.kind == Formula::Kind::Number) {
        size.text.insert(0, "−");
        return size;
    }
    return negative ? formula::negative(std::move(size)) : size;
}

/// 0.DIGITS × 10^point, where the digits have no zeros at either end.
Formula placePoint(const Notation& notation, const std::string& digits, std::int64_t point) {
    constexpr std::int64_t kMostLeadingZeros = 6;
    constexpr std::int64_t kMostTrailingZeros = 12;
    const auto length = static_cast<std::int64_t>(digits.size());
    if (point < -kMostLeadingZeros || point > length + kMostTrailingZeros || digits.size() > notation.mostDigits) {
        return formula::of(
            Formula::Kind::Scientific,
            {shortenedDigits(notation, length == 1 ? digits : digits.substr(0, 1) + "." + digits.substr(1)),
             withSign(point < 1, formula::number(std::to_string(std::abs(point - 1))))});
    }
    if (point <= 0) {
        return formula::number("0." + std::string(static_cast<std::size_t>(-point), '0') + digits);
    }
    const auto whole = static_cast<std::size_t>(point);
    return formula::number(point >= length ? digits + std::string(whole - digits.size(), '0')
                                           : digits.substr(0, whole) + "." + digits.substr(whole));
}

/// A positive value as a decimal, if it has a finite one.
std::optional<Formula> finiteDecimal(const Notation& notation, const Rational& size) {
    mpz_class rest = size.get_den();
    const mp_bitcnt_t twos = mpz_remove(rest.get_mpz_t(), rest.get_mpz_t(), mpz_class(2).get_mpz_t());
    const mp_bitcnt_t fives = mpz_remove(rest.get_mpz_t(), rest.get_mpz_t(), mpz_class(5).get_mpz_t());
    const mp_bitcnt_t places = std::max(twos, fives);
    if (rest != 1 || (places > 0 && notation.fractions)) {
        return std::nullopt;
    }
    mpz_class power;
    mpz_ui_pow_ui(power.get_mpz_t(), 10, places);
    std::string digits = mpz_class(size.get_num() * power / size.get_den()).get_str();
    const std::int64_t point = static_cast<std::int64_t>(digits.size()) - static_cast<std::int64_t>(places);
    digits.erase(digits.find_last_not_of('0') + 1);
    return placePoint(notation, digits, point);
}

/// "3π√2", from positive factors.
Formula writeFactors(const Notation& notation, const mpz_class& whole, int piPower, const mpz_class& radicand) {
    std::vector<Formula> factors;
    if (whole != 1 || (piPower == 0 && radicand == 1)) {
        factors.push_back(shortenedDigits(notation, whole.get_str()));
    }
    if (piPower != 0) {
        const Formula pi = formula::symbol("π");
        factors.push_back(piPower == 1 ? pi : formula::power(pi, formula::number(std::to_string(piPower))));
    }
    if (radicand != 1) {
        factors.push_back(formula::root(shortenedDigits(notation, radicand.get_str())));
    }
    return formula::row(std::move(factors));
}

Formula writeRational(const Notation& notation, const Rational& value) {
    if (value == 0) {
        return formula::number("0");
    }
    const Rational size = abs(value);
    if (std::optional<Formula> finite = finiteDecimal(notation, size)) {
        return withSign(value < 0, std::move(*finite));
    }
    return withSign(value < 0, formula::fraction(shortenedDigits(notation, size.get_num().get_str()),
                                                 shortenedDigits(notation, size.get_den().get_str())));
}

/// Over one denominator, with a positive term first if there is one: the rational, or else the largest root.
Formula writeClosedForm(const Notation& notation, std::vector<Real::Term> terms) {
    mpz_class below = 1;
    int piBelow = 0;
    for (const Real::Term& term : terms) {
        below = lcm(below, term.coefficient.get_den());
        piBelow = std::max(piBelow, -term.piPower);
    }
    std::reverse(terms.begin() + (terms[0].radicand == 1 && terms[0].piPower == 0 ? 1 : 0), terms.end());
    const auto positive = std::ranges::find_if(terms, [](const Real::Term& term) { return term.coefficient > 0; });
    const bool isAllNegative = positive == terms.end();
    if (!isAllNegative) {
        std::rotate(terms.begin(), positive, positive + 1);
    }
    const bool isFraction = below != 1 || piBelow > 0;
    const bool leadsWithMinus = isFraction && isAllNegative;
    std::vector<Formula> above;
    for (const Real::Term& term : terms) {
        const Rational whole = abs(term.coefficient) * below;
        above.push_back(withSign(term.coefficient < 0 && !leadsWithMinus,
                                 writeFactors(notation, whole.get_num(), term.piPower + piBelow, term.radicand)));
    }
    Formula sum = formula::signedSum(std::move(above));
    return isFraction
               ? withSign(leadsWithMinus, formula::fraction(std::move(sum), writeFactors(notation, below, piBelow, 1)))
               : sum;
}

/// The indices to write, with nothing for the ellipsis.
void forEachShown(const Notation& notation, std::size_t count,
                  const std::function<void(std::optional<std::size_t>)>& visit) {
    for (std::size_t index = 0; index < count; ++index) {
        if (count > notation.mostEntries && index + 2 >= notation.mostEntries && index + 1 < count) {
            visit(std::nullopt);
            index = count - 2;
        } else {
            visit(index);
        }
    }
}

} // namespace

Notation Notation::inFull() const {
    constexpr std::size_t kNoLimit = std::numeric_limits<std::size_t>::max();
    return {fractions, kNoLimit, kNoLimit, significantDigits};
}

Formula Notation::number(const Real& value) const {
    if (const std::optional<Rational> rational = value.rational()) {
        return writeRational(*this, *rational);
    }
    return value.isClosedForm() ? writeClosedForm(*this, value.terms()) : decimal(value);
}

Formula Notation::number(const Number& value) const {
    return value.isRational() ? writeRational(*this, value.exact()) : number(value.real());
}

Formula Notation::decimal(const Real& value) const {
    constexpr mp_bitcnt_t kFloatBits = 128;
    const Rational near = value.approximate();
    mp_exp_t point = 0;
    const std::string digits = mpf_class(Rational(abs(near)), kFloatBits).get_str(point, 10, significantDigits);
    Formula written = near == 0 ? formula::number("0") : withSign(near < 0, placePoint(*this, digits, point));
    written.isRounded = true;
    return value.hasTooManyRoots() ? formula::symbol("…") : written;
}

Formula Notation::numberAndDecimal(const Real& value) const {
    const std::optional<Rational> rational = value.rational();
    if (!value.isClosedForm() || value.isZero() || (rational && finiteDecimal(*this, abs(*rational)))) {
        return number(value);
    }
    const Formula near = decimal(value);
    const bool isSame = rational && asText(near) == asText(Notation{.mostDigits = mostDigits}.number(value));
    Formula both = formula::row({number(value), formula::sign(isSame ? " = " : " ≈ "), near});
    both.isRounded = false;
    return both;
}

Formula Notation::degrees(const Angle& value) const {
    const Notation decimals{false, mostEntries, mostDigits, significantDigits};
    const Real offset = toDegrees(value.offset);
    const Rational lostInRounding(1, 10'000);
    if (value.isExact() || value.nearest == 0 || abs(offset.approximate()) > lostInRounding || !offset.sign()) {
        return formula::degrees(decimals.number(value.nearest + offset));
    }
    return (offset.sign() == 1 ? formula::plus : formula::minus)(formula::degrees(decimals.number(Real(value.nearest))),
                                                                 formula::degrees(decimal(absolute(offset))));
}

Formula Notation::angle(const Angle& value) const {
    const Real radians = value.radians();
    if (radians.isZero()) {
        return degrees(value);
    }
    Formula both =
        formula::row({degrees(value), formula::sign(radians.isClosedForm() ? " = " : " ≈ "), number(radians)});
    if (!radians.isClosedForm() || radians.rational()) {
        both.parts.insert(both.parts.end(), {formula::sign(" "), formula::word("rad")});
    }
    both.isRounded = both.parts[0].isRounded;
    both.parts[1].text = both.isRounded ? " ≈ " : both.parts[1].text;
    return both;
}

Formula Notation::join(std::size_t count, const std::string& separator, const FormulaAt& item) const {
    std::vector<Formula> parts;
    forEachShown(*this, count, [&](std::optional<std::size_t> index) {
        if (!parts.empty()) {
            parts.push_back(formula::sign(separator));
        }
        parts.push_back(index ? item(*index) : formula::symbol("…"));
    });
    return formula::row(std::move(parts));
}

Formula Notation::tuple(std::size_t count, const FormulaAt& item) const {
    return formula::brackets(join(count, ", ", item));
}

Formula Notation::vector(const Vector& entries) const {
    return tuple(entries.size(), [&](std::size_t index) { return number(entries[index]); });
}

std::string Notation::tupleText(std::size_t count, const std::function<Number(std::size_t)>& entry,
                                const JobControl& control) const {
    std::string text = "(";
    bool isRounded = false;
    forEachShown(*this, count, [&](std::optional<std::size_t> index) {
        if (control.stopRequested()) {
            return;
        }
        const Formula written = index ? number(entry(*index)) : formula::symbol("…");
        isRounded = isRounded || written.isRounded;
        text += text.size() > 1 ? ", " : "";
        text += asText(written);
    });
    text.insert(0, isRounded ? "≈ " : "");
    return text += ")";
}

std::string Notation::vectorText(const Analysis& analysis, Series series, const JobControl& control) const {
    return tupleText(analysis.size(), [&](std::size_t index) { return analysis.entry(series, index); }, control);
}

std::string writeEntries(const Vector& entries, bool fractions) {
    const Notation notation = Notation{.fractions = fractions}.inFull();
    std::string text;
    for (const Number& entry : entries) {
        text += text.empty() ? "" : ", ";
        text += entry.isSmallInteger() ? std::to_string(entry.smallInteger())
                                       : replaceAll(asText(notation.number(entry)), "−", "-");
    }
    return text;
}

} // namespace reckoner::vectors

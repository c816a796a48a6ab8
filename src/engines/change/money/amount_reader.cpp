#include "engines/change/money/amount_reader.h"

#include "engines/common/text.h"

#include <algorithm>
#include <fmt/format.h>

namespace reckoner::change {
namespace {

constexpr std::string_view kDigits = "0123456789";
constexpr std::size_t kAbsent = std::string_view::npos;

/// An amount cut into its number and the signs on either side.
struct WrittenAmount {
    std::string before;
    std::string number;
    std::string after;
};

std::string withPlainMarks(std::string_view text) {
    std::string plain(text);
    for (const auto& [written, ascii] : std::initializer_list<std::pair<std::string_view, std::string_view>>{
             {"\u00A0", " "}, {"\u202F", " "}, {"\u2009", " "}, {"\u2007", " "}, {"\u3000", " "}, {"\uFEFF", ""},
             {"\u200E", ""},  {"\u200F", ""},  {"’", "'"},      {"‘", "'"},      {"ʼ", "'"},      {"−", "-"},
             {"–", "-"},      {"—", "-"},      {"，", ","},     {"．", "."},     {"０", "0"},     {"１", "1"},
             {"２", "2"},     {"３", "3"},     {"４", "4"},     {"５", "5"},     {"６", "6"},     {"７", "7"},
             {"８", "8"},     {"９", "9"}}) {
        plain = replaceAll(plain, written, ascii);
    }
    return std::string(trim(plain));
}

bool isAmong(std::string_view sign, const std::vector<std::string>& symbols) {
    return std::ranges::any_of(symbols,
                               [&](const std::string& symbol) { return lowercase(trim(symbol)) == lowercase(sign); });
}

/// "$", "USD", or both as in "USD $".
bool isMajorSign(std::string_view sign, const Currency& currency) {
    if (!currency.code.empty() && uppercase(sign).starts_with(currency.code)) {
        sign = trim(sign.substr(currency.code.size()));
        return sign.empty() || isAmong(sign, currency.symbols);
    }
    if (!currency.code.empty() && uppercase(sign).ends_with(currency.code)) {
        sign = trim(sign.substr(0, sign.size() - currency.code.size()));
    }
    return isAmong(sign, currency.symbols);
}

WrittenAmount cutAmount(std::string_view text, const Currency& currency) {
    const std::size_t first = text.find_first_of(kDigits);
    const std::size_t end = text.find_last_of(kDigits) + 1;
    std::string_view before = text.substr(0, first);
    std::string_view after = text.substr(end);
    std::string number(text.substr(first, end - first));

    // A mark before the digits is decimal in "$.32" and the Swiss "-.50", but part of the sign in "Rs.100".
    if ((before.ends_with('.') || before.ends_with(',')) && !isMajorSign(trim(before), currency)) {
        number.insert(0, {'0', before.back()});
        before.remove_suffix(1);
        before.remove_suffix(currency.thousands == "'" && before.ends_with('-') ? 1 : 0);
    }
    // "12.-", "12:-" and "12/-" say that there are no cents.
    for (const std::string_view ending : {".--", ",--", ".-", ",-", ":-", "/-", ".", ","}) {
        if (after.starts_with(ending) && (ending.size() == 1 || number.find_last_of(ending.front()) == kAbsent)) {
            after.remove_prefix(ending.size());
            number += ending.size() > 1 && (ending.front() == '.' || ending.front() == ',') ? ending.substr(0, 1) : "";
            break;
        }
    }
    // The French "3€50" and the Swedish "12:50".
    const std::string inner = currency.symbolAfter || currency.symbols.empty() ? ":" : currency.symbols.front();
    if (const std::size_t at = number.find(inner); at != kAbsent && number.size() == at + inner.size() + 2) {
        number.replace(at, inner.size(), ",");
    }
    return {std::string(trim(before)), number, std::string(trim(after))};
}

tl::unexpected<Error> refuseSign(std::string_view sign, const Currency& currency) {
    if (sign.find_first_of("-(") != kAbsent) {
        return fail("an amount cannot be negative");
    }
    const auto owner = std::ranges::find_if(currencies(), [&](const Currency& other) {
        return isMajorSign(sign, other) || isAmong(sign, other.minorSymbols);
    });
    const std::string expected = currency.code.empty() ? "plain units" : currency.code;
    if (owner != currencies().end()) {
        return fail(fmt::format("{} is the sign of another currency ({}); this amount is in {}", quote(sign),
                                owner->code, expected));
    }
    return fail(fmt::format("{} is not a currency sign for {}", quote(sign), expected));
}

Result<Unit> unitOfAmount(const WrittenAmount& written, const Currency& currency, Unit bare) {
    std::optional<Unit> unit;
    for (const std::string& sign : {written.before, written.after}) {
        if (sign.empty() || sign == "+") {
            continue;
        }
        const bool isMajor = isMajorSign(sign, currency);
        if (!isMajor && !isAmong(sign, currency.minorSymbols)) {
            return refuseSign(sign, currency);
        }
        const Unit named = isMajor ? Unit::Major : Unit::Minor;
        if (unit.value_or(named) != named) {
            return fail(fmt::format("the amount is ambiguous: it is marked as both {} and {}", currency.majorName,
                                    currency.minorName));
        }
        unit = named;
    }
    return unit.value_or(bare);
}

/// The digits of "1,234,567", "1 234" or "1,23,456", if they are grouped in one of those ways.
std::optional<std::string> ungrouped(std::string_view whole) {
    const std::size_t mark = whole.find_first_not_of(kDigits);
    if (mark == kAbsent) {
        return std::string(whole);
    }
    const std::vector<std::string_view> groups = split(whole, whole[mark]);
    const std::size_t middle = groups.size() > 2 && groups[1].size() == 2 ? 2 : 3;
    std::string digits(groups.front());
    bool fits = !digits.empty() && digits.size() <= middle && digits.front() != '0';
    for (std::size_t index = 1; index < groups.size(); ++index) {
        fits = fits && groups[index].size() == (index + 1 == groups.size() ? 3 : middle);
        digits += groups[index];
    }
    return fits && digits.find_first_not_of(kDigits) == kAbsent ? std::optional(digits) : std::nullopt;
}

/// Where the decimals start, if they do. One mark with three digits after it is the hard case.
Result<std::size_t> findDecimalMark(std::string_view number, const Currency& currency) {
    const std::size_t last = number.find_last_of(".,");
    if (last == kAbsent || number.find(number[last]) != last) {
        return kAbsent;
    }
    if (number.find_first_not_of(kDigits) != last || !ungrouped(number)) {
        return last;
    }
    if (number.substr(last, 1) == currency.thousands) {
        return kAbsent;
    }
    return fail(fmt::format("{} is ambiguous: it has too many decimals, or else it means {}; if so, leave out the {}",
                            quote(number), *ungrouped(number), number[last] == '.' ? "point" : "comma"));
}

tl::unexpected<Error> refuseDecimals(const std::string& number, const Currency& currency, Unit unit) {
    if (currency.decimals > 0 && unit == Unit::Major) {
        return fail(
            fmt::format("{} has too many decimals; {} has {}", quote(number), currency.code, currency.decimals));
    }
    const std::string hint = currency.decimals == 0 ? ""
                                                    : fmt::format("; for {}, add the sign {}", currency.majorName,
                                                                  trim(currency.symbols.front()));
    return fail(fmt::format("{} has decimals, but {} are whole{}", quote(number), currency.minorName, hint));
}

Result<Money> readMinorUnits(const std::string& number, const Currency& currency, Unit unit) {
    if (number.find_first_not_of("0123456789.,' ") != kAbsent) {
        return fail(fmt::format("{} is not one amount", quote(number)));
    }
    const Result<std::size_t> mark = findDecimalMark(number, currency);
    if (!mark) {
        return fail(mark.error());
    }
    const std::optional<std::string> whole = ungrouped(std::string_view(number).substr(0, *mark));
    std::string decimals = *mark == kAbsent ? "" : number.substr(*mark + 1);
    if (!whole || decimals.find_first_not_of(kDigits) != kAbsent) {
        return fail(fmt::format("the digits of {} are not grouped in thousands", quote(number)));
    }
    // Spreadsheets write ¥1200.00. But ¥1,00 has lost a digit, and 4.00 where cents are asked for is likely dollars.
    const std::size_t places = unit == Unit::Major ? static_cast<std::size_t>(currency.decimals) : 0;
    const bool isPadding = currency.decimals == 0 && (decimals == "00" || decimals == "0") &&
                           number.substr(*mark, 1) != currency.thousands;
    if (decimals.size() > places && !isPadding) {
        return refuseDecimals(number, currency, unit);
    }
    decimals.resize(places, '0');
    const std::optional<Money> amount = parseInteger<Money>(*whole + decimals);
    if (!amount || *amount > kMaxAmount) {
        return fail(fmt::format("the amount is above the limit of {}", formatBriefly(currency, kMaxAmount)));
    }
    return *amount;
}

} // namespace

Result<Money> readAmount(std::string_view text, const Currency& currency, Unit bare) {
    if (text.size() > kMaxAmountBytes) {
        return fail(fmt::format("the amount is longer than the limit of {} bytes", kMaxAmountBytes));
    }
    const std::string plain = withPlainMarks(text);
    if (plain.find_first_of(kDigits) == kAbsent) {
        return fail(plain.empty() ? "no amount was given" : fmt::format("{} is not an amount", quote(plain)));
    }
    const WrittenAmount written = cutAmount(plain, currency);
    return unitOfAmount(written, currency, bare).and_then([&](Unit unit) {
        return readMinorUnits(written.number, currency, unit);
    });
}

} // namespace reckoner::change

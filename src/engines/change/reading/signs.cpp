#include "engines/change/reading/signs.h"

#include "engines/common/text.h"

#include <algorithm>

namespace reckoner::change {
namespace {

/// Letter case, spaces, points and a pair of brackets make no difference to a sign.
std::string signKey(std::string_view sign) {
    std::string key = lowercase(sign);
    std::erase_if(key, [](char c) { return c == ' ' || c == '.'; });
    if (const std::size_t open = key.find('('); open != std::string::npos && key.ends_with(')')) {
        key.pop_back();
        key.erase(open, 1);
    }
    return key;
}

std::optional<Unit> unitOfKey(const std::string& key, const Currency& currency) {
    const auto matches = [&](const std::string& symbol) { return signKey(symbol) == key; };
    if (key.empty()) {
        return std::nullopt;
    }
    if (std::ranges::any_of(currency.symbols, matches) || matches(currency.code) || matches(currency.name) ||
        (!currency.name.empty() && matches(currency.name + "s"))) {
        return Unit::Major;
    }
    return std::ranges::any_of(currency.minorSymbols, matches) ? std::optional(Unit::Minor) : std::nullopt;
}

/// A currency's code begins with its country's.
std::string countryKey(const Currency& currency) {
    return lowercase(currency.code.substr(0, 2));
}

} // namespace

std::optional<Unit> unitOfSign(std::string_view sign, const Currency& currency) {
    const std::string key = signKey(sign);
    std::optional<Unit> unit = unitOfKey(key, currency);
    for (const std::string& owner : {lowercase(currency.code), countryKey(currency)}) {
        if (!unit && key.starts_with(owner)) {
            unit = unitOfKey(key.substr(owner.size()), currency);
        }
        if (!unit && key.ends_with(owner)) {
            unit = unitOfKey(key.substr(0, key.size() - owner.size()), currency);
        }
    }
    return unit;
}

bool namesCountry(std::string_view sign, const Currency& currency) {
    return !currency.code.empty() && signKey(sign) == countryKey(currency);
}

bool endsInAbbreviation(std::string_view text, const Currency& currency) {
    return std::ranges::any_of(currency.symbols, [&](const std::string& symbol) {
        return trim(symbol).ends_with('.') && lowercase(text).ends_with(lowercase(trim(symbol)));
    });
}

const Currency* ownerOfSign(std::string_view sign) {
    const auto owner = std::ranges::find_if(currencies(), [&](const Currency& currency) {
        return unitOfSign(sign, currency) || namesCountry(sign, currency);
    });
    return owner == currencies().end() ? nullptr : &*owner;
}

} // namespace reckoner::change

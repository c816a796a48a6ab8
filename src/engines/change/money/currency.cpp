#include "engines/change/money/currency.h"

#include "engines/common/text.h"

#include <algorithm>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace reckoner::change {
namespace {

constexpr std::string_view kCurrencyTable =
#include "embedded/data/currencies.json.inc"
    ;

/// The enumerator at the name's place in the list.
template <typename Enum>
Enum enumNamed(const nlohmann::json& name, std::initializer_list<std::string_view> names) {
    const auto* found = std::ranges::find(names, name.get<std::string>());
    if (found == names.end()) {
        throw std::invalid_argument("the currency table has an unknown name: " + name.dump());
    }
    return static_cast<Enum>(found - names.begin());
}

Metal metalNamed(const nlohmann::json& name) {
    return enumNamed<Metal>(name, {"copper", "silver", "gold", "aluminium"});
}

Piece pieceFromTable(const nlohmann::json& row) {
    Piece piece;
    piece.value = row.at("value");
    piece.name = row.value("name", "");
    piece.plural = row.value("plural", piece.name.empty() ? "" : piece.name + "s");
    piece.face = row.at("face");
    piece.unit = row.at("unit");
    piece.motif = enumNamed<Motif>(row.at("motif"), {"laurel", "stars", "columns", "arches", "wings", "sun", "waves",
                                                     "leaf", "flower", "crown", "mountains"});
    return piece;
}

Piece coinFromTable(const nlohmann::json& row) {
    Piece coin = pieceFromTable(row);
    coin.width = coin.height = row.at("diameter");
    coin.thickness = row.at("thickness");
    coin.metal = metalNamed(row.at("metal"));
    if (row.contains("core")) {
        coin.core = metalNamed(row.at("core"));
    }
    coin.sides = row.value("sides", 0);
    coin.notches = row.value("notches", 0);
    coin.hole = row.value("hole", 0.0);
    coin.reeded = row.value("reeded", false);
    return coin;
}

Piece noteFromTable(const nlohmann::json& row) {
    Piece note = pieceFromTable(row);
    note.isNote = true;
    note.width = row.at("width");
    note.height = row.at("height");
    note.colour = static_cast<std::uint32_t>(std::stoul(row.at("colour").get<std::string>().substr(1), nullptr, 16));
    return note;
}

Currency currencyFromTable(const nlohmann::json& row) {
    Currency currency;
    currency.code = row.at("code");
    currency.name = row.at("name");
    currency.issuer = row.at("issuer");
    currency.decimals = row.at("decimals");
    currency.majorName = row.at("majorName");
    currency.minorName = row.at("minorName");
    row.at("symbols").get_to(currency.symbols);
    row.at("minorSymbols").get_to(currency.minorSymbols);
    currency.symbolAfter = row.value("symbolAfter", false);
    currency.thousands = row.at("thousands");
    currency.decimalComma = row.value("decimalComma", false);
    currency.commaInDoubt = row.value("commaInDoubt", false);
    currency.signAsPoint = row.value("signAsPoint", "");
    currency.lakhs = row.value("lakhs", false);
    currency.rounding = row.value("rounding", 1);
    currency.optionalRounding = row.value("optionalRounding", currency.rounding);
    std::ranges::transform(row.at("coins"), std::back_inserter(currency.pieces), coinFromTable);
    std::ranges::transform(row.at("notes"), std::back_inserter(currency.pieces), noteFromTable);
    std::ranges::sort(currency.pieces, std::greater(), &Piece::value);
    return currency;
}

std::string groupedUnits(const Currency& currency, Money units) {
    const std::string separator =
        currency.thousands.empty() || currency.thousands == " " ? "\u00A0" : currency.thousands;
    std::string digits = std::to_string(units);
    for (std::size_t end = digits.size(), group = 3; end > group; group = currency.lakhs ? 2 : 3) {
        end -= group;
        digits.insert(end, separator);
    }
    return digits;
}

std::string withSymbol(const Currency& currency, const std::string& number) {
    const std::string symbol = currency.symbols.empty() ? "" : currency.symbols.front();
    return currency.symbolAfter ? number + symbol : symbol + number;
}

} // namespace

Money Currency::scale() const {
    Money scale = 1;
    for (int place = 0; place < decimals; ++place) {
        scale *= 10;
    }
    return scale;
}

const std::vector<Currency>& currencies() {
    static const std::vector<Currency> table = [] {
        std::vector<Currency> all;
        for (const nlohmann::json& row : nlohmann::json::parse(kCurrencyTable)) {
            all.push_back(currencyFromTable(row));
        }
        return all;
    }();
    return table;
}

const Currency* findCurrency(std::string_view code) {
    const auto found = std::ranges::find(currencies(), uppercase(trim(code)), &Currency::code);
    return found == currencies().end() ? nullptr : &*found;
}

const Currency& plainUnits() {
    static const Currency units = [] {
        Currency plain;
        plain.issuer = "RECKONER";
        plain.majorName = plain.minorName = "units";
        return plain;
    }();
    return units;
}

Money roundToCash(Money amount, Money increment, Half half) {
    return (amount + (half == Half::Up ? increment : increment - 1) / 2) / increment * increment;
}

std::string formatMoney(const Currency& currency, Money amount) {
    if (amount < 0) {
        return "−" + formatMoney(currency, -amount);
    }
    std::string number = groupedUnits(currency, amount / currency.scale());
    if (currency.decimals > 0) {
        number +=
            fmt::format("{}{:0{}}", currency.decimalComma ? ',' : '.', amount % currency.scale(), currency.decimals);
    }
    return withSymbol(currency, number);
}

std::string formatBriefly(const Currency& currency, Money amount) {
    if (amount % currency.scale() == 0) {
        return withSymbol(currency, groupedUnits(currency, amount / currency.scale()));
    }
    return amount < currency.scale() && !currency.minorSymbols.empty()
               ? std::to_string(amount) + currency.minorSymbols.front()
               : formatMoney(currency, amount);
}

} // namespace reckoner::change

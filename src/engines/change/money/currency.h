#pragma once

#include "engines/change/money/pieces.h"

#include <optional>
#include <string>
#include <string_view>

namespace reckoner::change {

/// Dollars or cents.
enum class Unit { Major, Minor };
/// Where a price goes that lies midway between two cash amounts.
enum class Half { Up, Down };

enum class Metal { Copper, Silver, Gold, Aluminium };
enum class Motif { Laurel, Stars, Columns, Arches, Wings, Sun, Waves, Leaf, Flower, Crown, Mountains };

/// A coin or a note, with what it takes to draw one. Sizes are in millimetres.
struct Piece {
    Money value = 0;
    /// "quarter" and "quarters"; empty where a piece goes by its value.
    std::string name;
    std::string plural;
    /// What is written on it: "25" and "CENTS".
    std::string face;
    std::string unit;
    Motif motif = Motif::Laurel;

    bool isNote = false;
    /// Both are the diameter of a coin.
    double width = 0;
    double height = 0;
    double thickness = 0;

    Metal metal = Metal::Silver;
    /// The centre of a coin of two metals.
    std::optional<Metal> core;
    /// 0 for a round coin.
    int sides = 0;
    int notches = 0;
    double hole = 0;
    bool reeded = false;

    /// A note's ink, as 0xRRGGBB.
    std::uint32_t colour = 0;

    bool operator==(const Piece&) const = default;
};

struct Currency {
    std::string code;
    std::string name;
    /// The legend on its pieces.
    std::string issuer;
    int decimals = 0;
    /// "dollars" and "cents"
    std::string majorName;
    std::string minorName;
    /// The ways to write each unit. The first is used in output, with any space that it holds.
    std::vector<std::string> symbols;
    std::vector<std::string> minorSymbols;
    bool symbolAfter = false;
    /// What its users put between thousands; empty where they disagree.
    std::string thousands = ",";
    bool decimalComma = false;
    /// Some of its users write decimals with the comma that the others put between thousands.
    bool commaInDoubt = false;
    /// What may stand in place of the decimal mark, as in "3€50" and "12:50".
    std::string signAsPoint;
    /// Grouped as 1,23,456.
    bool lakhs = false;
    /// Cash prices are rounded to a multiple of this, always or by the shop's choice. 1 is no rounding.
    Money rounding = 1;
    Money optionalRounding = 1;
    Half half = Half::Up;
    /// Largest first.
    std::vector<Piece> pieces;

    /// Minor units in a major one.
    [[nodiscard]] Money scale() const;

    bool operator==(const Currency&) const = default;
};

/// The table in resources/data/currencies.json. The US dollar comes first.
[[nodiscard]] const std::vector<Currency>& currencies();
/// By its code, in any letter case.
[[nodiscard]] const Currency* findCurrency(std::string_view code);
/// Whole numbers with no symbol, for sets of coins that belong to no currency.
[[nodiscard]] const Currency& plainUnits();

/// To the nearest multiple of the increment.
[[nodiscard]] Money roundToCash(Money amount, Money increment, Half half = Half::Up);

/// "$1,234.50", "CHF 1'234.50", "12,00 kr"
[[nodiscard]] std::string formatMoney(const Currency& currency, Money amount);
/// As short as it can be: "25¢", "$5", "$2.50".
[[nodiscard]] std::string formatBriefly(const Currency& currency, Money amount);

} // namespace reckoner::change

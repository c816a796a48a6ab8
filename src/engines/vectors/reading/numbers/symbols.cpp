#include "engines/vectors/reading/numbers/symbols.h"

#include "engines/common/text.h"

#include <algorithm>
#include <array>
#include <span>

namespace reckoner::vectors {
namespace {

constexpr auto kSymbols = std::to_array<Spelling>({
    {"−", "-"},      {"–", "-"},      {"‐", "-"},      {"‑", "-"},      {"－", "-"},     {"＋", "+"},
    {"\u00A0", " "}, {"\u202F", " "}, {"\u2009", " "}, {"\u2007", " "}, {"\u2002", " "}, {"\u2003", " "},
    {"\u3000", " "}, {"\u200B", ""},  {"\uFEFF", ""},  {"\u200E", ""},  {"\u2060", ""},  {"⟨", "<"},
    {"⟩", ">"},      {"\u2329", "<"}, {"\u232A", ">"}, {"\u3008", "<"}, {"\u3009", ">"}, {"‹", "<"},
    {"›", ">"},      {"«", "<"},      {"»", ">"},      {"（", "("},     {"）", ")"},     {"［", "["},
    {"］", "]"},     {"【", "["},     {"】", "]"},     {"⟦", "["},      {"⟧", "]"},      {"｛", "{"},
    {"｝", "}"},     {"，", ", "},    {"；", ";"},     {"…", "..."},    {"⋯", "..."},    {"⋮", "..."},
    {"⁄", "/"},      {"∕", "/"},      {"×", "*"},      {"·", "*"},      {"⋅", "*"},      {"’", "'"},
    {"“", "\""},     {"”", "\""},     {"ᵀ", ""},       {"î", "i"},      {"ĵ", "j"},      {"\u0302", ""},
    {"\u20D7", ""},  {"𝐢", "i"},      {"𝐣", "j"},      {"𝐤", "k"},      {"．", "."},     {"０", "0"},
    {"１", "1"},     {"２", "2"},     {"３", "3"},     {"４", "4"},     {"５", "5"},     {"６", "6"},
    {"７", "7"},     {"８", "8"},     {"９", "9"},
});

constexpr auto kSuperscripts = std::to_array<Spelling>({{"⁻", "-"},
                                                        {"⁰", "0"},
                                                        {"¹", "1"},
                                                        {"²", "2"},
                                                        {"³", "3"},
                                                        {"⁴", "4"},
                                                        {"⁵", "5"},
                                                        {"⁶", "6"},
                                                        {"⁷", "7"},
                                                        {"⁸", "8"},
                                                        {"⁹", "9"}});

constexpr auto kCurrencySigns = std::to_array<std::string_view>(
    {"$", "€", "£", "¥", "₹", "₩", "₽", "₺", "₪", "₱", "₴", "₦", "฿", "￥", "R$", "US$", "zł", "Kč", "元", "円"});

constexpr auto kMissingMarks = std::to_array<std::string_view>(
    {"na",   "n/a",  "n.a.", "<na>",    "#n/a",  "#nv",  "nan",   "-nan", "inf", "-inf", "infinity", "-infinity",
     "none", "null", "nil",  "missing", "error", "true", "false", "-",    "--",  "–",    "—",        "?",
     ".",    "...",  "…",    "nat",     "n.d.",  "tbd",  "∞",     "-∞",   "$-",  "$ -"});

const Spelling* findLeading(std::span<const Spelling> spellings, std::string_view text) {
    const auto found = std::ranges::find_if(spellings, [&](const Spelling& s) { return text.starts_with(s.written); });
    return found == spellings.end() ? nullptr : &*found;
}

} // namespace

bool isAscii(std::string_view text) {
    return lengthOfAscii(text) == text.size();
}

std::optional<Symbol> leadingSymbol(std::string_view text) {
    if (const Spelling* spelling = findLeading(kSymbols, text)) {
        return Symbol{spelling->written.size(), std::string(spelling->plain)};
    }
    Symbol power{0, "^"};
    while (const Spelling* raised = findLeading(kSuperscripts, text.substr(power.length))) {
        power.length += raised->written.size();
        power.plain += raised->plain;
    }
    return power.length > 0 ? std::optional(power) : std::nullopt;
}

std::size_t leadingCurrencySign(std::string_view text) {
    const auto* sign =
        std::ranges::find_if(kCurrencySigns, [&](std::string_view one) { return text.starts_with(one); });
    return sign == kCurrencySigns.end() ? 0 : sign->size();
}

std::string withoutCurrencySign(std::string_view text) {
    const std::size_t minus = text.starts_with('-') || text.starts_with('+') ? 1 : 0;
    if (const std::size_t length = leadingCurrencySign(text.substr(minus)); length > 0) {
        return std::string(text.substr(0, minus)).append(trim(text.substr(minus + length)));
    }
    const auto* sign = std::ranges::find_if(kCurrencySigns, [&](std::string_view one) { return text.ends_with(one); });
    return std::string(sign == kCurrencySigns.end() ? text : trim(text.substr(0, text.size() - sign->size())));
}

bool standsForMissingValue(std::string_view cell) {
    constexpr std::size_t kLongestMark = 16;
    const bool isSpreadsheetError = cell.starts_with("##") || cell.starts_with("Err:") || cell.starts_with("#N/") ||
                                    cell == "#GETTING_DATA" ||
                                    (cell.starts_with('#') && (cell.ends_with('!') || cell.ends_with('?')));
    return isSpreadsheetError ||
           (cell.size() <= kLongestMark && std::ranges::find(kMissingMarks, lowercase(cell)) != kMissingMarks.end());
}

std::string withPlainSymbols(std::string_view text) {
    std::string plain;
    plain.reserve(text.size());
    while (!text.empty()) {
        const std::optional<Symbol> symbol = isAscii(text.front()) ? std::nullopt : leadingSymbol(text);
        plain += symbol ? std::string_view(symbol->plain) : text.substr(0, 1);
        text.remove_prefix(symbol ? symbol->length : 1);
    }
    return plain;
}

} // namespace reckoner::vectors

#include "engines/vectors/reading/symbols.h"

#include <algorithm>
#include <array>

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
    {"\u20D7", ""},  {"𝐢", "i"},      {"𝐣", "j"},      {"𝐤", "k"},      {"⁻", "^-"},     {"⁰", "^0"},
    {"¹", "^1"},     {"²", "^2"},     {"³", "^3"},     {"⁴", "^4"},     {"⁵", "^5"},     {"⁶", "^6"},
    {"⁷", "^7"},     {"⁸", "^8"},     {"⁹", "^9"},     {"．", "."},     {"０", "0"},     {"１", "1"},
    {"２", "2"},     {"３", "3"},     {"４", "4"},     {"５", "5"},     {"６", "6"},     {"７", "7"},
    {"８", "8"},     {"９", "9"},
});

} // namespace

bool isAscii(std::string_view text) {
    char all = 0;
    for (const char c : text) {
        all = static_cast<char>(all | c);
    }
    return isAscii(all);
}

std::optional<Spelling> leadingSymbol(std::string_view text) {
    const auto* found = std::ranges::find_if(kSymbols, [&](const Spelling& s) { return text.starts_with(s.written); });
    return found == kSymbols.end() ? std::nullopt : std::optional(*found);
}

std::string withPlainSymbols(std::string_view text) {
    std::string plain;
    plain.reserve(text.size());
    while (!text.empty()) {
        const std::optional<Spelling> symbol = isAscii(text.front()) ? std::nullopt : leadingSymbol(text);
        plain += symbol ? symbol->plain : text.substr(0, 1);
        text.remove_prefix(symbol ? symbol->written.size() : 1);
    }
    return plain;
}

} // namespace reckoner::vectors

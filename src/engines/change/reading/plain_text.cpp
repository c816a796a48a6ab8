#include "engines/change/reading/plain_text.h"

#include "engines/common/text.h"

#include <algorithm>
#include <array>

namespace reckoner::change {
namespace {

/// Characters from `first` to `last`, which UTF-8 keeps in order.
struct MarkRange {
    std::string_view first;
    std::string_view last;
    /// What each becomes. Ten characters that become "0" are the ten digits.
    std::string_view plain;
};

// The right-to-left override, U+202E, is not dropped: it shows the digits in another order than they are read.
// NOLINTBEGIN(misc-misleading-bidirectional)
constexpr auto kMarkRanges = std::to_array<MarkRange>({
    {"\u00AD", "\u00AD", ""},  {"\u061C", "\u061C", ""},  {"\u180E", "\u180E", ""},  {"\u200B", "\u200F", ""},
    {"\u202A", "\u202D", ""},  {"\u2060", "\u2069", ""},  {"\uFE00", "\uFE0F", ""},  {"\uFEFF", "\uFEFF", ""},
    {"\u00A0", "\u00A0", " "}, {"\u2000", "\u200A", " "}, {"\u202F", "\u202F", " "}, {"\u205F", "\u205F", " "},
    {"\u3000", "\u3000", " "}, {"\u2018", "\u2019", "'"}, {"\u02BC", "\u02BC", "'"}, {"\u00B4", "\u00B4", "'"},
    {"`", "`", "'"},           {"\u2032", "\u2032", "'"}, {"\u066C", "\u066C", "'"}, {"\u2010", "\u2015", "-"},
    {"\u2212", "\u2212", "-"}, {"\uFF0D", "\uFF0D", "-"}, {"\uFF0C", "\uFF0C", ","}, {"\uFF0E", "\uFF0E", "."},
    {"\u00B7", "\u00B7", "."}, {"\u066B", "\u066B", "."}, {"\uFF0B", "\uFF0B", "+"}, {"\uFF08", "\uFF08", "("},
    {"\uFF09", "\uFF09", ")"}, {"\uFF04", "\uFF04", "$"}, {"\uFE69", "\uFE69", "$"}, {"\uFFE0", "\uFFE0", "¢"},
    {"\uFFE1", "\uFFE1", "£"}, {"\uFFE5", "\uFFE5", "¥"}, {"\uFF10", "\uFF19", "0"}, {"\u0660", "\u0669", "0"},
    {"\u06F0", "\u06F9", "0"}, {"\u0966", "\u096F", "0"}, {"\u09E6", "\u09EF", "0"},
});
// NOLINTEND(misc-misleading-bidirectional)

std::string plainMark(std::string_view character) {
    const auto* range = std::ranges::find_if(kMarkRanges, [&](const MarkRange& marks) {
        return character.size() == marks.first.size() && character >= marks.first && character <= marks.last;
    });
    if (range == kMarkRanges.end()) {
        return std::string(character);
    }
    return range->plain == "0" ? std::to_string(character.back() - range->first.back()) : std::string(range->plain);
}

} // namespace

PlainText::PlainText(std::string_view typed) : typed_(typed) {
    for (std::size_t at = 0; at < typed.size(); at += characterAt(typed, at).size()) {
        text_ += plainMark(characterAt(typed, at));
        origins_.resize(text_.size(), at);
    }
}

std::string_view PlainText::asTyped(std::string_view part) const {
    if (part.empty()) {
        return {};
    }
    const auto offset = static_cast<std::size_t>(part.data() - text_.data());
    const std::size_t first = origins_[offset];
    const std::size_t last = origins_[offset + part.size() - 1];
    return std::string_view(typed_).substr(first, last + characterAt(typed_, last).size() - first);
}

} // namespace reckoner::change

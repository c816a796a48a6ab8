#include "engines/chess/game/annotation.h"

#include "engines/common/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace reckoner::chess {
namespace {

constexpr auto kGlyphMeanings = std::to_array<GlyphMeaning>({
    {1, "!", "Good move"},
    {2, "?", "Mistake"},
    {3, "!!", "Brilliant move"},
    {4, "??", "Blunder"},
    {5, "!?", "Interesting move"},
    {6, "?!", "Dubious move"},
    {7, "□", "Only move"},
    {10, "=", "Equal position"},
    {13, "∞", "Unclear position"},
    {14, "⩲", "White is slightly better"},
    {15, "⩱", "Black is slightly better"},
    {16, "±", "White is better"},
    {17, "∓", "Black is better"},
    {18, "+−", "White is winning"},
    {19, "−+", "Black is winning"},
    {22, "⨀", "Zugzwang"},
    {32, "⟳", "Development"},
    {36, "↑", "Initiative"},
    {40, "→", "Attack"},
    {132, "⇆", "Counterplay"},
    {140, "∆", "With the idea"},
    {146, "N", "Novelty"},
});

constexpr auto kTypedGlyphs = std::to_array<std::pair<std::string_view, Glyph>>({
    {"‼", 3},
    {"⁇", 4},
    {"⁉", 5},
    {"⁈", 6},
    {"~", 13},
    {"+=", 14},
    {"+/=", 14},
    {"=+", 15},
    {"=/+", 15},
    {"+/-", 16},
    {"-/+", 17},
    {"+-", 18},
    {"+–", 18},
    {"-+", 19},
    {"–+", 19},
    {"=/∞", 44},
    {"TN", 146},
});

bool judgesPosition(Glyph glyph) {
    return glyph >= 10 && glyph <= 21;
}

/// The glyph with the longest sign that the marks begin with; an empty sign if there is none.
std::pair<std::string_view, Glyph> leadingGlyph(std::string_view marks) {
    std::pair<std::string_view, Glyph> longest;
    const auto consider = [&](std::string_view sign, Glyph glyph) {
        if (sign.size() > longest.first.size() && marks.starts_with(sign)) {
            longest = {sign, glyph};
        }
    };
    for (const GlyphMeaning& known : kGlyphMeanings) {
        consider(known.symbol, known.glyph);
    }
    for (const auto& [sign, glyph] : kTypedGlyphs) {
        consider(sign, glyph);
    }
    return longest;
}

} // namespace

std::string Annotation::text() const {
    return fmt::to_string(fmt::join(comments, "\n"));
}

void Annotation::setText(std::string_view text) {
    comments.assign(trim(text).empty() ? 0 : 1, asComment(text));
}

void Annotation::toggle(Shape shape) {
    if (std::erase(shapes, shape) == 0) {
        std::erase_if(shapes, [&](const Shape& other) { return other.from == shape.from && other.to == shape.to; });
        shapes.insert(shape.isCircle() ? std::ranges::find_if_not(shapes, &Shape::isCircle) : shapes.end(), shape);
    }
}

void Annotation::toggleGlyph(Glyph glyph) {
    if (std::erase(glyphs, glyph) == 0) {
        std::erase_if(glyphs, [&](Glyph other) {
            return (judgesMove(glyph) && judgesMove(other)) || (judgesPosition(glyph) && judgesPosition(other));
        });
        glyphs.insert(std::ranges::upper_bound(glyphs, glyph), glyph);
    }
}

bool Annotation::operator==(const Annotation& other) const {
    return before == other.before && comments == other.comments && glyphs == other.glyphs && shapes == other.shapes &&
           commands == other.commands;
}

std::string asComment(std::string_view text) {
    std::string comment(trim(text));
    if (comment.find('}') != std::string::npos) {
        std::ranges::replace(comment, '{', '(');
        std::ranges::replace(comment, '}', ')');
    }
    return comment;
}

std::string glyphSymbol(Glyph glyph) {
    const auto* const found = std::ranges::find(kGlyphMeanings, glyph, &GlyphMeaning::glyph);
    return found == kGlyphMeanings.end() ? fmt::format("${}", glyph) : std::string(found->symbol);
}

std::span<const GlyphMeaning> glyphsOnOffer() {
    return kGlyphMeanings;
}

std::vector<Glyph> glyphsIn(std::string_view marks) {
    if (marks.starts_with('$')) {
        const std::optional<Glyph> glyph = parseInteger<Glyph>(marks.substr(1));
        return glyph ? std::vector{*glyph} : std::vector<Glyph>();
    }
    std::vector<Glyph> glyphs;
    while (!marks.empty()) {
        const auto [sign, glyph] = leadingGlyph(marks);
        if (!sign.empty()) {
            glyphs.push_back(glyph);
        }
        marks.remove_prefix(std::max<std::size_t>(sign.size(), 1));
    }
    return glyphs;
}

} // namespace reckoner::chess

#pragma once

#include "engines/chess/board/types.h"

#include <span>
#include <vector>

namespace reckoner::chess {

enum class ShapeColor : std::uint8_t { Green, Red, Blue, Yellow };

/// An arrow as lichess draws it, or a circle if both squares are the same.
struct Shape {
    Square from = 0;
    Square to = 0;
    ShapeColor color = ShapeColor::Green;

    bool isCircle() const { return from == to; }
    bool operator==(const Shape&) const = default;
};

/// The number of a PGN glyph: 1 is "!", 2 is "?".
using Glyph = std::uint8_t;

inline constexpr Glyph kGoodMove = 1;
inline constexpr Glyph kMistake = 2;

/// What is said about a move, or about the starting position.
struct Annotation {
    std::vector<std::string> before = {}; ///< Comments that introduce the move, as at the start of a variation.
    std::vector<std::string> comments = {};
    std::vector<Glyph> glyphs = {};
    std::vector<Shape> shapes = {};         ///< Circles first.
    std::vector<std::string> commands = {}; ///< Other programs' data, such as "[%clk 0:03:00]", kept as it is.
    /// The comments as a file had them, shapes and commands included. It only keeps their order, and is not compared.
    std::vector<std::string> asRead = {};

    bool empty() const { return *this == Annotation(); }

    /// The comments, one to a line.
    std::string text() const;
    /// Replaces them with one.
    void setText(std::string_view text);

    /// Removes the shape if it is there, recolours one of another colour, or else adds it.
    void toggle(Shape shape);
    /// Removes the glyph if it is there. Otherwise it replaces any other verdict on the move, or on the position.
    void toggleGlyph(Glyph glyph);

    bool operator==(const Annotation& other) const;
};

/// A text as a PGN comment can hold it: trimmed, and with round brackets for braces if one of them closes.
std::string asComment(std::string_view text);

/// "!?" or "±"; "$99" for a glyph that has no sign.
std::string glyphSymbol(Glyph glyph);

/// Whether it judges the move, as "!" does, and so is written without a space.
constexpr bool judgesMove(Glyph glyph) {
    return glyph >= 1 && glyph <= 6;
}

struct GlyphMeaning {
    Glyph glyph;
    std::string_view symbol;
    std::string_view meaning;
};

/// The common glyphs, for a menu.
std::span<const GlyphMeaning> glyphsOnOffer();

/// The glyphs in marks such as "+!?", "+/-" or "$14". Signs of check and mate stand for none.
std::vector<Glyph> glyphsIn(std::string_view marks);

} // namespace reckoner::chess

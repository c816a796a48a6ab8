#pragma once

#include <string>
#include <vector>

namespace reckoner::vectors {

/// A piece of mathematics as it is laid out. Plain text, LaTeX and the window's typesetting are all made from it.
struct Formula {
    enum class Kind {
        /// Its parts, side by side.
        Row,
        /// These have only a text: digits with any minus sign; a letter or other symbol; the name of a vector; a word
        /// such as "cos"; and an operator or comma with the spaces that it wants.
        Number,
        Symbol,
        VectorName,
        Word,
        Sign,
        /// Two parts: a number and its power of ten; above and below; a base and what is raised or lowered.
        Scientific,
        Fraction,
        Power,
        Subscript,
        /// One part.
        Root,
        Brackets,
        Bars,
        /// Nine parts, row by row.
        Determinant,
    };

    Kind kind = Kind::Row;
    std::string text = {};
    std::vector<Formula> parts = {};
    /// Whether its value is rounded, so that ≈ belongs before it.
    bool isRounded = false;

    bool operator==(const Formula&) const = default;
};

/// Ways to build a formula. They add the brackets that its meaning needs.
namespace formula {

[[nodiscard]] Formula of(Formula::Kind kind, std::vector<Formula> parts);
[[nodiscard]] Formula row(std::vector<Formula> parts);
[[nodiscard]] Formula number(std::string digits);
[[nodiscard]] Formula symbol(std::string text);
[[nodiscard]] Formula vectorName(std::string name);
[[nodiscard]] Formula word(std::string text);
[[nodiscard]] Formula sign(std::string text);

[[nodiscard]] Formula brackets(Formula inside);
[[nodiscard]] Formula bars(Formula inside);
[[nodiscard]] Formula root(Formula inside);
[[nodiscard]] Formula fraction(Formula above, Formula below);
[[nodiscard]] Formula power(Formula base, Formula exponent);
[[nodiscard]] Formula squared(Formula base);
[[nodiscard]] Formula degrees(Formula size);
/// "cos(x)", "angle(a, b)"
[[nodiscard]] Formula call(std::string name, std::vector<Formula> arguments);
/// "(1, 2)"
[[nodiscard]] Formula list(std::vector<Formula> entries);

[[nodiscard]] Formula negative(Formula operand);
[[nodiscard]] Formula plus(Formula left, Formula right);
[[nodiscard]] Formula minus(Formula left, Formula right);
/// "1 − √2" rather than "1 + (−√2)". The terms must not be sums themselves.
[[nodiscard]] Formula signedSum(std::vector<Formula> terms);
/// "2·(−3)"
[[nodiscard]] Formula times(Formula left, Formula right);
/// "2a", "(1/2)(3, 4)"
[[nodiscard]] Formula multiple(Formula coefficient, Formula operand);
/// "a · b"
[[nodiscard]] Formula joined(Formula left, std::string spacedSign, Formula right);

/// In brackets if it is negative or a sum.
[[nodiscard]] Formula term(Formula operand);
/// In brackets unless it reads as one thing.
[[nodiscard]] Formula factor(Formula operand);

} // namespace formula

/// With Unicode (−, √, °).
[[nodiscard]] std::string asText(const Formula& whole);
/// It needs only amsmath.
[[nodiscard]] std::string asLatex(const Formula& whole);
/// As text, after "≈ " if it is rounded.
[[nodiscard]] std::string asAnswer(const Formula& whole);

} // namespace reckoner::vectors

#pragma once

#include "engines/vectors/calculator/evaluation/evaluator.h"
#include "engines/vectors/writing/notation.h"

namespace reckoner::vectors {

/// Lays out the values and expressions of one line.
struct LineNotation {
    Notation numbers;
    /// The name of the line's unknown.
    std::string unknown;

    [[nodiscard]] Formula polynomial(const Polynomial& value) const;
    [[nodiscard]] Formula scalar(const Scalar& value) const;
    [[nodiscard]] Formula value(const Value& whole) const;
    /// With its decimal, or an angle in both units.
    [[nodiscard]] Formula result(const Value& whole) const;

    /// As it was typed.
    [[nodiscard]] Formula written(const Evaluated& node) const;
    /// Its arithmetic as it was typed, and the value of everything else.
    [[nodiscard]] Formula substituted(const Evaluated& node) const;
};

/// Whether it is only numbers, lists, i, j and k and the unknown, with arithmetic between them.
[[nodiscard]] bool isLiteral(const Evaluated& node);
/// Whether it is arithmetic, which includes · and × beside a number.
[[nodiscard]] bool isArithmetic(const Evaluated& node);

/// One of the vectors that a sum adds or takes away.
struct Summand {
    const Evaluated* node = nullptr;
    bool isSubtracted = false;
};

/// The a, 2b and c of a + 2b − c.
[[nodiscard]] std::vector<Summand> summandsOf(const Evaluated& node);

} // namespace reckoner::vectors

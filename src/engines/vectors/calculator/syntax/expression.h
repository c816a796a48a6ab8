#pragma once

#include "engines/vectors/reals/rational.h"

#include <string>
#include <vector>

namespace reckoner::vectors {

/// A line of the calculator, or part of one.
struct Expression {
    enum class Kind {
        Number,
        Pi,
        /// As parsed. It is then found to be one of the next three, or two names run together.
        Name,
        Defined,
        /// i, j or k.
        Axis,
        Unknown,
        List,
        /// PQ: from its first operand to its second.
        Displacement,

        Negate,
        Add,
        Subtract,
        Multiply,
        Divide,
        Power,
        Degrees,

        Root,
        Sine,
        Cosine,
        Tangent,
        Length,
        Dot,
        Cross,
        Polar,
        Unit,
        Angle,
        Direction,
        Projection,
        Component,

        /// Only a whole line is a question.
        Perpendicular,
        Parallel,
        Equals,
    };

    Kind kind = Kind::Number;
    /// Where a mistake in it is shown: at its operator, or else at its start.
    std::size_t column = 0;
    /// As typed: the digits, name, operator or opening bracket. Empty for a product written side by side.
    std::string text = {};
    std::vector<Expression> operands = {};
    Rational number = {};
    /// Which definition, or which axis.
    std::size_t index = 0;

    [[nodiscard]] bool isQuestion() const { return kind >= Kind::Perpendicular; }
    [[nodiscard]] bool isArithmetic() const { return kind >= Kind::Negate && kind <= Kind::Root; }
};

} // namespace reckoner::vectors

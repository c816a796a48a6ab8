#pragma once

#include "engines/common/job_control.h"
#include "engines/vectors/calculator/evaluation/names.h"

namespace reckoner::vectors {

/// An expression with the value of every part, from which its working and its picture are made.
struct Evaluated {
    /// It must outlive this.
    const Expression* syntax = nullptr;
    Value value = {};
    std::vector<Evaluated> operands = {};

    [[nodiscard]] Expression::Kind kind() const { return syntax->kind; }
};

/// What the names of a resolved expression stand for.
struct Scope {
    Definitions definitions;
    Scalar unknown = Scalar::unknown();

    /// With the unknown given a value, in the definitions too.
    [[nodiscard]] Scope where(const std::string& name, const Real& value, const JobControl& control) const;
};

/// Of anything but a question. A refusal gives the column.
[[nodiscard]] Attempt<Evaluated> evaluate(const Expression& expression, const Scope& scope, const JobControl& control);

} // namespace reckoner::vectors

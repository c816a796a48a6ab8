#pragma once

#include "engines/vectors/calculator/evaluation/evaluator.h"
#include "engines/vectors/drawing/figure.h"
#include "engines/vectors/reading/numbers/reading.h"
#include "engines/vectors/writing/step.h"

namespace reckoner::vectors {

/// What one line comes to.
struct LineAnswer {
    /// What the line defines; empty if nothing.
    std::string name = {};
    /// The unknown in its value, or that was solved for; empty if there is none.
    std::string unknown = {};

    /// Of an expression or a definition, unless it has an unknown. A number is the only entry.
    std::optional<Vector> value = {};
    bool isVector = false;
    bool isAngle = false;
    /// Of a question with no unknown, or one that holds whatever its unknown is.
    std::optional<bool> holds = {};
    /// Of any other question, ascending.
    std::optional<std::vector<Real>> solutions = {};

    /// The result alone, an angle in radians: "2√5", "≈ 94.70969578", "Perpendicular", "k = −6".
    std::string text = {};
    /// Whether `text` is made of rationals, square roots and π alone.
    bool isExact = true;
    /// What follows the line itself, with a decimal or both units: "= 2√5 ≈ 4.472135955", "= 315° = 7π/4", "k = −6".
    std::string continuation = {};
    /// With what was asked, if that is short: "|F| ≈ 94.70969578".
    std::string headline = {};
    /// One sentence; may be empty.
    std::string reason = {};

    /// Only when they are asked for.
    std::vector<Step> steps = {};
    Figure figure = {};
};

enum class LineDetail { Result, Working };

/// Works through lines in order, and remembers the names that they define.
class Calculator {
public:
    /// Answers have fractions if the notation says so, and otherwise follow how the user wrote numbers.
    explicit Calculator(const Notation& notation = {}) : notation_(notation) {}

    /// From here on, no digit or entry is left out.
    void writeInFull() { notation_ = notation_.inFull(); }

    /// Names the vector of a field. Null stands for one that is empty or has a mistake.
    void defineField(int side, const std::string& name, const Reading* reading);

    /// A refusal gives the line's number and the column.
    [[nodiscard]] Result<LineAnswer> enter(std::string_view line, LineDetail detail = LineDetail::Result,
                                           const JobControl& control = {});

    /// The named vectors and points alone.
    [[nodiscard]] Figure figure() const;

private:
    Result<LineAnswer> enterParsed(const Expression& line, LineDetail detail, const JobControl& control);
    void define(Definition definition, const JobControl& control);

    Notation notation_;
    Scope scope_;
    std::size_t lines_ = 0;
};

} // namespace reckoner::vectors

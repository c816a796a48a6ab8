#pragma once

#include "engines/common/job_control.h"
#include "engines/vectors/analysis.h"
#include "engines/vectors/writing/formula.h"

#include <functional>
#include <string>

namespace reckoner::vectors {

/// Gives the formula for an index.
using FormulaAt = std::function<Formula(std::size_t)>;

/// How results are written for people. As text, an exact one can be pasted back in.
struct Notation {
    /// Write 3/10 rather than 0.3. A fraction with no finite decimal is always written as a fraction.
    bool fractions = false;
    /// Longer vectors and sums keep their first entries and their last, around an ellipsis.
    std::size_t mostEntries = 12;
    /// Longer numbers keep their first and last digits, around an ellipsis.
    std::size_t mostDigits = 60;
    /// Of a rounded number.
    std::size_t significantDigits = 10;

    /// The same notation with nothing left out.
    [[nodiscard]] Notation inFull() const;

    /// As a textbook would: "−3/10", "0.3", "3e200", "(√6 − √2)/4", "7π/4". Any other number is rounded.
    [[nodiscard]] Formula number(const Real& value) const;
    [[nodiscard]] Formula number(const Number& value) const;
    /// Rounded: "3.741657387", "1.414213562e-200".
    [[nodiscard]] Formula decimal(const Real& value) const;
    /// "5", or "√14 ≈ 3.741657387"
    [[nodiscard]] Formula numberAndDecimal(const Real& value) const;
    /// "45°", "12.93315449°", or "180° − 5.729577951e-19°"
    [[nodiscard]] Formula degrees(const Angle& value) const;
    /// In both units: "45° = π/4", or "12.93315449° ≈ 0.2257261286 rad"
    [[nodiscard]] Formula angle(const Angle& value) const;

    /// item(0), item(1), … with a sign between them, shortened to mostEntries.
    [[nodiscard]] Formula join(std::size_t count, const std::string& separator, const FormulaAt& item) const;
    /// "(1, 2, …, 9)"
    [[nodiscard]] Formula tuple(std::size_t count, const FormulaAt& item) const;
    [[nodiscard]] Formula vector(const Vector& entries) const;
    /// asAnswer() of a tuple, without holding a formula for each of millions of entries.
    [[nodiscard]] std::string tupleText(std::size_t count, const std::function<Number(std::size_t)>& entry,
                                        const JobControl& control = {}) const;
    [[nodiscard]] std::string vectorText(const Analysis& analysis, Series series, const JobControl& control = {}) const;
};

/// "1, -0.5, 2/3": exact, and in a form that readVector() cannot find ambiguous.
[[nodiscard]] std::string writeEntries(const Vector& entries, bool fractions);

} // namespace reckoner::vectors

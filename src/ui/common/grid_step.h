#pragma once

#include <QList>

namespace reckoner::ui {

/// A distance between grid lines: 1, 2 or 5 times a power of ten.
struct GridStep {
    int digit = 1;
    int exponent = 0;

    /// The smallest that is at least this long.
    static GridStep atLeast(double length);

    double length() const;
    /// The multiples of the step that lie in a range.
    QList<double> ticks(double from, double to) const;
    /// The same step in two or five parts, whichever leaves round numbers.
    GridStep finer() const;
};

} // namespace reckoner::ui

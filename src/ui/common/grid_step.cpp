#include "ui/common/grid_step.h"

#include <cmath>

namespace reckoner::ui {

GridStep GridStep::atLeast(double length) {
    const int exponent = static_cast<int>(std::floor(std::log10(length)));
    for (const int digit : {1, 2, 5}) {
        if (const GridStep step{digit, exponent}; step.length() >= length) {
            return step;
        }
    }
    return {1, exponent + 1};
}

double GridStep::length() const {
    return digit * std::pow(10.0, exponent);
}

QList<double> GridStep::ticks(double from, double to) const {
    QList<double> values;
    for (auto count = static_cast<qint64>(std::ceil(from / length())); count * length() <= to; ++count) {
        values << count * length();
    }
    return values;
}

GridStep GridStep::finer() const {
    return digit == 1 ? GridStep{5, exponent - 1} : GridStep{1, exponent};
}

} // namespace reckoner::ui

#pragma once

#include <QString>

#include <cmath>

namespace reckoner::ui {

/// With a plus or a true minus sign, unless it rounds to zero.
inline QString signedNumber(double value, int decimals) {
    const QString digits = QString::number(std::abs(value), 'f', decimals);
    const QString sign = value < 0 ? QStringLiteral("−") : QStringLiteral("+");
    return digits.toDouble() == 0 ? digits : sign + digits;
}

} // namespace reckoner::ui

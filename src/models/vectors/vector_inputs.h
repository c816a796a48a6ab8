#pragma once

#include "engines/vectors/reading/numbers/reading.h"

#include <QJsonArray>
#include <QList>
#include <QString>
#include <QStringList>

#include <array>

namespace reckoner::models {

/// The longest text that the window takes for one vector, or from one file.
inline constexpr qsizetype kMostVectorText = qsizetype{64} << 20;

/// One vector as the user wrote it.
struct VectorText {
    QString text;
    /// The user's answer when the commas were ambiguous. Text that reads without it ignores it.
    std::optional<vectors::DecimalMark> decimalMark = {};

    bool operator==(const VectorText&) const = default;
};

/// a, then b. An index into it is called a side.
using VectorInputs = std::array<VectorText, 2>;

struct VectorExample {
    QString title;
    VectorInputs inputs;
};

/// The tab opens on the first.
QList<VectorExample> vectorExamples();

struct CalculatorExample {
    QString title;
    QStringList lines;
};

QList<CalculatorExample> calculatorExamples();

QJsonArray vectorInputsToJson(const VectorInputs& inputs);
std::optional<VectorInputs> vectorInputsFromJson(const QJsonArray& stored);

} // namespace reckoner::models

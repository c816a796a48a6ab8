#pragma once

#include "ui/common/colors.h"
#include "ui/vectors/working/math_box.h"

namespace reckoner::ui {

/// Sets the little LaTeX that the vectors engine writes, with a and b in their colours from the plot.
class Typesetter {
public:
    explicit Typesetter(const Colors& colors) : colors_(colors) {}

    MathRow set(const QString& latex, const MathStyle& style);
    /// Commands that were met and not known. Each is set as its name.
    const QStringList& unknownCommands() const { return unknown_; }

private:
    /// Up to the end, a closing brace or \right.
    MathRow readRow(const MathStyle& style);
    MathRow readAtom(const MathStyle& style, const MathRow& before);
    MathRow readArgument(const MathStyle& style);
    MathRow readCommand(const MathStyle& style);
    MathBox readScript(bool raised, const MathStyle& style, const MathRow& before);
    MathBox readVectorName(MathStyle style);
    QString take(qsizetype length);
    bool skip(QStringView text);

    const Colors& colors_;
    QStringView rest_;
    /// Whether the last thing set was a value, so that a minus after it subtracts.
    bool afterValue_ = false;
    QStringList unknown_;
};

} // namespace reckoner::ui

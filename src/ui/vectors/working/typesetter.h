#pragma once

#include "engines/vectors/writing/formula.h"
#include "ui/vectors/working/math_box.h"

#include <QHash>

namespace reckoner::ui {

/// The vectors that have a colour in the plot, by name.
using NameColors = QHash<QString, QColor>;

MathRow typeset(const vectors::Formula& formula, const MathStyle& style, const NameColors& nameColors);

} // namespace reckoner::ui

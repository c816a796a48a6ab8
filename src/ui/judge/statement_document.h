#pragma once

#include "judge/exercises/exercise.h"

#include <QFont>

namespace reckoner::ui {

/// An exercise's statement and samples as rich text, in the theme's colours.
QString typesetStatement(const judge::Exercise& exercise, const QFont& codeFont);

} // namespace reckoner::ui

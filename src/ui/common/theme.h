#pragma once

#include "ui/common/colors.h"

class QWidget;

namespace reckoner::ui {

inline constexpr int kSpacing = 16;

/// Sets the application's style, palette and style sheet. Widgets choose a look by their "role" property, usually in
/// their form (<property name="role" stdset="0"><string notr="true">…), and a colour by "tone":
///
///   QFrame       panel, stage (rounded surfaces), rule (a hairline)
///   QLabel       display (the answer), title, heading (of a section), strong, muted, caption, mono
///   QPushButton  primary, quiet, segment (one of a row of checkable choices)
///   fields       large, mono
///   item views   bare (no frame, for a list inside a panel)
///
/// Every QLabel shows plain text unless its form says otherwise.
void applyTheme(const Colors& theme);

enum class Tone { Neutral, Accent, Good, Warning, Bad };

/// Colours a label's text, a Notice, or (Bad only) the outline of a field.
void setTone(QWidget* widget, Tone tone);
void setRole(QWidget* widget, const char* role);

/// A tool tip that shows a user's text as text.
QString plainToolTip(const QString& text);

} // namespace reckoner::ui

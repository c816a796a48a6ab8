#pragma once

class QScrollArea;
class QWidget;

namespace reckoner::ui {

/// For a section of the table's panel. A click on a list or a box leaves the keyboard at the table, where S stands
/// rather than choosing "Single deck", and the wheel scrolls past the fields rather than changing them.
void leaveKeysToTheTable(QWidget& section);

/// Scrolls to as much as fits of a section that has just been unfolded, from its heading down.
void revealSection(QScrollArea& scroll, const QWidget& heading, const QWidget& section);

} // namespace reckoner::ui

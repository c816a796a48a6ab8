#pragma once

class QWidget;

namespace reckoner::ui {

/// Fits the fields of a section that was built late into the panel. They follow `header` in the Tab order; a click on
/// a list or a box leaves the keyboard at the table, where S stands rather than choosing "Single deck"; and the wheel
/// scrolls past them rather than changing them.
void adoptFields(QWidget* header, QWidget* section);

} // namespace reckoner::ui

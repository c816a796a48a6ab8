#pragma once

class QWidget;

namespace reckoner::ui {

/// Keeps the lists and spin boxes within `form` from changing when the wheel scrolls a panel past them.
void ignoreWheelUnlessFocused(QWidget& form);

} // namespace reckoner::ui

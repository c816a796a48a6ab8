#pragma once

#include "ui/common/motion.h"
#include "ui/common/theme.h"

#include <QApplication>
#include <QTest>
#include <QWidget>

namespace reckoner::test {

/// Shows a widget as the window would at its smallest, with motion off, and gives it the keyboard.
[[nodiscard]] inline bool showForTest(QWidget& widget, QSize size = {960, 576}) {
    if (qApp->styleSheet().isEmpty()) {
        ui::applyTheme(ui::lightColors());
    }
    ui::setMotionOn(false);
    widget.resize(size);
    widget.show();
    widget.activateWindow();
    return QTest::qWaitForWindowActive(&widget);
}

/// The child with this name in a form. A missing one ends the test program.
template <typename Type>
Type& child(const QObject& parent, const char* name) {
    auto* found = parent.findChild<Type*>(name);
    if (found == nullptr) {
        qFatal("there is no child named %s", name);
    }
    return *found;
}

} // namespace reckoner::test

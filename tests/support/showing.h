#pragma once

#include "ui/common/motion.h"
#include "ui/common/theme.h"

#include <QApplication>
#include <QTabBar>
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

/// Clicks the page of this title in a tab's page bar.
inline void choosePage(const QWidget& tab, const QString& title) {
    auto& bar = child<QTabBar>(tab, "pageBar");
    for (int page = 0; page < bar.count(); ++page) {
        if (bar.tabText(page) == title && bar.isTabVisible(page)) {
            QTest::mouseClick(&bar, Qt::LeftButton, {}, bar.tabRect(page).center());
            QCoreApplication::processEvents();
            return;
        }
    }
    qFatal("there is no page %s", qPrintable(title));
}

} // namespace reckoner::test

#include "ui/blackjack/panel/section_fields.h"

#include "ui/common/theme.h"
#include "ui/common/wheel_guard.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QCoreApplication>
#include <QScrollArea>
#include <QTimer>

namespace reckoner::ui {

void leaveKeysToTheTable(QWidget& section) {
    ignoreWheelUnlessFocused(section);
    for (QWidget* field : section.findChildren<QWidget*>()) {
        if (qobject_cast<QComboBox*>(field) != nullptr || qobject_cast<QAbstractButton*>(field) != nullptr) {
            field->setFocusPolicy(Qt::TabFocus);
        }
    }
}

void revealSection(QScrollArea& scroll, const QWidget& heading, const QWidget& section) {
    // The section has no size until the layout has run.
    QTimer::singleShot(0, &section, [&scroll, &heading, &section] {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        scroll.ensureVisible(0, section.geometry().bottom(), 0, kSpacing);
        scroll.ensureVisible(0, heading.y(), 0, 0);
    });
}

} // namespace reckoner::ui

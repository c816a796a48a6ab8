#include "ui/blackjack/panel/section_fields.h"

#include "ui/common/wheel_guard.h"

#include <QAbstractSpinBox>
#include <QLineEdit>

namespace reckoner::ui {
namespace {

QList<QWidget*> fieldsInTabOrder(QWidget* section) {
    QList<QWidget*> fields;
    for (QWidget* next = section->nextInFocusChain(); next != section; next = next->nextInFocusChain()) {
        if (section->isAncestorOf(next) && next->focusPolicy() != Qt::NoFocus && next->focusProxy() == nullptr) {
            fields.append(next);
        }
    }
    return fields;
}

} // namespace

void adoptFields(QWidget* header, QWidget* section) {
    ignoreWheelUnlessFocused(*section);
    QWidget* previous = header;
    for (QWidget* field : fieldsInTabOrder(section)) {
        const bool isTypedIn =
            qobject_cast<QLineEdit*>(field) != nullptr || qobject_cast<QAbstractSpinBox*>(field) != nullptr;
        field->setFocusPolicy(isTypedIn ? Qt::StrongFocus : Qt::TabFocus);
        QWidget::setTabOrder(std::exchange(previous, field), field);
    }
}

} // namespace reckoner::ui

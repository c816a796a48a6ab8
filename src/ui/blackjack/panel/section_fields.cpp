#include "ui/blackjack/panel/section_fields.h"

#include <QAbstractSpinBox>
#include <QEvent>
#include <QLineEdit>

namespace reckoner::ui {
namespace {

class WheelPassesBy : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* field, QEvent* event) override {
        if (event->type() != QEvent::Wheel || static_cast<QWidget*>(field)->hasFocus()) {
            return false;
        }
        event->ignore();
        return true;
    }
};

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
    auto* wheel = new WheelPassesBy(section);
    QWidget* previous = header;
    for (QWidget* field : fieldsInTabOrder(section)) {
        const bool isTypedIn =
            qobject_cast<QLineEdit*>(field) != nullptr || qobject_cast<QAbstractSpinBox*>(field) != nullptr;
        field->setFocusPolicy(isTypedIn ? Qt::StrongFocus : Qt::TabFocus);
        field->installEventFilter(wheel);
        QWidget::setTabOrder(std::exchange(previous, field), field);
    }
}

} // namespace reckoner::ui

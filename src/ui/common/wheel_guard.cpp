#include "ui/common/wheel_guard.h"

#include <QAbstractSpinBox>
#include <QComboBox>
#include <QEvent>

namespace reckoner::ui {
namespace {

class WheelGuard : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* field, QEvent* event) override {
        if (event->type() != QEvent::Wheel || qobject_cast<QWidget*>(field)->hasFocus()) {
            return false;
        }
        // An ignored event goes on to the scroll area.
        event->ignore();
        return true;
    }
};

} // namespace

void ignoreWheelUnlessFocused(QWidget& form) {
    auto* guard = new WheelGuard(&form);
    for (QWidget* field : form.findChildren<QWidget*>()) {
        if (qobject_cast<QComboBox*>(field) != nullptr || qobject_cast<QAbstractSpinBox*>(field) != nullptr) {
            field->setFocusPolicy(Qt::StrongFocus);
            field->installEventFilter(guard);
        }
    }
}

} // namespace reckoner::ui

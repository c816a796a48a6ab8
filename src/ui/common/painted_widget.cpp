#include "ui/common/painted_widget.h"

#include <QAccessibleWidget>
#include <QPointer>

namespace reckoner::ui {
namespace {

class AccessiblePart : public QAccessibleInterface {
public:
    AccessiblePart(PaintedWidget* owner, int index) : owner_(owner), index_(index) {}

    bool isValid() const override { return !owner_.isNull(); }
    QObject* object() const override { return nullptr; }
    QWindow* window() const override { return parent()->window(); }
    QAccessibleInterface* parent() const override { return QAccessible::queryAccessibleInterface(owner_); }
    QAccessibleInterface* child(int /*index*/) const override { return nullptr; }
    QAccessibleInterface* childAt(int /*x*/, int /*y*/) const override { return nullptr; }
    int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface* /*child*/) const override { return -1; }
    void setText(QAccessible::Text /*kind*/, const QString& /*text*/) override {}
    QAccessible::Role role() const override { return QAccessible::Graphic; }

    QString text(QAccessible::Text kind) const override { return kind == QAccessible::Name ? part().name : QString(); }

    QRect rect() const override { return isValid() ? part().area.translated(owner_->mapToGlobal(QPoint())) : QRect(); }

    QAccessible::State state() const override {
        QAccessible::State state;
        if (isValid()) {
            state.invisible = !owner_->isVisible();
            state.focusable = owner_->focusPolicy() != Qt::NoFocus;
            state.focused = owner_->hasFocus() && owner_->focusedPart() == index_;
        }
        return state;
    }

private:
    PaintedPart part() const { return isValid() ? owner_->parts().value(index_) : PaintedPart{}; }

    QPointer<PaintedWidget> owner_;
    int index_;
};

/// Its children are the painted parts, and then any real child widgets.
class AccessiblePainting : public QAccessibleWidget {
public:
    explicit AccessiblePainting(PaintedWidget* owner) : QAccessibleWidget(owner, QAccessible::Grouping) {}

    ~AccessiblePainting() override {
        for (const QAccessible::Id id : std::as_const(partIds_)) {
            QAccessible::deleteAccessibleInterface(id);
        }
    }

    int childCount() const override { return partCount() + QAccessibleWidget::childCount(); }

    QAccessibleInterface* child(int index) const override {
        const int parts = partCount();
        if (index < 0 || index >= parts) {
            return QAccessibleWidget::child(index - parts);
        }
        if (!partIds_.contains(index)) {
            partIds_[index] = QAccessible::registerAccessibleInterface(new AccessiblePart(owner(), index));
        }
        return QAccessible::accessibleInterface(partIds_[index]);
    }

    int indexOfChild(const QAccessibleInterface* child) const override {
        for (auto part = partIds_.cbegin(); part != partIds_.cend(); ++part) {
            if (QAccessible::accessibleInterface(part.value()) == child) {
                return part.key();
            }
        }
        const int widgetIndex = QAccessibleWidget::indexOfChild(child);
        return widgetIndex < 0 ? -1 : partCount() + widgetIndex;
    }

    QAccessibleInterface* focusChild() const override {
        const int part = owner() != nullptr && owner()->hasFocus() ? owner()->focusedPart() : -1;
        return part >= 0 ? child(part) : QAccessibleWidget::focusChild();
    }

private:
    /// Null while the widget is being destroyed.
    PaintedWidget* owner() const { return qobject_cast<PaintedWidget*>(object()); }
    int partCount() const { return owner() != nullptr ? static_cast<int>(owner()->parts().size()) : 0; }

    mutable QHash<int, QAccessible::Id> partIds_;
};

QAccessibleInterface* createAccessible(const QString& /*className*/, QObject* object) {
    auto* widget = qobject_cast<PaintedWidget*>(object);
    return widget != nullptr ? new AccessiblePainting(widget) : nullptr;
}

} // namespace

PaintedWidget::PaintedWidget(QWidget* parent) : QWidget(parent) {
    // Installing the same factory again does nothing.
    QAccessible::installFactory(createAccessible);
}

void PaintedWidget::notifyPartsChanged() {
    if (!QAccessible::isActive()) {
        return;
    }
    // Screen readers cache names, so each part has to report its own.
    const auto count = static_cast<int>(parts().size());
    QAccessibleInterface* whole = QAccessible::queryAccessibleInterface(this);
    for (int index = 0; index < count; ++index) {
        QAccessibleEvent renamed(whole->child(index), QAccessible::NameChanged);
        QAccessible::updateAccessibility(&renamed);
    }
}

void PaintedWidget::notifyFocusedPartChanged() {
    if (QAccessible::isActive() && hasFocus() && focusedPart() >= 0) {
        if (QAccessibleInterface* part = QAccessible::queryAccessibleInterface(this)->child(focusedPart())) {
            QAccessibleEvent focused(part, QAccessible::Focus);
            QAccessible::updateAccessibility(&focused);
        }
    }
}

void announce(QWidget* widget, const QString& text) {
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    QAccessibleAnnouncementEvent announcement(widget, text);
    QAccessible::updateAccessibility(&announcement);
#else
    // Before Qt 6.8 there is no such event, but screen readers speak a change to the focused widget's description.
    QWidget* focused = widget->window()->focusWidget();
    (focused != nullptr ? focused : widget)->setAccessibleDescription(text);
#endif
}

} // namespace reckoner::ui

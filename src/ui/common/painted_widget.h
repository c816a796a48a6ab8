#pragma once

#include <QWidget>

namespace reckoner::ui {

/// A square, card, coin or bar, as a screen reader meets it.
struct PaintedPart {
    QString name; ///< "g7, white queen"
    QRect area;   ///< In the widget's coordinates.
};

/// A widget that paints its own content and names it for screen readers. Give it an accessibleName too.
class PaintedWidget : public QWidget {
    Q_OBJECT

public:
    explicit PaintedWidget(QWidget* parent = nullptr);

    virtual QList<PaintedPart> parts() const = 0;

    /// The index of the part under the keyboard's cursor, or -1.
    virtual int focusedPart() const { return -1; }

protected:
    /// Call these after the change. They cost nothing when no screen reader listens.
    void notifyPartsChanged();
    void notifyFocusedPartChanged();
};

/// Has a screen reader say `text` without moving the focus.
void announce(QWidget* widget, const QString& text);

} // namespace reckoner::ui

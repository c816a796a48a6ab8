#pragma once

#include "engines/change/money/coin_set.h"
#include "ui/change/money/pile.h"
#include "ui/change/money/pile_layout.h"
#include "ui/common/painted_widget.h"

#include <QPointer>

namespace reckoner::ui {

/// One of each piece, smallest first, to be clicked, dragged out, or chosen with the arrow keys and Space.
class MoneyTray : public PaintedWidget {
    Q_OBJECT

public:
    explicit MoneyTray(QWidget* parent = nullptr);

    void offer(const change::CoinSet& set, const change::Values& values);
    /// Where a dragged piece counts as put down. It must have the tray's parent.
    void setTarget(const QWidget* target) { target_ = target; }

    QList<PaintedPart> parts() const override;
    int focusedPart() const override { return cursor_; }
    QSize minimumSizeHint() const override;

signals:
    void picked(change::Money value);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    struct Slot {
        Pile pile;
        QString name;
    };

    PileArrangement arrange() const;
    int slotAt(QPoint point) const;
    void moveCursor(int slot);
    void letGo();

    QList<Slot> slots_;
    int cursor_ = 0;
    const QWidget* target_ = nullptr;
    /// While a button is down on the piece under the cursor.
    std::optional<QPoint> pressedAt_;
    QPointer<QWidget> carried_;
};

} // namespace reckoner::ui

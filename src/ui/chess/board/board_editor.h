#pragma once

#include "ui/chess/board/board_gestures.h"

#include <QLabel>
#include <QPointer>

class QMouseEvent;

namespace reckoner::ui {

class PiecePalette;

/// A board between its two palettes. It feeds their input to the gestures, and carries the dragged piece.
class BoardEditor : public QWidget {
    Q_OBJECT

public:
    explicit BoardEditor(QWidget* parent = nullptr);

    BoardView& view() { return *view_; }
    BoardGestures& gestures() { return *gestures_; }

    /// BoardGestures::restrictTo(), with the palettes dimmed to match.
    void restrictTo(std::optional<chess::Bitboard> movable);

    /// Without them the board has more room.
    void showPalettes(bool shown);

signals:
    /// The wheel has turned by that many notches; towards the user is forward.
    void stepRequested(int plies);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void handleMouse(QWidget& source, const QMouseEvent& event);
    void handleFocus(const QFocusEvent& event);
    void arrange();
    void showHand();
    void showPointerShape();

    BoardView* view_;
    BoardGestures* gestures_;
    std::array<PiecePalette*, 2> palettes_;
    QPointF pointer_;
    int wheelAngle_ = 0;
    /// Exists only during a drag. It belongs to the window, so that it can leave this widget.
    QPointer<QLabel> carried_;
};

} // namespace reckoner::ui

#include "ui/chess/board/board_editor.h"

#include "ui/chess/board/board_painter.h"
#include "ui/chess/board/piece_palette.h"
#include "ui/common/artwork.h"

#include <QMouseEvent>

namespace reckoner::ui {

BoardEditor::BoardEditor(QWidget* parent)
    : QWidget(parent), view_(new BoardView(this)), gestures_(new BoardGestures(*view_, this)),
      palettes_{new PiecePalette(chess::Color::White, this), new PiecePalette(chess::Color::Black, this)} {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMinimumSize(320, 240);
    setFocusPolicy(Qt::StrongFocus);
    setFocusProxy(view_);
    view_->setObjectName("board");
    view_->setFocusPolicy(Qt::StrongFocus);
    view_->setMouseTracking(true);
    view_->installEventFilter(this);
    for (PiecePalette* palette : palettes_) {
        palette->installEventFilter(this);
        connect(gestures_, &BoardGestures::toolChanged, palette,
                [this, palette] { palette->setArmed(gestures_->tool()); });
    }
    connect(gestures_, &BoardGestures::handChanged, this, &BoardEditor::showHand);
}

void BoardEditor::restrictTo(std::optional<chess::Bitboard> movable) {
    gestures_->restrictTo(movable);
    for (PiecePalette* palette : palettes_) {
        palette->setEnabled(!movable);
    }
}

void BoardEditor::showPalettes(bool shown) {
    for (PiecePalette* palette : palettes_) {
        palette->setHidden(!shown);
    }
    arrange();
}

bool BoardEditor::eventFilter(QObject* watched, QEvent* event) {
    auto* source = static_cast<QWidget*>(watched);
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseButtonRelease:
    case QEvent::MouseMove:
        if (source->isEnabled()) {
            handleMouse(*source, *static_cast<QMouseEvent*>(event));
        }
        return true;
    case QEvent::KeyPress:
        return gestures_->pressKey(*static_cast<QKeyEvent*>(event));
    case QEvent::FocusIn:
    case QEvent::FocusOut:
        handleFocus(*static_cast<QFocusEvent*>(event));
        return false;
    case QEvent::Leave:
        gestures_->leave();
        return false;
    default:
        return false;
    }
}

void BoardEditor::handleMouse(QWidget& source, const QMouseEvent& event) {
    pointer_ = event.position() + source.pos() - view_->pos();
    if (event.type() == QEvent::MouseMove) {
        gestures_->movePointer(pointer_);
    } else if (event.type() == QEvent::MouseButtonRelease) {
        if (event.button() == Qt::LeftButton) {
            gestures_->release(pointer_);
        } else if (event.button() == Qt::RightButton) {
            gestures_->releaseRight(pointer_);
        }
    } else if (event.button() == Qt::RightButton) {
        gestures_->pressRight(pointer_, event.modifiers());
    } else if (event.button() == Qt::LeftButton) {
        view_->setFocus(Qt::MouseFocusReason);
        if (const auto* palette = qobject_cast<PiecePalette*>(&source)) {
            gestures_->pressPalette(palette->toolAt(event.position()), pointer_);
        } else {
            gestures_->pressBoard(pointer_, event.modifiers().testFlag(Qt::ControlModifier));
        }
    }
    showHand();
}

void BoardEditor::handleFocus(const QFocusEvent& event) {
    // A menu or another window only borrows the keyboard, so the cursor stays as it is.
    const Qt::FocusReason reason = event.reason();
    if (reason != Qt::PopupFocusReason && reason != Qt::MenuBarFocusReason && reason != Qt::ActiveWindowFocusReason) {
        gestures_->showCursor(event.gotFocus() && (reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason));
    }
    // The release of a drag that lost the window may never arrive.
    if (event.lostFocus() && carried_ != nullptr) {
        gestures_->cancel();
    }
}

void BoardEditor::showHand() {
    showPointerShape();
    const std::optional<models::Hand>& hand = gestures_->hand();
    if (!hand || !hand->dragging) {
        delete carried_;
        return;
    }
    if (carried_ == nullptr) {
        const QSizeF size = QSizeF(1.1, 1.1) * view_->squares().squareSize;
        carried_ = new QLabel(window());
        carried_->setObjectName("carriedPiece");
        carried_->setAttribute(Qt::WA_TransparentForMouseEvents);
        carried_->setPixmap(artwork(pieceArtwork(hand->piece), size, devicePixelRatioF()));
        carried_->resize(size.toSize());
        carried_->show();
    }
    carried_->move(view_->mapTo(window(), pointer_.toPoint()) - carried_->rect().center());
}

void BoardEditor::showPointerShape() {
    const bool dragging = gestures_->hand() && gestures_->hand()->dragging;
    Qt::CursorShape shape = Qt::ArrowCursor;
    if (dragging) {
        shape = Qt::ClosedHandCursor;
    } else if (gestures_->tool().paints()) {
        shape = Qt::CrossCursor;
    } else if (gestures_->canPickUp(view_->squares().squareAt(pointer_))) {
        shape = Qt::OpenHandCursor;
    }
    if (view_->cursor().shape() != shape) {
        view_->setCursor(shape);
    }
}

void BoardEditor::wheelEvent(QWheelEvent* event) {
    wheelAngle_ -= event->angleDelta().y();
    if (const int notches = wheelAngle_ / QWheelEvent::DefaultDeltasPerStep; notches != 0) {
        wheelAngle_ %= QWheelEvent::DefaultDeltasPerStep;
        emit stepRequested(notches);
    }
}

void BoardEditor::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void BoardEditor::arrange() {
    constexpr int kGap = 10;
    constexpr qreal kCellShare = 0.9;
    const int widest =
        palettes_[0]->isHidden() ? width() / 8 : static_cast<int>((width() - 2 * kGap) / (8 + 2 * kCellShare));
    const int square = std::min(height() / 8, widest);
    const int cell = static_cast<int>(square * kCellShare);
    const QRect board((width() - 8 * square) / 2, (height() - 8 * square) / 2, 8 * square, 8 * square);
    const QSize column(cell, cell * PiecePalette::kCells);
    const int top = (height() - column.height()) / 2;
    view_->setGeometry(board);
    palettes_[0]->setGeometry({{board.left() - kGap - cell, top}, column});
    palettes_[1]->setGeometry({{board.right() + 1 + kGap, top}, column});
}

void BoardEditor::hideEvent(QHideEvent* /*event*/) {
    gestures_->cancel();
}

} // namespace reckoner::ui

#include "ui/chess/board/promotion_picker.h"

#include "engines/chess/diagram/palette.h"
#include "models/common/strings.h"
#include "ui/chess/board/board_painter.h"
#include "ui/chess/board/board_view.h"
#include "ui/common/artwork.h"

#include <QKeyEvent>
#include <QPainter>
#include <QToolButton>
#include <QVBoxLayout>

namespace reckoner::ui {
namespace {

/// On a light square, where both colours stand out in both themes.
QPixmap pieceTile(chess::Piece piece, QSize size, qreal pixelRatio) {
    QPixmap tile(size * pixelRatio);
    tile.setDevicePixelRatio(pixelRatio);
    tile.fill(QColor(chess::kLightSquareColor));
    QPainter painter(&tile);
    drawArtwork(painter, QRect({}, size), pieceArtwork(piece));
    return tile;
}

} // namespace

PromotionPicker::PromotionPicker(BoardView& view, chess::Color color, const QList<chess::Move>& choices)
    : QFrame(&view, Qt::Popup), choices_(choices) {
    setAttribute(Qt::WA_DeleteOnClose);
    setAttribute(Qt::WA_NoMouseReplay);
    setAccessibleName(tr("Promote to"));
    setFrameShape(QFrame::StyledPanel);

    const BoardGeometry squares = view.squares();
    const chess::Square square = choices.first().to();
    const bool hangsDown = squares.rowOf(square) == 0;
    auto* column = new QBoxLayout(hangsDown ? QBoxLayout::TopToBottom : QBoxLayout::BottomToTop, this);
    column->setContentsMargins(3, 3, 3, 3);
    column->setSpacing(3);
    const QSize iconSize = (squares.areaOf(square).size() * 0.85).toSize();
    for (const chess::Move move : choices) {
        const QString name = toQt(chess::typeName(move.promotion()));
        auto* button = new QToolButton(this);
        button->setObjectName(name);
        button->setAccessibleName(name);
        button->setToolTip(name);
        button->setIconSize(iconSize);
        button->setIcon(pieceTile({color, move.promotion()}, iconSize, view.devicePixelRatioF()));
        button->setFocusPolicy(Qt::StrongFocus);
        connect(button, &QToolButton::clicked, this, [this, move] { choose(move); });
        column->addWidget(button);
    }
    adjustSize();
    const QRect area = squares.areaOf(square).toRect();
    move(view.mapToGlobal(QPoint(area.center().x() - width() / 2, hangsDown ? area.top() : area.bottom() - height())));
    column->itemAt(0)->widget()->setFocus();
}

void PromotionPicker::keyPressEvent(QKeyEvent* event) {
    auto* focused = qobject_cast<QToolButton*>(focusWidget());
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && focused != nullptr) {
        focused->click();
        return;
    }
    for (const chess::Move move : std::as_const(choices_)) {
        if (event->key() == chess::pieceLetter({chess::Color::White, move.promotion()})) {
            choose(move);
            return;
        }
    }
    QFrame::keyPressEvent(event);
}

void PromotionPicker::choose(chess::Move move) {
    close();
    emit chosen(move);
}

} // namespace reckoner::ui

#include "ui/chess/library/entry_delegate.h"

#include "ui/chess/board/board_painter.h"
#include "ui/common/theme.h"

#include <QAbstractItemView>
#include <QHelpEvent>
#include <QPainter>
#include <QTextLayout>
#include <QToolTip>

namespace reckoner::ui {
namespace {

constexpr int kRowMargin = 4;
constexpr int kThumbnailSize = 64;

// At this size an outline would turn a white piece grey. So it is plain white, on squares of a middle tone.
void paintThumbnail(QPainter& painter, const QRect& area, const chess::Board& board) {
    const qreal pixelRatio = painter.device()->devicePixelRatio();
    BoardGeometry geometry = BoardGeometry::fitting(area.size(), pixelRatio, false);
    QPixmap whitePieces(area.size() * pixelRatio);
    whitePieces.setDevicePixelRatio(pixelRatio);
    whitePieces.fill(Qt::transparent);
    QPainter stencil(&whitePieces);
    for (const chess::Square square : chess::SquaresOf(board.pieces(chess::Color::White))) {
        BoardPainter(stencil, geometry).piece(*board.at(square), geometry.areaOf(square));
    }
    stencil.setCompositionMode(QPainter::CompositionMode_SourceIn);
    stencil.fillRect(QRect({}, area.size()), Qt::white);
    stencil.end();

    geometry.corner += area.topLeft();
    BoardPainter layers(painter, geometry);
    layers.squares();
    painter.fillRect(geometry.area(), QColor(155, 120, 85, 185));
    for (const chess::Square square : chess::SquaresOf(board.pieces(chess::Color::Black))) {
        layers.piece(*board.at(square), geometry.areaOf(square));
    }
    painter.drawPixmap(area.topLeft(), whitePieces);
}

/// One line, or two of which the second is cut short.
QStringList inTwoLines(const QString& text, const QFont& font, int width) {
    QTextLayout layout(text, font);
    layout.beginLayout();
    QTextLine first = layout.createLine();
    first.setLineWidth(width);
    const int length = first.textLength();
    layout.endLayout();
    QStringList lines{text.left(length), text.mid(length)};
    for (QString& line : lines) {
        line = QFontMetrics(font).elidedText(line.trimmed(), Qt::ElideRight, width);
    }
    lines.removeAll(QString());
    return lines;
}

} // namespace

EntryDelegate::EntryDelegate(const models::PracticeModel& practice, QObject* parent)
    : QStyledItemDelegate(parent), practice_(practice) {}

int EntryDelegate::rowHeight(const QFontMetrics& metrics) {
    return std::max(3 * metrics.height(), kThumbnailSize) + 2 * kRowMargin;
}

void EntryDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const Colors& theme = colors();
    const auto& list = *static_cast<const models::EntryList*>(index.model());
    const std::size_t place = list.placeOf(index.row());
    if (option.state.testAnyFlags(QStyle::State_Selected | QStyle::State_MouseOver)) {
        painter->fillRect(option.rect, option.state.testFlag(QStyle::State_Selected) ? theme.accentTint : theme.sunken);
    }
    painter->save();
    QRect room = option.rect - QMargins(1, 1, 1, 1) * kRowMargin;
    const QRect thumbnail(room.left(), room.center().y() + 1 - kThumbnailSize / 2, kThumbnailSize, kThumbnailSize);
    paintThumbnail(*painter, thumbnail, list.diagramAt(index.row()));
    if (practice_.isSolved(place)) {
        paintBadge(*painter, {thumbnail.bottomRight() - QPoint(17, 17), QSizeF(20, 20)}, Badge::Yes);
    }

    room.setLeft(thumbnail.right() + 2 * kRowMargin);
    QFont small = option.font;
    small.setPointSizeF(QFontInfo(small).pointSizeF() * 0.9);
    const QStringList title = inTwoLines(
        tr("%L1. %2").arg(place + 1).arg(index.data().toString().left(200).simplified()), option.font, room.width());
    const int lineHeight = option.fontMetrics.height();
    room.setTop(room.center().y() + 1 - static_cast<int>(title.size() + 1) * lineHeight / 2);
    const auto drawLine = [&](const QString& text, const QFont& font, const QColor& color) {
        painter->setFont(font);
        painter->setPen(color);
        painter->drawText(room, Qt::AlignTop, painter->fontMetrics().elidedText(text, Qt::ElideRight, room.width()));
        room.setTop(room.top() + lineHeight);
    };
    for (const QString& line : title) {
        drawLine(line, option.font, theme.text);
    }
    const std::array byStanding{theme.muted, theme.good, theme.warning, theme.bad};
    drawLine(index.data(models::EntryList::DetailRole).toString().simplified(), small,
             byStanding.at(index.data(models::EntryList::StandingRole).toInt()));
    painter->restore();
}

bool EntryDelegate::helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem& /*option*/,
                              const QModelIndex& index) {
    const QString text = index.data().toString() + '\n' + index.data(models::EntryList::DetailRole).toString();
    QToolTip::showText(event->globalPos(), index.isValid() ? plainToolTip(text) : QString(), view);
    return true;
}

} // namespace reckoner::ui

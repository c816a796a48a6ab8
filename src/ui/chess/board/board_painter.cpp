#include "ui/chess/board/board_painter.h"

#include "engines/chess/diagram/palette.h"
#include "ui/common/artwork.h"

#include <QPainter>
#include <QPixmapCache>

namespace reckoner::ui {
namespace {

// A board keeps its colours in both themes, as a wooden one would.
constexpr QColor kLastMoveTint(0xE6, 0xD2, 0x3C, 110);
constexpr QColor kSelectedTint(0x0F, 0x76, 0x6E, 120);
constexpr QColor kWhiteAttackTint(0x3C, 0x9B, 0xFF, 90);
constexpr QColor kBlackAttackTint(0x8E, 0x24, 0xAA, 60);
constexpr QColor kSoundTint(0x2E, 0xB8, 0x5C, 130);
constexpr QColor kShade(0x14, 0x10, 0x0C, 105);
constexpr QColor kBoardInk(0x1D, 0x23, 0x27);

constexpr qreal kBadgeRadius = 0.15;

/// An arrow along the x axis, in squares, from the edge of one piece to the edge of another.
QPolygonF arrowOutline(qreal length) {
    constexpr qreal kTail = 0.24;
    constexpr qreal kShaft = 0.065;
    constexpr qreal kHead = 0.2;
    const qreal tip = length - 0.2;
    const qreal neck = tip - 0.34;
    return QList<QPointF>{{kTail, -kShaft}, {neck, -kShaft}, {neck, -kHead}, {tip, 0},
                          {neck, kHead},    {neck, kShaft},  {kTail, kShaft}};
}

/// Shapes, letters and blended fills cost many times more than a pixmap, so what recurs is drawn once and kept.
/// `draw` gets a painter and the area to fill, and must depend on nothing but `name` and that area.
template <typename Draw>
void drawKept(QPainter& painter, const QRectF& area, const QString& name, Draw draw) {
    const qreal ratio = painter.device()->devicePixelRatio();
    const QSize pixels = (area.size() * ratio).toSize();
    const QString key = QString("board %1 %2@%3").arg(name).arg(pixels.width()).arg(ratio);
    QPixmap kept;
    if (!QPixmapCache::find(key, &kept) && !pixels.isEmpty()) {
        kept = QPixmap(pixels);
        kept.setDevicePixelRatio(ratio);
        kept.fill(Qt::transparent);
        QPainter tile(&kept);
        tile.setRenderHint(QPainter::Antialiasing);
        tile.setFont(painter.font());
        draw(tile, QRectF({}, area.size()));
        tile.end();
        QPixmapCache::insert(key, kept);
    }
    painter.drawPixmap(QPointF((area.topLeft() * ratio).toPoint()) / ratio, kept);
}

void drawContested(QPainter& tile, const QRectF& area) {
    tile.setPen(Qt::NoPen);
    tile.setBrush(kWhiteAttackTint);
    tile.drawPolygon(QList<QPointF>{area.topLeft(), area.bottomLeft(), area.bottomRight()});
    tile.setBrush(kBlackAttackTint);
    tile.drawPolygon(QList<QPointF>{area.topLeft(), area.topRight(), area.bottomRight()});
}

void drawCheckGlow(QPainter& tile, const QRectF& area) {
    QRadialGradient glow(area.center(), area.width() * 0.7);
    glow.setStops({{0, QColor(255, 30, 20)}, {0.35, QColor(235, 30, 20, 220)}, {1, QColor(200, 30, 20, 0)}});
    tile.fillRect(area, glow);
}

} // namespace

QString pieceArtwork(chess::Piece piece) {
    return QString(":/pieces/%1%2.svg")
        .arg(QChar(piece.color == chess::Color::White ? 'w' : 'b'),
             QChar(chess::pieceLetter({chess::Color::White, piece.type})));
}

BoardPainter::BoardPainter(QPainter& painter, const BoardGeometry& geometry)
    : painter_(painter), geometry_(geometry), size_(geometry.squareSize) {
    painter_.setRenderHint(QPainter::Antialiasing);
}

void BoardPainter::squares() {
    fill(chess::kLightSquares, QColor(chess::kLightSquareColor));
    fill(~chess::kLightSquares, QColor(chess::kDarkSquareColor));
}

void BoardPainter::tints(const BoardMarks& marks, const GestureMarks& gesture) {
    fill(marks.lastMove, kLastMoveTint);
    fill(marks.sound, kSoundTint);
    for (chess::Square square = 0; square < 64; ++square) {
        const bool byWhite = marks.attacks[0][square] > 0;
        const bool byBlack = marks.attacks[1][square] > 0;
        if (byWhite && byBlack) {
            drawKept(painter_, geometry_.areaOf(square), "contested", drawContested);
        } else if (byWhite || byBlack) {
            fill(chess::bit(square), byWhite ? kWhiteAttackTint : kBlackAttackTint);
        }
    }
    if (gesture.selected != chess::kNoSquare) {
        fill(chess::bit(gesture.selected), kSelectedTint);
    }
    for (const chess::Square square : chess::SquaresOf(marks.inCheck)) {
        drawKept(painter_, geometry_.areaOf(square), "check", drawCheckGlow);
    }
}

void BoardPainter::coordinates() {
    useFont(0.18);
    painter_.setPen(QColor(0x33, 0x21, 0x0F));
    const QMarginsF inset = QMarginsF(0.05, 0.02, 0.05, 0.035) * size_;
    for (int index = 0; index < 8; ++index) {
        const chess::Square left = geometry_.squareIn(0, index);
        const chess::Square bottom = geometry_.squareIn(index, 7);
        painter_.drawText(geometry_.areaOf(left) - inset, Qt::AlignLeft | Qt::AlignTop,
                          QChar('1' + chess::rankOf(left)));
        painter_.drawText(geometry_.areaOf(bottom) - inset, Qt::AlignRight | Qt::AlignBottom,
                          QChar('a' + chess::fileOf(bottom)));
    }
}

void BoardPainter::piece(chess::Piece piece, const QRectF& area, qreal opacity) {
    painter_.setOpacity(opacity);
    drawArtwork(painter_, area, pieceArtwork(piece));
    painter_.setOpacity(1);
}

void BoardPainter::spotlight(chess::Bitboard lit) {
    if (lit != 0) {
        fill(~lit, kShade);
    }
}

void BoardPainter::arrow(const chess::Arrow& arrow) {
    const QLineF line(geometry_.areaOf(arrow.from).center(), geometry_.areaOf(arrow.to).center());
    QColor color(chess::arrowColor(arrow.kind));
    color.setAlphaF(0.88F);
    painter_.save();
    painter_.translate(line.p1());
    painter_.rotate(-line.angle());
    painter_.scale(size_, size_);
    // A move that fails is hollow, so that it differs from one that works by more than its colour.
    const bool isHollow = arrow.kind == chess::ArrowKind::Failed;
    const QColor rim(255, 255, 255, 190);
    painter_.setPen(QPen(isHollow ? color : rim, isHollow ? 0.04 : 0.022, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter_.setBrush(isHollow ? rim : color);
    painter_.drawPolygon(arrowOutline(line.length() / size_));
    painter_.restore();
}

void BoardPainter::shape(const chess::Shape& shape) {
    constexpr std::array kShapeColors{QColor(0x15, 0x78, 0x1B, 190), QColor(0xB0, 0x1E, 0x1E, 190),
                                      QColor(0x10, 0x48, 0xB0, 190), QColor(0xE6, 0x8F, 0x00, 210)};
    const QColor color = kShapeColors.at(static_cast<std::size_t>(shape.color));
    const QLineF line(geometry_.areaOf(shape.from).center(), geometry_.areaOf(shape.to).center());
    painter_.save();
    painter_.translate(line.p1());
    painter_.rotate(-line.angle());
    painter_.scale(size_, size_);
    painter_.setPen(shape.isCircle() ? QPen(color, 0.07) : QPen(Qt::NoPen));
    painter_.setBrush(shape.isCircle() ? QBrush() : QBrush(color));
    shape.isCircle() ? painter_.drawEllipse(QPointF(), 0.45, 0.45)
                     : painter_.drawPolygon(arrowOutline(line.length() / size_ + 0.1));
    painter_.restore();
}

void BoardPainter::targets(chess::Bitboard targets, chess::Bitboard occupied) {
    const QColor color(0x0B, 0x5A, 0x54, 150);
    for (const chess::Square square : chess::SquaresOf(targets)) {
        const bool isCapture = chess::contains(occupied, square);
        const qreal radius = size_ * (isCapture ? 0.45 : 0.15);
        painter_.setPen(isCapture ? QPen(color, size_ * 0.08) : QPen(Qt::NoPen));
        painter_.setBrush(isCapture ? QBrush() : QBrush(color));
        painter_.drawEllipse(geometry_.areaOf(square).center(), radius, radius);
    }
}

void BoardPainter::badges(const BoardMarks& marks) {
    constexpr QPointF kTopLeft(0.18, 0.18);
    badge(marks.free, kTopLeft, Badge::Yes);
    badge(marks.covered, kTopLeft, Badge::No);
    badge(marks.ownSide, kTopLeft, Badge::Neutral);
    constexpr QPointF kBottomRight(0.82, 0.82);
    badge(marks.givesCheck & ~marks.givesMate, kBottomRight, Badge::Check);
    badge(marks.givesMate, kBottomRight, Badge::Mate);
    badge(marks.sound, kBottomRight, Badge::Yes);
    badge(marks.cooked, kBottomRight, Badge::Oddity);
    // Most squares are of this kind, and must not drown the others.
    painter_.setOpacity(0.45);
    badge(marks.unsolvable, kBottomRight, Badge::Neutral);
    painter_.setOpacity(1);
    for (const chess::Color color : chess::kColors) {
        attackCounts(marks, color);
    }
}

void BoardPainter::outlines(const GestureMarks& gesture) {
    const qreal width = std::max(2.0, std::round(size_ * 0.045));
    if (gesture.hovered != chess::kNoSquare) {
        outline(geometry_.areaOf(gesture.hovered), QColor(255, 255, 255, 215), 0, width);
    }
    if (gesture.cursor != chess::kNoSquare) {
        outline(geometry_.areaOf(gesture.cursor), kBoardInk, 0, width);
        outline(geometry_.areaOf(gesture.cursor), Qt::white, width, width / 2);
    }
}

void BoardPainter::frame(const QColor& color) {
    outline(geometry_.area(), color, 0, 2);
}

void BoardPainter::fill(chess::Bitboard squares, const QColor& color) {
    for (const chess::Square square : chess::SquaresOf(squares)) {
        drawKept(painter_, geometry_.areaOf(square), color.name(QColor::HexArgb),
                 [&color](QPainter& tile, const QRectF& area) { tile.fillRect(area, color); });
    }
}

void BoardPainter::outline(const QRectF& area, const QColor& color, qreal inset, qreal width) {
    painter_.setPen(QPen(color, width, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter_.setBrush(Qt::NoBrush);
    painter_.drawRect(area - QMarginsF(1, 1, 1, 1) * (inset + width / 2));
}

QRectF BoardPainter::badgeArea(chess::Square square, QPointF place) const {
    const QPointF centre = geometry_.areaOf(square).topLeft() + place * size_;
    const QPointF reach = QPointF(1, 1) * kBadgeRadius * size_;
    return {centre - reach, centre + reach};
}

void BoardPainter::badge(chess::Bitboard squares, QPointF place, Badge kind) {
    for (const chess::Square square : chess::SquaresOf(squares)) {
        paintBadge(painter_, badgeArea(square, place), kind);
    }
}

void BoardPainter::attackCounts(const BoardMarks& marks, chess::Color color) {
    useFont(0.17);
    const bool isWhite = color == chess::Color::White;
    for (chess::Square square = 0; square < 64; ++square) {
        if (const int count = marks.attacks[chess::indexOf(color)][square]; count > 0) {
            const auto drawCount = [isWhite, count](QPainter& tile, const QRectF& area) {
                tile.setPen(isWhite ? kBoardInk : QColor(Qt::white));
                tile.setBrush(isWhite ? QColor(Qt::white) : kBoardInk);
                tile.drawEllipse(area.adjusted(1, 1, -1, -1));
                tile.drawText(area, Qt::AlignCenter, QString::number(count));
            };
            drawKept(painter_, badgeArea(square, isWhite ? QPointF(0.18, 0.82) : QPointF(0.82, 0.18)),
                     QString::number(isWhite ? count : -count), drawCount);
        }
    }
}

void BoardPainter::useFont(qreal shareOfSquare) {
    QFont font = painter_.font();
    font.setPixelSize(std::max(8, qRound(size_ * shareOfSquare)));
    font.setBold(true);
    painter_.setFont(font);
}

} // namespace reckoner::ui

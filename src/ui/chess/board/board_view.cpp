#include "ui/chess/board/board_view.h"

#include "models/common/strings.h"
#include "ui/chess/board/board_painter.h"
#include "ui/common/colors.h"
#include "ui/common/motion.h"

#include <QPainter>

namespace reckoner::ui {

BoardView::BoardView(QWidget* parent) : PaintedWidget(parent) {
    setAccessibleName(tr("Chessboard"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    sliding_.setStartValue(0.0);
    sliding_.setEndValue(1.0);
    sliding_.setEasingCurve(QEasingCurve::OutCubic);
    connect(&sliding_, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
    connect(&sliding_, &QVariantAnimation::finished, this, [this] { slides_.clear(); });
}

void BoardView::setBoard(const chess::Board& board) {
    if (board != board_) {
        board_ = board;
        sliding_.stop();
        slides_.clear();
        update();
        notifyPartsChanged();
    }
}

void BoardView::slideTo(const chess::Board& board) {
    const QList<Slide> slides = slidesBetween(board_, board);
    setBoard(board);
    if (!slides.isEmpty() && isMotionOn() && isVisible()) {
        slides_ = slides;
        sliding_.setDuration(motionDuration(160));
        sliding_.start();
    }
}

QList<BoardView::Slide> BoardView::slidesBetween(const chess::Board& before, const chess::Board& after) {
    constexpr int kMostChangedSquares = 4; // Castling.
    QList<Slide> slides;
    chess::Bitboard changed = 0;
    for (const chess::Color color : chess::kColors) {
        for (const chess::PieceType type : chess::kPieceTypes) {
            const chess::Bitboard left = before.pieces(color, type) & ~after.pieces(color, type);
            const chess::Bitboard reached = after.pieces(color, type) & ~before.pieces(color, type);
            changed |= left | reached;
            if (std::has_single_bit(left) && std::has_single_bit(reached)) {
                slides.append({chess::firstSquare(left), chess::firstSquare(reached)});
            }
        }
    }
    return chess::countSquares(changed) <= kMostChangedSquares ? slides : QList<Slide>();
}

void BoardView::setMarks(const BoardMarks& marks) {
    if (marks != marks_) {
        marks_ = marks;
        update();
    }
}

void BoardView::setGesture(const GestureMarks& gesture) {
    if (gesture != gesture_) {
        const bool cursorMoved = gesture.cursor != gesture_.cursor;
        gesture_ = gesture;
        update();
        if (cursorMoved) {
            notifyFocusedPartChanged();
        }
    }
}

void BoardView::setFlipped(bool flipped) {
    if (flipped != flipped_) {
        flipped_ = flipped;
        update();
    }
}

BoardGeometry BoardView::squares() const {
    return BoardGeometry::fitting(size(), devicePixelRatioF(), flipped_);
}

QString BoardView::nameOf(chess::Square square) const {
    const std::optional<chess::Piece> piece = board_.at(square);
    QStringList words{toQt(chess::squareName(square)), piece ? toQt(chess::pieceName(*piece)) : tr("empty")};
    if (chess::contains(marks_.targets, square)) {
        words << tr("legal move");
    }
    if (chess::contains(marks_.givesCheck | marks_.givesMate, square)) {
        words << (chess::contains(marks_.givesMate, square) ? tr("gives mate") : tr("gives check"));
    }
    for (const chess::Shape& shape : marks_.shapes) {
        if (shape.from == square) {
            words << (shape.isCircle() ? tr("circled") : tr("arrow to %1").arg(toQt(chess::squareName(shape.to))));
        }
    }
    for (const auto& [marked, word] : {std::pair{marks_.sound, tr("sound")},
                                       {marks_.cooked, tr("cooked")},
                                       {marks_.unsolvable, tr("no solution")},
                                       {marks_.dimmed, tr("can go")}}) {
        if (chess::contains(marked, square)) {
            words << word;
        }
    }
    for (const chess::Color color : chess::kColors) {
        if (const int count = marks_.attacks[chess::indexOf(color)][square]; count > 0) {
            words << tr("attacked by %1 of %2's pieces").arg(count).arg(toQt(chess::sideName(color)));
        }
    }
    return words.join(", ");
}

QList<PaintedPart> BoardView::parts() const {
    const BoardGeometry geometry = squares();
    QList<PaintedPart> parts;
    for (chess::Square square = 0; square < 64; ++square) {
        parts.append({nameOf(square), geometry.areaOf(square).toRect()});
    }
    return parts;
}

int BoardView::focusedPart() const {
    return gesture_.cursor == chess::kNoSquare ? -1 : gesture_.cursor;
}

void BoardView::paintEvent(QPaintEvent* /*event*/) {
    constexpr qreal kGhost = 0.3;
    const BoardGeometry geometry = squares();
    QPainter painter(this);
    BoardPainter layers(painter, geometry);
    layers.squares();
    layers.tints(marks_, gesture_);
    layers.coordinates();

    chess::Bitboard standing = board_.occupied();
    for (const Slide& slide : std::as_const(slides_)) {
        standing &= ~chess::bit(slide.to);
    }
    for (const chess::Square square : chess::SquaresOf(standing)) {
        const bool isFaint = square == gesture_.lifted || chess::contains(marks_.dimmed, square);
        layers.piece(*board_.at(square), geometry.areaOf(square), isFaint ? kGhost : 1);
    }
    for (const Slide& slide : std::as_const(slides_)) {
        const QRectF goal = geometry.areaOf(slide.to);
        const QPointF way = geometry.areaOf(slide.from).topLeft() - goal.topLeft();
        layers.piece(*board_.at(slide.to), goal.translated(way * (1 - sliding_.currentValue().toReal())));
    }
    if (gesture_.stamp && gesture_.hovered != chess::kNoSquare && !board_.at(gesture_.hovered)) {
        layers.piece(*gesture_.stamp, geometry.areaOf(gesture_.hovered), 0.5);
    }

    layers.spotlight(marks_.lit);
    layers.targets(marks_.targets, board_.occupied());
    layers.badges(marks_);
    for (const chess::Arrow& arrow : marks_.arrows) {
        layers.arrow(arrow);
    }
    for (const chess::Shape& shape : marks_.shapes) {
        layers.shape(shape);
    }
    if (gesture_.sketch) {
        layers.shape(*gesture_.sketch);
    }
    if (hasFocus()) {
        layers.frame(colors().accent);
    }
    layers.outlines(gesture_);
}

} // namespace reckoner::ui

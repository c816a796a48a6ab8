#include "ui/chess/board/board_gestures.h"

#include <QKeyEvent>
#include <QLineF>
#include <QScopedValueRollback>

namespace reckoner::ui {
namespace {

constexpr qreal kDragDistance = 3;

chess::Piece inOtherColor(chess::Piece piece) {
    return {chess::opposite(piece.color), piece.type};
}

/// As in FEN, but going by Shift, so that Caps Lock does not matter. Problemists write S for the knight.
std::optional<chess::Piece> pieceForKey(const QKeyEvent& event) {
    if (event.key() < Qt::Key_A || event.key() > Qt::Key_Z) {
        return std::nullopt;
    }
    const auto white = chess::pieceFromLetter(event.key() == Qt::Key_S ? 'N' : static_cast<char>(event.key()));
    return !white || event.modifiers().testFlag(Qt::ShiftModifier) ? white : inOtherColor(*white);
}

chess::ShapeColor shapeColorFor(Qt::KeyboardModifiers keys) {
    const bool isFirst = keys.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
    if (keys.testAnyFlags(Qt::AltModifier | Qt::MetaModifier)) {
        return isFirst ? chess::ShapeColor::Yellow : chess::ShapeColor::Blue;
    }
    return isFirst ? chess::ShapeColor::Red : chess::ShapeColor::Green;
}

} // namespace

BoardGestures::BoardGestures(BoardView& view, QObject* parent) : QObject(parent), view_(view) {}

void BoardGestures::restrictTo(std::optional<chess::Bitboard> movable) {
    const bool rulesChanged = movable.has_value() != movable_.has_value();
    movable_ = movable;
    if (rulesChanged) {
        press_.reset();
        strokeEnd_.reset();
        useTool({});
        publish();
    }
}

void BoardGestures::pressBoard(QPointF point, bool copy) {
    const chess::Square square = view_.squares().squareAt(point);
    const bool couldPickUp = canPickUp(square);
    emit touched();
    showCursor(false);
    if (square == chess::kNoSquare) {
        selected_ = chess::kNoSquare;
    } else if (cursor_ = square; tool_.paints()) {
        beginStroke(square);
        strokeEnd_ = point;
    } else if (couldPickUp && canPickUp(square)) {
        // Whether this takes the piece or is the second click of a move is known only at the release.
        press_ = Press{point, view_.board().at(square), square, selected_, copy && !isRestricted()};
        selected_ = square;
    } else if (selected_ != chess::kNoSquare) {
        choose(square);
    }
    publish();
}

void BoardGestures::pressPalette(const BoardTool& tool, QPointF point) {
    if (tool.stamp) {
        press_ = Press{point, tool.stamp};
    } else {
        useTool(tool == tool_ ? BoardTool{} : tool);
    }
    publish();
}

void BoardGestures::pressRight(QPointF point, Qt::KeyboardModifiers keys) {
    if (press_) {
        cancel();
    } else if (tool_.stamp) {
        useTool({inOtherColor(*tool_.stamp)});
    } else if (const chess::Square square = view_.squares().squareAt(point); square != chess::kNoSquare) {
        selected_ = chess::kNoSquare;
        sketch_ = chess::Shape{square, square, shapeColorFor(keys)};
    }
    publish();
}

void BoardGestures::releaseRight(QPointF point) {
    std::optional<chess::Shape> shape = std::exchange(sketch_, {});
    if (const chess::Square square = view_.squares().squareAt(point); shape && square != chess::kNoSquare) {
        shape->to = square;
        if (shape->isCircle() && shape->color == chess::ShapeColor::Green && recolours_ && canPickUp(square)) {
            swapColor(square);
        } else {
            emit shapeRequested(*shape);
        }
    }
    publish();
}

void BoardGestures::movePointer(QPointF point) {
    hovered_ = view_.squares().squareAt(point);
    if (sketch_ && hovered_ != chess::kNoSquare) {
        sketch_->to = hovered_;
    } else if (strokeEnd_) {
        continueStroke(point);
    } else if (press_ && QLineF(press_->point, point).length() >= kDragDistance) {
        press_->dragging = true;
    }
    publish();
}

void BoardGestures::release(QPointF point) {
    strokeEnd_.reset();
    if (const std::optional<Press> press = std::exchange(press_, {})) {
        const chess::Square square = view_.squares().squareAt(point);
        // A hand that slips a little, and lets go where it began, meant a click.
        const bool stayed = press->square == chess::kNoSquare
                                ? QLineF(press->point, point).length() < view_.squares().squareSize / 3
                                : square == press->square;
        if (stayed) {
            click(*press);
        } else {
            drop(*press, square);
        }
    }
    publish();
}

void BoardGestures::leave() {
    hovered_ = chess::kNoSquare;
    publish();
}

bool BoardGestures::pressKey(const QKeyEvent& event) {
    if (event.key() == Qt::Key_Escape) {
        emit touched();
        cancel();
        return true;
    }
    if (press_ || event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)) {
        return false;
    }
    if (event.key() == Qt::Key_Space || event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter) {
        tool_.paints() ? beginStroke(cursor_) : choose(cursor_);
    } else if (event.key() == Qt::Key_D) {
        sketchAtCursor(event.modifiers());
    } else if (!moveCursor(event.key()) && !editAtCursor(event)) {
        return false;
    }
    showCursor(true);
    return true;
}

void BoardGestures::showCursor(bool shown) {
    const bool wasShown = std::exchange(cursorShown_, shown);
    publish();
    if (shown != wasShown) {
        emit cursorToggled();
    }
}

void BoardGestures::forgetSelection() {
    selected_ = chess::kNoSquare;
    if (press_ && press_->square != chess::kNoSquare) {
        press_.reset();
    }
    publish();
}

void BoardGestures::cancel() {
    if (!press_ && selected_ == chess::kNoSquare) {
        useTool({});
    }
    press_.reset();
    strokeEnd_.reset();
    sketch_.reset();
    forgetSelection();
}

bool BoardGestures::canPickUp(chess::Square square) const {
    return square != chess::kNoSquare &&
           chess::contains(view_.board().occupied() & movable_.value_or(chess::kAllSquares), square);
}

bool BoardGestures::canMoveTo(chess::Square square) const {
    return square != chess::kNoSquare && (!isRestricted() || chess::contains(view_.marks().targets, square));
}

// One half of click-then-click.
void BoardGestures::choose(chess::Square square) {
    const chess::Square from = std::exchange(selected_, chess::kNoSquare);
    if (from != chess::kNoSquare && from != square && canMoveTo(square)) {
        emit moveRequested(from, square);
    } else if (from != square && canPickUp(square)) {
        selected_ = square;
    }
}

void BoardGestures::click(const Press& press) {
    if (press.square == chess::kNoSquare) {
        useTool(press.piece == tool_.stamp ? BoardTool{} : BoardTool{press.piece});
    } else {
        selected_ = press.selectedBefore;
        choose(press.square);
    }
}

void BoardGestures::drop(const Press& press, chess::Square square) {
    const QScopedValueRollback dropping(dropping_, true);
    selected_ = chess::kNoSquare;
    if (press.square == chess::kNoSquare || press.copy) {
        useTool({});
        put(square, press.piece);
    } else if (square == chess::kNoSquare) {
        put(press.square, std::nullopt);
    } else if (canMoveTo(square)) {
        emit moveRequested(press.square, square);
    }
}

// A stroke that begins on the stamp's own piece erases.
void BoardGestures::beginStroke(chess::Square square) {
    strokeInk_ = view_.board().at(square) == tool_.stamp ? std::nullopt : tool_.stamp;
    put(square, strokeInk_);
}

// A quick hand skips squares between two events, so the line between them is walked.
void BoardGestures::continueStroke(QPointF point) {
    const BoardGeometry squares = view_.squares();
    const QLineF path(*std::exchange(strokeEnd_, point), point);
    const int steps = 1 + static_cast<int>(path.length() / std::max(1.0, squares.squareSize / 2));
    for (int step = 1; step <= steps; ++step) {
        const chess::Square square = squares.squareAt(path.pointAt(qreal(step) / steps));
        if (square != chess::kNoSquare && (strokeInk_ || tool_.eraser || view_.board().at(square) == tool_.stamp)) {
            emit putRequested(square, strokeInk_, stroke_);
        }
    }
}

void BoardGestures::put(chess::Square square, std::optional<chess::Piece> piece) {
    if (square != chess::kNoSquare && !isRestricted()) {
        emit putRequested(square, piece, ++stroke_);
    }
}

void BoardGestures::swapColor(chess::Square square) {
    if (canPickUp(square)) {
        put(square, inOtherColor(*view_.board().at(square)));
    }
}

bool BoardGestures::moveCursor(int key) {
    const int columns = int{key == Qt::Key_Right} - int{key == Qt::Key_Left};
    const int rows = int{key == Qt::Key_Down} - int{key == Qt::Key_Up};
    const BoardGeometry squares = view_.squares();
    cursor_ = squares.squareIn(std::clamp(squares.columnOf(cursor_) + columns, 0, 7),
                               std::clamp(squares.rowOf(cursor_) + rows, 0, 7));
    if (sketch_) {
        sketch_->to = cursor_;
    }
    return columns != 0 || rows != 0;
}

// The first press begins a shape, and the second ends it.
void BoardGestures::sketchAtCursor(Qt::KeyboardModifiers keys) {
    if (const std::optional<chess::Shape> shape = std::exchange(sketch_, {})) {
        emit shapeRequested(*shape);
    } else {
        sketch_ = chess::Shape{cursor_, cursor_, shapeColorFor(keys)};
    }
}

bool BoardGestures::editAtCursor(const QKeyEvent& event) {
    if (event.key() == Qt::Key_Delete || event.key() == Qt::Key_Backspace) {
        put(selected_ == chess::kNoSquare ? cursor_ : selected_, std::nullopt);
    } else if (event.key() == Qt::Key_X) {
        swapColor(cursor_);
    } else if (const std::optional<chess::Piece> piece = pieceForKey(event)) {
        put(cursor_, piece);
    } else {
        return false;
    }
    return true;
}

void BoardGestures::useTool(const BoardTool& tool) {
    selected_ = chess::kNoSquare;
    if (tool != tool_) {
        tool_ = tool;
        emit toolChanged();
    }
}

std::optional<models::Hand> BoardGestures::currentHand() const {
    if (press_) {
        return models::Hand{*press_->piece, press_->copy ? chess::kNoSquare : press_->square, press_->dragging,
                            press_->dragging ? hovered_ : chess::kNoSquare};
    }
    if (canPickUp(selected_)) {
        return models::Hand{*view_.board().at(selected_), selected_};
    }
    return tool_.stamp ? std::optional(models::Hand{*tool_.stamp}) : std::nullopt;
}

void BoardGestures::publish() {
    const std::optional<models::Hand> hand = currentHand();
    const bool dragging = hand && hand->dragging;
    view_.setGesture({.selected = selected_,
                      .lifted = dragging ? hand->from : chess::kNoSquare,
                      .hovered = dragging || tool_.paints() ? hovered_ : chess::kNoSquare,
                      .cursor = cursorShown_ ? cursor_ : chess::kNoSquare,
                      .stamp = dragging ? std::nullopt : tool_.stamp,
                      .sketch = sketch_});
    if (hand != hand_) {
        hand_ = hand;
        emit handChanged();
    }
}

} // namespace reckoner::ui

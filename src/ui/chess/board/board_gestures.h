#pragma once

#include "models/chess/board/hand.h"
#include "ui/chess/board/board_view.h"

class QKeyEvent;

namespace reckoner::ui {

/// What a press on a square does. With neither a piece nor the eraser, it picks pieces up.
struct BoardTool {
    std::optional<chess::Piece> stamp = {};
    bool eraser = false;

    bool paints() const { return stamp || eraser; }
    bool operator==(const BoardTool&) const = default;
};

/// Turns presses, movements and keys into requests. It changes no position itself. Points are in the view's
/// coordinates.
class BoardGestures : public QObject {
    Q_OBJECT

public:
    explicit BoardGestures(BoardView& view, QObject* parent = nullptr);

    /// With a set of squares, only their pieces can be picked up, they go only to the view's marked targets, and
    /// nothing is added or removed. With none, anything goes.
    void restrictTo(std::optional<chess::Bitboard> movable);
    bool isRestricted() const { return movable_.has_value(); }

    /// Has a right click on a piece change its colour instead of drawing a circle.
    void setRecolours(bool recolours) { recolours_ = recolours; }

    bool canPickUp(chess::Square square) const;
    const BoardTool& tool() const { return tool_; }
    const std::optional<models::Hand>& hand() const { return hand_; }
    bool showsCursor() const { return cursorShown_; }
    /// True while the request of a drop is being made: that piece has travelled already.
    bool isDropping() const { return dropping_; }

    void pressBoard(QPointF point, bool copy);
    void pressPalette(const BoardTool& tool, QPointF point);
    /// A right drag draws an arrow, and a right click a circle. The keys choose its colour, as on lichess.
    void pressRight(QPointF point, Qt::KeyboardModifiers keys);
    void releaseRight(QPointF point);
    void movePointer(QPointF point);
    void release(QPointF point);
    void leave();
    /// False for a key that means nothing here.
    bool pressKey(const QKeyEvent& event);
    void showCursor(bool shown);

    /// Puts down whatever was picked up from the board, which has changed under it.
    void forgetSelection();
    /// Ends a drag or a selection or, failing those, puts the tool away.
    void cancel();

signals:
    void moveRequested(chess::Square from, chess::Square to);
    /// No piece empties the square. The squares of one painted stroke share a `stroke`.
    void putRequested(chess::Square square, std::optional<chess::Piece> piece, int stroke);
    void shapeRequested(chess::Shape shape);
    void handChanged();
    void toolChanged();
    void cursorToggled();
    /// A press or Escape, before it has any other effect.
    void touched();

private:
    /// A button that is down on something that can be dragged, or clicked.
    struct Press {
        QPointF point;
        std::optional<chess::Piece> piece;
        chess::Square square = chess::kNoSquare; ///< None on a palette.
        chess::Square selectedBefore = chess::kNoSquare;
        bool copy = false;
        bool dragging = false;
    };

    bool canMoveTo(chess::Square square) const;
    void choose(chess::Square square);
    void click(const Press& press);
    void drop(const Press& press, chess::Square square);
    void beginStroke(chess::Square square);
    void continueStroke(QPointF point);
    void put(chess::Square square, std::optional<chess::Piece> piece);
    void swapColor(chess::Square square);
    bool moveCursor(int key);
    void sketchAtCursor(Qt::KeyboardModifiers keys);
    bool editAtCursor(const QKeyEvent& event);
    void useTool(const BoardTool& tool);
    std::optional<models::Hand> currentHand() const;
    void publish();

    BoardView& view_;
    std::optional<chess::Bitboard> movable_;
    BoardTool tool_;
    std::optional<Press> press_;
    std::optional<models::Hand> hand_;
    chess::Square selected_ = chess::kNoSquare;
    chess::Square hovered_ = chess::kNoSquare;
    chess::Square cursor_ = chess::makeSquare(4, 3);
    bool cursorShown_ = false;
    bool dropping_ = false;
    bool recolours_ = true;
    std::optional<chess::Shape> sketch_;

    int stroke_ = 0;
    std::optional<QPointF> strokeEnd_;
    std::optional<chess::Piece> strokeInk_;
};

} // namespace reckoner::ui

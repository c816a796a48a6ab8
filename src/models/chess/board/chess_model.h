#pragma once

#include "engines/chess/game/stipulation.h"
#include "models/chess/board/assessment.h"
#include "models/chess/board/board_state.h"
#include "models/chess/board/hand.h"
#include "models/common/document.h"

namespace reckoner::models {

/// The position on the Chess tab's board, with its history and the engine's assessment of it.
class ChessModel : public QObject {
    Q_OBJECT

public:
    /// Edits in a row of one kind, other than None, are undone as one.
    enum class Run { None, Typing, Browsing, Stipulating };

    explicit ChessModel(storage::Store& store, QObject* parent = nullptr);

    QUndoStack& undoStack() { return document_.undoStack(); }

    const BoardState& state() const { return document_.state(); }
    const chess::Setup& setup() const { return current_.setup; }
    const Assessment& current() const { return current_; }

    /// The preview if there is one, else current().
    const Assessment& shown() const { return preview_ ? *preview_ : current_; }
    bool isPreviewing() const { return preview_.has_value(); }
    /// Assesses what a drag would lead to. The next change of state ends it.
    void preview(const std::optional<chess::Setup>& setup);

    /// The piece that is held while any piece may go anywhere.
    const std::optional<Hand>& hand() const { return hand_; }
    void setHand(const std::optional<Hand>& hand);

    // An edit makes a new position of the one in view: it keeps no moves, names or sources, only the stipulation.

    /// `what` names it in the Undo menu.
    void edit(const QString& what, const chess::Setup& setup, Run run = Run::None);
    /// The next edit is undone on its own, whatever its kind.
    void endRun() { document_.endRun(); }
    void movePiece(chess::Square from, chess::Square to);
    /// No piece empties the square. Calls in a row with the same `stroke`, from 0 up, are undone as one.
    void put(chess::Square square, std::optional<chess::Piece> piece, int stroke);
    void clear();
    void setTurn(chess::Color turn);
    void setCastling(chess::CastlingRights right, bool allowed);
    void setEnPassant(chess::Square square);

    /// Shows a game's final position, or the diagram of a problem whose moves are its solution.
    void open(const chess::Entry& entry, Run run = Run::None);

    /// A legal move. Unless it is the next move of the game anyway, it replaces the moves that follow.
    void play(chess::Move move);
    /// A move as people write it.
    Result<void> play(const QString& text);
    /// Steps through the game, which is not an edit. Out of range means the nearest end.
    void goToPly(qsizetype ply);
    void step(qsizetype plies) { goToPly(static_cast<qsizetype>(document_->ply) + plies); }
    void goToEnd() { goToPly(std::ssize(document_->entry.game.mainLine())); }

    /// The entry's own, or mate in 2 if it has none. The error is for one that cannot be solved here.
    Result<chess::Stipulation> stipulation() const;
    /// If another side begins the new one by custom, that side gets the move.
    void setStipulation(chess::Stipulation stipulation);
    int intendedSolutions() const { return document_->entry.problem.intendedSolutions; }
    void setIntendedSolutions(int count);

    /// A PGN holds the whole game; the other formats hold the position in view.
    std::string toText(chess::Format format) const;

signals:
    void stateChanged();
    /// Follows stateChanged(), and every change of preview.
    void shownChanged();
    void handChanged();
    /// A move was not played, because the game would pass the limit of what can be read again.
    void refused(const QString& text);

private:
    BoardState edited(const chess::Setup& setup) const;
    void follow();

    Document<BoardState> document_;
    Assessment current_;
    std::optional<Assessment> preview_;
    std::optional<Hand> hand_;
};

} // namespace reckoner::models

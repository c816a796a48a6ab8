#pragma once

#include "engines/chess/game/credits.h"
#include "engines/chess/game/ending.h"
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
    enum class Run { None, Typing, Browsing, Stipulating, Commenting, Crediting };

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

    // An edit makes a new position of the one in view, with the same credits. It also changes the entry in the list,
    // unless that would cost the entry its moves or its solution: the board then parts from the list.

    /// `what` names it in the Undo menu.
    void edit(const QString& what, const chess::Setup& setup, Run run = Run::None);
    /// Begins a position of its own, with no credits, unless the entry in the list is still empty.
    void replace(const QString& what, const chess::Setup& setup, Run run = Run::None);
    /// The next edit is undone on its own, whatever its kind.
    void endRun() { document_.endRun(); }
    void movePiece(chess::Square from, chess::Square to);
    /// No piece empties the square. Calls in a row with the same `stroke`, from 0 up, are undone as one.
    void put(chess::Square square, std::optional<chess::Piece> piece, int stroke);
    void clear();
    void setTurn(chess::Color turn);
    void setCastling(chess::CastlingRights right, bool allowed);
    void setEnPassant(chess::Square square);

    /// Shows an entry that is in no list.
    void open(const chess::Entry& entry, Run run = Run::None);
    void setCredits(const chess::Credits& credits);
    /// For a change that leaves the position and the moves as they are.
    void changeEntry(const QString& what, const std::function<void(chess::Entry&)>& change, Run run = Run::None);

    /// Another list is open, so the history starts afresh.
    void setList(const chess::Collection& list, std::optional<std::size_t> place);
    /// The change sees to it that the board and the list agree.
    void changeList(const QString& what, const std::function<void(BoardState&)>& change, Run run = Run::None);

    /// A legal move. If the game goes on otherwise, it begins a variation.
    void play(chess::Move move);
    /// A move as people write it.
    Result<void> play(const QString& text);
    /// The change may also move the node in view. A new main line has no result.
    void changeGame(const QString& what, const std::function<void(chess::GameTree&, BoardState::Node&)>& change,
                    Run run = Run::None);

    /// How the moves up to here have ended the game. Nothing at its start, or during a preview.
    std::optional<chess::Ending> ending() const;

    // Steps through the game are no edits. They stop at its ends.

    void goTo(BoardState::Node node);
    void goToStart() { goTo(chess::GameTree::kRoot); }
    void goToEnd() { goTo(document_->entry.game.endOfLine(document_->node)); }
    void step(int plies);
    /// To a later or an earlier alternative of the last move.
    void stepAside(int choices);

    /// That of BoardState::problem(), or else mate in 2. The error is for one that cannot be solved here.
    Result<chess::Stipulation> stipulation() const;
    /// If another side begins the new one by custom, that side gets the move.
    void setStipulation(chess::Stipulation stipulation);
    // Along the moves of a game, these are an edit: they make a problem of the position in view.
    void setIntendedSolutions(int count);
    void setTwins(std::vector<chess::Tag> twins);
    void setDuplex(bool duplex);

    /// A PGN holds the whole game; the other formats hold the position in view.
    std::string toText(chess::Format format) const;

signals:
    /// Comes before stateChanged(), unless that is only a step through the game.
    void entryChanged();
    void stateChanged();
    /// For every change of preview too. It comes before stateChanged(), so that the solver is by then up to date.
    void shownChanged();
    void handChanged();
    /// A move was made, whether or not the game had it already.
    void played();
    /// A move was not played, because the game would pass the limit of what can be read again.
    void refused(const QString& text);

private:
    BoardState edited(const chess::Setup& setup) const;
    void changeProblem(const Step& step, const std::function<void(chess::ProblemDetails&)>& change);
    void commit(const Step& step, BoardState next);
    void follow();

    Document<BoardState> document_;
    Assessment current_;
    std::optional<Assessment> preview_;
    std::optional<Hand> hand_;
    bool isStepping_ = false;
};

} // namespace reckoner::models

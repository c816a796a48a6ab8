#pragma once

#include "engines/chess/diagram/diagram.h"
#include "models/chess/chess_models.h"
#include "ui/chess/board/board_editor.h"
#include "ui/chess/explain/reason_list.h"

namespace reckoner::ui {

/// Joins the board to the models: it tells the board what to show, and turns gestures into edits, moves or tries.
class BoardPresenter : public QObject {
    Q_OBJECT

public:
    BoardPresenter(models::ChessModels& models, BoardEditor& editor);

    void pointOut(const Spotlight& spotlight);
    void focusBoard() { editor_.setFocus(); }
    /// Makes a legal move, asking first what a pawn becomes.
    void playBetween(chess::Square from, chess::Square to);

    /// The board as it is shown, with its arrows.
    std::string diagram() const;

    /// What can be done on the board now; empty when nothing special is going on.
    QString hint() const;
    /// How the board is worked, with the pointer or the keyboard, whichever is in use.
    QString instructions() const;

signals:
    void hintChanged();

private:
    using Rules = models::ChessMode::Rules;

    Rules rules() const { return models_.mode.rules(); }
    void showBoard();
    void followHand();
    void showMarks();
    BoardMarks marksOfPosition() const;
    void addHandMarks(BoardMarks& marks) const;

    models::ChessModels& models_;
    BoardEditor& editor_;
    Spotlight spotlight_;
};

} // namespace reckoner::ui

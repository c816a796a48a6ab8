#pragma once

#include "models/chess/practice/puzzle_run.h"
#include "models/chess/solve/problem_model.h"

namespace reckoner::models {

/// Decides which position the board shows, and what a gesture on it means.
class ChessMode : public QObject {
    Q_OBJECT

public:
    enum class Rules { AnythingGoes, LegalMoves, LookOnly };

    ChessMode(ChessModel& board, Workspace& workspace, ProblemModel& problem, PuzzleRun& puzzle, QObject* parent);

    Rules rules() const;
    /// False for a pupil, who can change neither the board nor the list.
    bool allowsEdits() const { return workspace_.activity() != Activity::Practise; }
    /// A pupil's own side is at the bottom.
    bool isFlipped() const { return allowsEdits() ? workspace_.isFlipped() : puzzle_.side() == chess::Color::Black; }

    /// What stands in for the board's own position, if anything does.
    const std::optional<Exhibit>& exhibit() const { return exhibit_; }
    /// The position on show.
    const Assessment& onShow() const { return exhibited_ ? *exhibited_ : board_.current(); }
    /// The same or, during a drag, what the drop would leave.
    const Assessment& judged() const { return exhibited_ ? *exhibited_ : board_.shown(); }
    /// A pass if there is none.
    chess::Move lastMove() const;
    /// The arrows and circles that have been drawn, unless they could give an answer away.
    std::vector<chess::Shape> shapes() const;

    /// Arrows that a page offers for the position on show, such as an engine's best move.
    const std::vector<chess::Arrow>& advice() const { return advice_; }
    void advise(std::vector<chess::Arrow> arrows);

    /// The user has pressed the board, or Escape.
    void touch();
    void hold(const std::optional<Hand>& hand);
    /// A legal move of the position on show.
    void play(chess::Move move);
    void draw(chess::Shape shape);
    /// Whether a right click on a piece changes its colour. In a game it only draws a circle.
    bool recolours() const { return rules() == Rules::AnythingGoes && !board_.state().entry.game.hasMoves(); }
    /// Through the game, if that is what is on show.
    void step(int plies);

signals:
    /// The rules or the position on show may be others.
    void changed();
    void adviceChanged();

private:
    bool triesKeys() const;
    void follow();

    ChessModel& board_;
    Workspace& workspace_;
    ProblemModel& problem_;
    PuzzleRun& puzzle_;
    std::optional<Exhibit> exhibit_;
    std::optional<Assessment> exhibited_;
    std::vector<chess::Arrow> advice_;
};

} // namespace reckoner::models

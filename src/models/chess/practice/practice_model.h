#pragma once

#include "models/chess/board/workspace.h"
#include "models/chess/library/library.h"
#include "models/chess/practice/practice_progress.h"
#include "models/chess/practice/puzzle_run.h"

namespace reckoner::models {

/// Takes a pupil through the puzzles of the open list while the Practise page is open, and keeps the progress.
class PracticeModel : public QObject {
    Q_OBJECT

public:
    PracticeModel(storage::Store& store, const ChessModel& board, const Workspace& workspace, Library& library,
                  QObject* parent);

    PuzzleRun& run() { return run_; }

    /// Of the puzzle on the board, from 1; 0 if it is not one of the list's.
    std::size_t number() const;
    std::size_t puzzleCount() const { return puzzles_.size(); }
    std::size_t solvedCount() const;
    bool isSolved(std::size_t place) const;
    /// A puzzle is right if it was solved with no mistake and no hint.
    const PracticeScore& score() const { return progress_.of(listKey()).score; }

    /// Goes to the next puzzle that is unsolved or, if there is none, simply to the next.
    void next();
    /// Forgets the progress in this list.
    void startOver();

signals:
    void progressChanged();

private:
    struct Puzzle {
        std::size_t place = 0;
        bool solved = false;
    };
    using Puzzles = std::vector<Puzzle>;

    static Puzzles puzzlesOf(const chess::Collection& collection, const std::set<std::string>& solved,
                             bool needsStipulation, const JobControl& control);
    bool isActive() const { return run_.stage() != PuzzleRun::Stage::Idle; }
    QString listKey() const;
    Puzzles::const_iterator puzzleAt(std::optional<std::size_t> place) const;
    void followPage();
    void begin();
    void survey();
    void record(bool solved);

    const ChessModel& board_;
    const Workspace& workspace_;
    Library& library_;
    PracticeProgress progress_;
    Puzzles puzzles_;
    /// The board held no puzzle when the page was opened, so one is chosen once the list is known.
    bool wantsPuzzle_ = false;
    bool isScored_ = false;
    PuzzleRun run_{this};
    BackgroundJob surveying_{this};
};

} // namespace reckoner::models

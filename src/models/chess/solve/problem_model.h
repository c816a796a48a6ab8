#pragma once

#include "engines/chess/solver/answer/solution.h"
#include "models/chess/board/chess_model.h"
#include "models/chess/board/exhibit.h"
#include "models/chess/board/workspace.h"
#include "models/common/background_job.h"

namespace reckoner::models {

/// Solves the position in view while the Solve page is open. What it holds always belongs to that position.
class ProblemModel : public QObject {
    Q_OBJECT

public:
    /// A move of the solution, shown on the board in place of the problem.
    struct Variation {
        chess::Position before;
        chess::Move move;
        QString line; ///< The moves that lead to it, and itself.
    };

    ProblemModel(const ChessModel& model, const Workspace& workspace, QObject* parent = nullptr);

    /// Or why the position poses none.
    const Result<chess::Problem>& problem() const { return problem_; }
    /// Null until the keys are known. The variations may come later.
    const std::shared_ptr<const chess::Solution>& solution() const { return solution_; }

    bool isSolving() const { return solving_.isRunning(); }
    /// Ends the search with what it has proved so far.
    void stop();
    bool wasStopped() const { return stopping_.stop_requested() && !isSolving(); }
    void solveAgain();

    /// Judges a legal first move.
    void tryMove(chess::Move move);
    bool isTrying() const { return trying_.isRunning(); }
    const std::shared_ptr<const chess::Attempt>& attempt() const { return attempt_; }

    const std::optional<Variation>& variation() const { return variation_; }
    void showVariation(std::optional<Variation> variation);
    /// What the board shows in place of the problem. It changes with variationChanged().
    std::optional<Exhibit> exhibit() const;

    /// The solution, with the entry's authors and source. There must be one.
    std::string toText() const;
    std::string toPgn() const;

signals:
    void changed();
    void progressed(double shareDone);
    void variationChanged();

private:
    void follow();
    Result<chess::Problem> posed() const;
    void solve();
    void solveInBackground();
    void forgetAttempt();

    const ChessModel& model_;
    const Workspace& workspace_;
    Result<chess::Problem> problem_ = fail("");
    std::shared_ptr<const chess::Solution> solution_;
    std::shared_ptr<const chess::Attempt> attempt_;
    std::optional<Variation> variation_;
    std::pair<Activity, bool> arrangement_; ///< The page, and whether the solution is hidden.
    std::stop_source stopping_;
    BackgroundJob solving_{this};
    BackgroundJob trying_{this};
};

} // namespace reckoner::models

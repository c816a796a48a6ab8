#pragma once

#include "engines/chess/solver/report/solution_rows.h"
#include "models/chess/board/chess_model.h"
#include "models/chess/board/exhibit.h"
#include "models/chess/board/workspace.h"
#include "models/chess/solve/twin_model.h"

namespace reckoner::models {

/// Solves the position in view, or one of its twins, while the Solve page is open. What it holds always belongs to that
/// problem.
class ProblemModel : public QObject {
    Q_OBJECT

public:
    ProblemModel(const ChessModel& model, const Workspace& workspace, QObject* parent = nullptr);

    TwinModel& twins() { return twins_; }

    /// Or why the position poses none.
    const Result<chess::Problem>& problem() const { return problem_; }
    /// Whether that problem has the pieces of the board, as a twin may not.
    bool isOfDiagram() const;
    /// For any search of this tab: all cores, and the endings that have been computed.
    const chess::SolveOptions& options() const { return options_; }
    chess::Knight knight() const { return workspace_.writesSForKnight() ? chess::Knight::S : chess::Knight::N; }

    /// A key of a long mate, if one is proved before all the keys are.
    const std::optional<chess::FirstKey>& firstKey() const { return firstKey_; }
    /// Null until the keys are known. The variations may come later.
    const std::shared_ptr<const chess::Solution>& solution() const { return solution_; }

    bool isSolving() const { return solving_.isRunning(); }
    /// Solving or judging a move, and for long enough to say so.
    bool isBusy() const { return (isSolving() && solving_.isBusy()) || (isTrying() && trying_.isBusy()); }
    /// Ends the search with what it has proved so far.
    void stop();
    bool wasStopped() const { return stopping_.stop_requested() && !isSolving(); }
    void solveAgain();

    /// Judges a legal first move.
    void tryMove(chess::Move move);
    bool isTrying() const { return trying_.isRunning(); }
    const std::shared_ptr<const chess::Attempt>& attempt() const { return attempt_; }

    /// A move of the solution, or a cure, that is on show.
    const std::optional<Exhibit>& variation() const { return variation_; }
    /// `line` is the moves that lead to it, and itself.
    void showMove(const chess::SolutionNode& node, const QString& line);
    void showVariation(std::optional<Exhibit> variation);
    /// From a variation to its problem, or from a twin to the diagram.
    void goBack();
    /// What the board shows in place of the diagram. It changes with variationChanged().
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
    std::vector<chess::Twin> posed() const;
    void solve();
    void solveInBackground();
    void huntForKey();
    void forgetAttempt();

    const ChessModel& model_;
    const Workspace& workspace_;
    chess::SolveOptions options_;
    TwinModel twins_{this};
    bool showsTwin_ = true;
    Result<chess::Problem> problem_ = fail("");
    std::optional<chess::FirstKey> firstKey_;
    std::shared_ptr<const chess::Solution> solution_;
    std::shared_ptr<const chess::Attempt> attempt_;
    std::optional<Exhibit> variation_;
    std::pair<Activity, bool> arrangement_; ///< The page, and whether the solution is hidden.
    std::stop_source stopping_;
    BackgroundJob solving_{this};
    BackgroundJob hunting_{this};
    BackgroundJob trying_{this};
};

} // namespace reckoner::models

#pragma once

#include "engines/chess/game/twins.h"
#include "engines/chess/solver/answer/solve_options.h"
#include "models/common/background_job.h"

#include <QStringList>

namespace reckoner::models {

/// The problems that a diagram poses, with the verdict on each, and the one that is being looked at.
class TwinModel : public QObject {
    Q_OBJECT

public:
    explicit TwinModel(QObject* parent);

    /// The choice stays while their number does.
    void pose(std::vector<chess::Twin> twins);
    /// Begins to solve them all, if there are several and that has not been done.
    void judge(const chess::SolveOptions& options);
    void stopJudging() { judging_.cancel(); }

    int count() const { return static_cast<int>(twins_.size()); }
    /// Each one's label, with its verdict once that is known.
    QStringList titles() const;

    int index() const { return index_; }
    void choose(int index);
    const chess::Twin& chosen() const { return twins_[index_]; }

signals:
    void titlesChanged();
    void chose();

private:
    std::vector<chess::Twin> twins_{{.problem = fail("")}};
    QStringList verdicts_;
    int index_ = 0;
    BackgroundJob judging_{this};
};

} // namespace reckoner::models

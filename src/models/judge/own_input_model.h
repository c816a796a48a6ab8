#pragma once

#include "judge/experiment.h"
#include "models/judge/judge_model.h"

namespace reckoner::models {

/// Runs the open program on an input that its author types, and again when either changes.
class OwnInputModel : public QObject {
    Q_OBJECT

public:
    explicit OwnInputModel(const JudgeModel& judged);

    /// A last newline is added, since that is how a person ends a line.
    void setInput(const QString& text);

    /// The failing input that is shown, or else the sample. A long one is not offered.
    QString startingInput() const;

    bool isBusy() const { return job_.isBusy(); }
    /// Nothing before the first run.
    const std::optional<Result<judge::Experiment>>& outcome() const { return outcome_; }

signals:
    void changed();

private:
    void run();

    const JudgeModel& judged_;
    QString input_;
    std::optional<Result<judge::Experiment>> outcome_;
    BackgroundJob job_{this};
};

} // namespace reckoner::models

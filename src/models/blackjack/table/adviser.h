#pragma once

#include "engines/blackjack/analysis/advice.h"
#include "engines/blackjack/analysis/chart.h"
#include "models/common/background_job.h"

namespace reckoner::models {

/// Works out values off the window's thread, ahead of the moment they are needed.
class Adviser : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// Starts on the decision that the player now faces, if there is one.
    void consider(std::optional<blackjack::Situation> situation);
    /// Empty until it is ready.
    const std::optional<blackjack::Advice>& advice() const { return advice_; }
    /// For a player who is quicker than the other thread. There must be a decision to consider.
    blackjack::Advice adviceNow() const;

    /// Starts on the chart for these rules.
    void prepare(const blackjack::Rules& rules);
    /// Worked out here and now, if it is not ready.
    const blackjack::Chart& chart(const blackjack::Rules& rules);

signals:
    void adviceReady();

private:
    std::optional<blackjack::Situation> situation_;
    std::optional<blackjack::Advice> advice_;
    std::optional<blackjack::Chart> chart_;
    BackgroundJob adviceJob_{this};
    BackgroundJob chartJob_{this};
};

} // namespace reckoner::models

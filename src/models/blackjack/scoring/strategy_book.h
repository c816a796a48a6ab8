#pragma once

#include "engines/blackjack/counting/indices.h"
#include "models/common/background_job.h"

namespace reckoner::models {

/// The chart for some rules, and if wanted its indices, worked out off the window's thread.
class StrategyBook : public QObject {
    Q_OBJECT

public:
    explicit StrategyBook(QObject* parent);

    /// Does nothing if that is here already, or on its way.
    void request(const blackjack::Rules& rules, bool withIndices, std::chrono::milliseconds delay = {});
    bool has(const blackjack::Rules& rules, bool withIndices) const;

    /// It has no cells at first. Both stay as they were while the next are worked out.
    const blackjack::Chart& chart() const { return chart_; }
    const blackjack::Indices& indices() const { return indices_; }

signals:
    void ready();
    void failed();

private:
    blackjack::Chart chart_;
    blackjack::Indices indices_;
    std::pair<blackjack::Rules, bool> asked_;
    BackgroundJob job_{this};
};

} // namespace reckoner::models

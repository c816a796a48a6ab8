#pragma once

#include "models/blackjack/history/cell_score.h"
#include "models/common/background_job.h"

namespace reckoner::models {

/// The strategy chart for some rules, with the hand in play, the cell being read, and the player's record.
class ChartModel : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    void setRules(const blackjack::Rules& rules);
    /// It has no cells at first, and stays that of the rules before while the next is worked out.
    const blackjack::Chart& chart() const { return chart_; }

    /// The hand in play, which is also selected.
    void setCurrent(std::optional<blackjack::ChartKey> key);
    std::optional<blackjack::ChartKey> current() const { return current_; }

    void select(const blackjack::ChartKey& key);
    /// Moves the selection, running on from one table into the next.
    void moveSelection(int rows, int columns);
    /// Null only while the chart has no cells.
    const blackjack::ChartCell* selected() const { return chart_.find(selected_); }

    void setScores(CellScores scores);
    bool hasScores() const { return !scores_.empty(); }
    CellScore scoreOf(const blackjack::ChartKey& key) const;

signals:
    void changed();

private:
    std::optional<blackjack::Rules> rules_;
    blackjack::Chart chart_;
    std::optional<blackjack::ChartKey> current_;
    /// The best-known hard decision, and a cell of every chart.
    static constexpr blackjack::ChartKey kFirstSelection{blackjack::HandKind::Hard, 16, blackjack::kTen};
    blackjack::ChartKey selected_ = kFirstSelection;
    CellScores scores_;
    BackgroundJob job_{this};
};

} // namespace reckoner::models

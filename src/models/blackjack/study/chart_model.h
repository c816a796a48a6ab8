#pragma once

#include "engines/blackjack/counting/removal.h"
#include "models/blackjack/scoring/cell_score.h"
#include "models/blackjack/scoring/strategy_book.h"

namespace reckoner::models {

/// The strategy chart for some rules, with the hand in play, the cell being read, and the player's record.
class ChartModel : public QObject {
    Q_OBJECT

public:
    explicit ChartModel(QObject* parent = nullptr);

    void setRules(const blackjack::Rules& rules);
    /// It has no cells at first, and stays that of the rules before while the next is worked out.
    const blackjack::Chart& chart() const { return book_.chart(); }

    /// Indices and effects of removal are worked out only while they are wanted.
    void setCounting(bool wanted);
    /// Empty unless they are wanted and ready.
    const blackjack::Indices& indices() const;
    const std::optional<blackjack::RemovalEffects>& removal() const { return removal_; }

    /// The hand in play, which is also selected.
    void setCurrent(std::optional<blackjack::ChartKey> key);
    std::optional<blackjack::ChartKey> current() const { return current_; }

    void select(const blackjack::ChartKey& key);
    /// Moves the selection, running on from one table into the next.
    void moveSelection(int rows, int columns);
    /// Null only while the chart has no cells.
    const blackjack::ChartCell* selected() const;

    void setScores(CellScores scores);
    bool hasScores() const { return !scores_.empty(); }
    CellScore scoreOf(const blackjack::ChartKey& key) const;

signals:
    void changed();
    /// The user has chosen a cell.
    void chosen();

private:
    void request();

    std::optional<blackjack::Rules> rules_;
    bool counting_ = false;
    std::optional<blackjack::RemovalEffects> removal_;
    std::optional<blackjack::ChartKey> current_;
    /// The best-known hard decision, and a cell of every chart.
    static constexpr blackjack::ChartKey kFirstSelection{blackjack::HandKind::Hard, 16, blackjack::kTen};
    blackjack::ChartKey selected_ = kFirstSelection;
    CellScores scores_;
    StrategyBook book_{this};
    BackgroundJob removalJob_{this};
};

} // namespace reckoner::models

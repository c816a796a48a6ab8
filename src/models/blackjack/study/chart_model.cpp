#include "models/blackjack/study/chart_model.h"

namespace reckoner::models {

ChartModel::ChartModel(QObject* parent) : QObject(parent) {
    connect(&book_, &StrategyBook::ready, this, &ChartModel::changed);
}

void ChartModel::setRules(const blackjack::Rules& rules) {
    if (std::exchange(rules_, rules) != rules) {
        removal_.reset();
        request();
    }
}

void ChartModel::setCounting(bool wanted) {
    counting_ = wanted;
    if (rules_) {
        request();
    }
    emit changed();
}

void ChartModel::request() {
    book_.request(*rules_, counting_);
    removalJob_.cancel();
    if (counting_ && rules_->isCasino() && !removal_) {
        removalJob_.start([rules = *rules_](const JobControl& control) { return removalEffects(rules, 1, control); },
                          [this](const blackjack::RemovalEffects& effects) {
                              removal_ = effects;
                              emit changed();
                          });
    }
}

const blackjack::Indices& ChartModel::indices() const {
    static const blackjack::Indices none;
    return counting_ ? book_.indices() : none;
}

void ChartModel::setCurrent(std::optional<blackjack::ChartKey> key) {
    if (key == current_) {
        return;
    }
    current_ = key;
    selected_ = key.value_or(selected_);
    emit changed();
}

void ChartModel::select(const blackjack::ChartKey& key) {
    if (chart().find(key) == nullptr) {
        return;
    }
    emit chosen();
    if (std::exchange(selected_, key) != key) {
        emit changed();
    }
}

// A hand dealt under new rules can come before their chart does.
const blackjack::ChartCell* ChartModel::selected() const {
    const blackjack::ChartCell* cell = chart().find(selected_);
    return cell != nullptr ? cell : chart().find(kFirstSelection);
}

void ChartModel::moveSelection(int rows, int columns) {
    if (selected() == nullptr) {
        return;
    }
    constexpr int kColumns = blackjack::kUpCards.size();
    const auto index = static_cast<int>(selected() - chart().cells.data());
    const int row = std::clamp(index / kColumns + rows, 0, static_cast<int>(chart().cells.size()) / kColumns - 1);
    const int column = std::clamp(index % kColumns + columns, 0, kColumns - 1);
    select(chart().cells[row * kColumns + column].key);
}

void ChartModel::setScores(CellScores scores) {
    scores_ = std::move(scores);
    emit changed();
}

CellScore ChartModel::scoreOf(const blackjack::ChartKey& key) const {
    const auto found = scores_.find(key);
    return found == scores_.end() ? CellScore{} : found->second;
}

} // namespace reckoner::models

#include "models/blackjack/scoring/strategy_book.h"

#include "engines/common/parallel.h"

namespace reckoner::models {

StrategyBook::StrategyBook(QObject* parent) : QObject(parent) {
    connect(&job_, &BackgroundJob::failed, this, &StrategyBook::failed);
}

bool StrategyBook::has(const blackjack::Rules& rules, bool withIndices) const {
    return !chart_.cells.empty() && chart_.rules == rules &&
           (!withIndices || !rules.isCasino() || !indices_.plays.empty());
}

void StrategyBook::request(const blackjack::Rules& rules, bool withIndices, std::chrono::milliseconds delay) {
    if (has(rules, withIndices)) {
        job_.cancel();
        return;
    }
    if (std::exchange(asked_, {rules, withIndices}) == std::pair(rules, withIndices) && job_.isRunning()) {
        return;
    }
    job_.start(
        [rules, withIndices](const JobControl& control) {
            blackjack::Chart chart = computeChart(rules, control);
            blackjack::Indices indices =
                withIndices ? computeIndices(chart, coreCount(), control) : blackjack::Indices{};
            return std::pair(std::move(chart), std::move(indices));
        },
        [this](std::pair<blackjack::Chart, blackjack::Indices> book) {
            std::tie(chart_, indices_) = std::move(book);
            emit ready();
        },
        delay);
}

} // namespace reckoner::models

#include "models/blackjack/history/play_statistics.h"

#include <cmath>

namespace reckoner::models {

PlayStatistics PlayStatistics::of(const Ledger& ledger, blackjack::Game game, Standard standard) {
    constexpr int kGraphSpans = 400;
    constexpr std::size_t kWorstCells = 3;

    PlayStatistics statistics;
    statistics.totals = ledger.history().totals();
    for (const storage::Accuracy& accuracy : ledger.history().accuracy()) {
        statistics.accuracy.at(
            static_cast<std::size_t>(storedChoice(kStandardIds, accuracy.standard, Standard::Exact))) = accuracy;
    }
    statistics.bankroll = ledger.history().bankroll(kGraphSpans);
    statistics.houseEdge = std::llround(statistics.totals.expected);
    statistics.mistakes = -std::llround(statistics.totals.mistakeCost);
    statistics.luck = statistics.totals.net - statistics.houseEdge - statistics.mistakes;

    auto& worst = statistics.worstCells;
    std::ranges::copy_if(ledger.scores(game, standard), std::back_inserter(worst),
                         [](const auto& cell) { return cell.second.mistakes > 0; });
    std::ranges::sort(worst, std::greater{},
                      [](const auto& cell) { return std::pair(cell.second.mistakeCost, cell.second.mistakes); });
    worst.resize(std::min(worst.size(), kWorstCells));
    return statistics;
}

} // namespace reckoner::models

#include "models/blackjack/table/decision.h"

namespace reckoner::models {

QString handKindId(blackjack::HandKind kind) {
    constexpr std::array kIds{"hard", "soft", "pair"};
    return kIds.at(static_cast<std::size_t>(kind));
}

std::optional<blackjack::ChartKey> storedChartKey(const QString& kind, int number, int up) {
    using blackjack::HandKind;
    for (const HandKind candidate : {HandKind::Hard, HandKind::Soft, HandKind::Pair}) {
        const int highest = candidate == HandKind::Pair ? blackjack::kTen : blackjack::kBestTotal;
        const bool inRange = number >= 1 && number <= highest && up >= blackjack::kAce && up <= blackjack::kTen;
        if (kind == handKindId(candidate) && inRange) {
            return blackjack::ChartKey{candidate, number, up};
        }
    }
    return std::nullopt;
}

} // namespace reckoner::models

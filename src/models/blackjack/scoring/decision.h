#pragma once

#include "engines/blackjack/analysis/chart.h"

#include <QJsonArray>
#include <QString>

namespace reckoner::models {

/// What a player's choices are marked against.
enum class Standard : std::uint8_t { Chart, Indices, Exact };

/// As the store spells them, in the order of Standard.
inline constexpr std::array kStandardIds{"chart", "indices", "exact"};

constexpr const char* idOf(Standard standard) {
    return kStandardIds.at(static_cast<std::size_t>(standard));
}

/// One choice of the player's, beside the right one.
struct Decision {
    /// None for insurance, and for a total that the chart has no row for.
    std::optional<blackjack::ChartKey> cell = {};
    blackjack::Action taken = blackjack::Action::Stand;
    /// For the very cards.
    blackjack::Action best = blackjack::Action::Stand;
    /// What it gave away on average beside the wanted play, per unit of the first bet.
    double cost = 0;
    /// A mistake for these cards, though it is the play that the chart gives.
    bool followsChart = false;
    Standard standard = Standard::Exact;
    /// The standard's play.
    blackjack::Action wanted = best;

    /// The best play for the very cards is never one, and actions of equal value can differ by a rounding error.
    bool isMistake() const { return standard == Standard::Exact ? cost > 1e-9 : taken != wanted && taken != best; }
    /// The standard and the very cards call for different plays.
    bool isNoteworthy() const { return wanted != best; }
};

QJsonArray decisionsToJson(std::span<const Decision> decisions);
/// Those that cannot be read are left out.
std::vector<Decision> decisionsFromJson(const QJsonArray& list);

/// Nothing, if stored data names a cell that no chart can have.
std::optional<blackjack::ChartKey> storedChartKey(const QString& kind, int number, int up);

/// The enumerator with this id, for an enumeration whose ids are listed in order.
template <typename Enum, std::size_t Size>
Enum storedChoice(const std::array<const char*, Size>& ids, const QString& id, Enum otherwise) {
    const auto found = std::find(ids.begin(), ids.end(), id);
    return found == ids.end() ? otherwise : static_cast<Enum>(found - ids.begin());
}

} // namespace reckoner::models

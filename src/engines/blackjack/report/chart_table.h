#pragma once

#include "engines/blackjack/analysis/chart.h"

namespace reckoner::blackjack {

struct ChartRow {
    std::string label;
    /// In the order of kUpCards.
    std::span<const ChartCell> cells;
};

/// The rows of one kind of hand. It points into the chart that it came from.
struct ChartTable {
    HandKind kind = HandKind::Hard;
    std::vector<ChartRow> rows;
};

std::vector<ChartTable> chartTables(const Chart& chart);

/// "hard", "soft" or "pair", also in the store.
std::string_view kindName(HandKind kind);
/// "Hard totals", "Soft totals", "Pairs".
std::string_view tableTitle(HandKind kind);
/// "2" ... "10", "A".
std::string valueLabel(int value);

/// "16", "A,7", "8,8".
std::string rowLabel(const ChartKey& key);

/// S, H, D, P, R, N or I: the key that makes the play.
char actionLetter(Action action);
/// S, H, P, or D or R with the fallback as a small letter: "Dh".
std::string cellCode(const ChartCell& cell);
/// "Stand", "Double, or else hit".
std::string cellMeaning(const ChartCell& cell);
/// One cell for each code that the chart uses.
std::vector<ChartCell> legendOf(const Chart& chart);

/// The colour of an action's cells, as 0xRRGGBB: pale, for dark text.
std::uint32_t actionColour(Action action);

/// "House edge 0.403%", "Player edge 0.030%".
std::string describeEdge(double roundValue);
/// "House edge about 0.27% with the cut card".
std::string describeCutCardEdge(double roundValue);

} // namespace reckoner::blackjack

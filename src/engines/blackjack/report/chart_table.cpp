#include "engines/blackjack/report/chart_table.h"

#include "engines/common/text.h"

#include <fmt/format.h>

#include <cmath>
#include <map>

namespace reckoner::blackjack {
namespace {

bool hasFallback(const ChartCell& cell) {
    return cell.fallback() != cell.values.best();
}

} // namespace

std::string rowLabel(const ChartKey& key) {
    switch (key.kind) {
    case HandKind::Soft:
        return "A," + valueLabel(key.number - 11);
    case HandKind::Pair:
        return fmt::format("{0},{0}", valueLabel(key.number));
    default:
        return std::to_string(key.number);
    }
}

char actionLetter(Action action) {
    constexpr std::string_view kLetters = "SHDPRNI";
    return kLetters[static_cast<std::size_t>(action)];
}

std::vector<ChartTable> chartTables(const Chart& chart) {
    std::vector<ChartTable> tables;
    for (std::size_t first = 0; first < chart.cells.size(); first += kUpCards.size()) {
        const ChartKey& key = chart.cells[first].key;
        if (tables.empty() || tables.back().kind != key.kind) {
            tables.push_back({key.kind, {}});
        }
        tables.back().rows.push_back({rowLabel(key), std::span(chart.cells).subspan(first, kUpCards.size())});
    }
    return tables;
}

std::string_view kindName(HandKind kind) {
    constexpr std::array<std::string_view, 3> kNames{"hard", "soft", "pair"};
    return kNames[static_cast<std::size_t>(kind)];
}

std::string_view tableTitle(HandKind kind) {
    constexpr std::array<std::string_view, 3> kTitles{"Hard totals", "Soft totals", "Pairs"};
    return kTitles[static_cast<std::size_t>(kind)];
}

std::string valueLabel(int value) {
    return value == kAce ? "A" : std::to_string(value);
}

std::string cellCode(const ChartCell& cell) {
    const std::string code(1, actionLetter(cell.values.best()));
    return hasFallback(cell) ? code + lowercase(std::string(1, actionLetter(cell.fallback()))) : code;
}

std::string cellMeaning(const ChartCell& cell) {
    const std::string meaning = capitalised(std::string(actionName(cell.values.best())));
    return hasFallback(cell) ? fmt::format("{}, or else {}", meaning, actionName(cell.fallback())) : meaning;
}

std::vector<ChartCell> legendOf(const Chart& chart) {
    std::map<std::pair<Action, Action>, ChartCell> examples;
    for (const ChartCell& cell : chart.cells) {
        examples.try_emplace({cell.values.best(), cell.fallback()}, cell);
    }
    std::vector<ChartCell> legend;
    legend.reserve(examples.size());
    for (const auto& [actions, cell] : examples) {
        legend.push_back(cell);
    }
    return legend;
}

std::uint32_t actionColour(Action action) {
    constexpr std::array<std::uint32_t, 5> kColours{0xF6DC8C, 0xE4E8EC, 0x9AD8B0, 0xA5C8F2, 0xF2AFAF};
    return kColours[static_cast<std::size_t>(action)];
}

std::string describeEdge(double roundValue) {
    return fmt::format("{} edge {:.3f}%", roundValue > 0 ? "Player" : "House", 100 * std::abs(roundValue));
}

std::string describeCutCardEdge(double roundValue) {
    return fmt::format("{} edge about {:.2f}% with the cut card", roundValue > 0 ? "Player" : "House",
                       100 * std::abs(roundValue));
}

} // namespace reckoner::blackjack

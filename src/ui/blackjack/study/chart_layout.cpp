#include "ui/blackjack/study/chart_layout.h"

#include "engines/blackjack/report/chart_table.h"
#include "models/common/strings.h"

namespace reckoner::ui {
namespace {

// In cells.
constexpr int kChartColumns = blackjack::kUpCards.size();
constexpr double kRowHeadingWidth = 1.8;
constexpr double kTableGap = 0.4;
constexpr int kHeadingRows = 2;
constexpr int kLegendRows = 2;

constexpr QSize kLargestCell{64, 46};
constexpr double kWidestCell = 1.7;

int sideOf(const blackjack::ChartTable& table) {
    return table.kind == blackjack::HandKind::Hard ? 0 : 1;
}

} // namespace

ChartLayout::ChartLayout(const blackjack::Chart& chart, QSize size) {
    const auto tables = chartTables(chart);
    std::array<double, 2> heights{kLegendRows + kTableGap, -kTableGap};
    for (const blackjack::ChartTable& table : tables) {
        heights[sideOf(table)] += kHeadingRows + static_cast<double>(table.rows.size()) + kTableGap;
    }
    const int sides = tables.size() > 1 ? 2 : 1;
    const double width = sides * (kRowHeadingWidth + kChartColumns + kTableGap) - kTableGap;
    const double height = std::ranges::max(heights);
    cellSize = QSize(static_cast<int>(size.width() / width), static_cast<int>(size.height() / height));
    cellSize = cellSize.boundedTo(kLargestCell).boundedTo({qRound(cellSize.height() * kWidestCell), cellSize.width()});

    const int headingWidth = qRound(kRowHeadingWidth * cellSize.width());
    const int tableWidth = headingWidth + kChartColumns * cellSize.width();
    const int gap = qRound(kTableGap * cellSize.height());
    const int left = qRound((size.width() - width * cellSize.width()) / 2);
    const int top = qRound((size.height() - height * cellSize.height()) / 2);
    std::array bottoms{top, top};
    for (const blackjack::ChartTable& table : tables) {
        const int x = left + sideOf(table) * (tableWidth + static_cast<int>(kTableGap * cellSize.width()));
        int& y = bottoms[sideOf(table)];
        const auto cellAt = [&](int column) {
            return QRect({x + headingWidth + column * cellSize.width(), y}, cellSize);
        };
        titles.append({cellAt(0).united(cellAt(kChartColumns - 1)), toQt(tableTitle(table.kind)), {}});
        y += cellSize.height();
        for (int column = 0; column < kChartColumns; ++column) {
            const blackjack::ChartKey& key = table.rows.front().cells[column].key;
            columnHeadings.append({cellAt(column), toQt(blackjack::valueLabel(key.up)), key});
        }
        for (const blackjack::ChartRow& row : table.rows) {
            y += cellSize.height();
            rowHeadings.append({{x, y, headingWidth, cellSize.height()}, toQt(row.label), row.cells.front().key});
            for (int column = 0; column < kChartColumns; ++column) {
                cells.append(cellAt(column));
            }
        }
        y += cellSize.height() + gap;
    }
    legend = QRect(left + headingWidth, bottoms[0] + gap, tableWidth - headingWidth, kLegendRows * cellSize.height());
}

} // namespace reckoner::ui

#pragma once

#include "engines/blackjack/analysis/chart.h"

#include <QList>
#include <QRect>

namespace reckoner::ui {

/// Where a chart's parts go in a given size: the hard totals with the legend below, and beside them the other tables.
struct ChartLayout {
    struct Label {
        QRect area;
        QString text;
        /// For a heading of a row, the cell in its first column; for that of a column, the cell in its first row.
        blackjack::ChartKey key;
    };

    ChartLayout() = default;
    ChartLayout(const blackjack::Chart& chart, QSize size);

    QSize cellSize;
    /// In the order of the chart's cells.
    QList<QRect> cells;
    QList<Label> titles;
    QList<Label> rowHeadings;
    QList<Label> columnHeadings;
    QRect legend;
};

} // namespace reckoner::ui

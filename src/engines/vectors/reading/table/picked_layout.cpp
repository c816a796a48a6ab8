#include "engines/vectors/reading/table/picked_layout.h"

#include <algorithm>

namespace reckoner::vectors {
namespace {

Result<Strip> pickedStrip(const Grid& grid, const CellRange& range) {
    const bool isColumn = range.firstColumn == range.lastColumn;
    if (!isColumn && range.firstRow != range.lastRow) {
        return fail("the cells of a vector must lie in one row or one column");
    }
    const std::size_t firstRow = grid.rowFrom(range.firstRow);
    const std::size_t endRow = range.lastRow == CellRange::kWhole ? grid.rowCount() : grid.rowFrom(range.lastRow + 1);
    Strip strip{isColumn ? Direction::Columns : Direction::Rows, isColumn ? range.firstColumn : firstRow, {}};
    const std::size_t end = isColumn ? endRow : std::min(range.lastColumn, grid.columnCount() - 1) + 1;
    for (std::size_t place = isColumn ? firstRow : range.firstColumn; place < end && firstRow < endRow; ++place) {
        strip.places.push_back(static_cast<std::uint32_t>(place));
    }
    if (range.lastRow == CellRange::kWhole || range.lastColumn == CellRange::kWhole) {
        const auto holdsValue = [&](std::size_t place) {
            const CellKind kind = isColumn ? grid.kind(place, strip.line) : grid.kind(strip.line, place);
            return kind == CellKind::Number || kind == CellKind::Unreadable;
        };
        auto& places = strip.places;
        places.erase(std::find_if(places.rbegin(), places.rend(), holdsValue).base(), places.end());
        places.erase(places.begin(), std::ranges::find_if(places, holdsValue));
    }
    return strip.places.empty() ? fail("there are no numbers in the cells that were picked")
                                : Result<Strip>(std::move(strip));
}

} // namespace

Result<Layout> pickedLayout(const Grid& grid, const TableCells& cells) {
    Result<Strip> a = pickedStrip(grid, cells[0]);
    Result<Strip> b = pickedStrip(grid, cells[1]);
    if (!a || !b) {
        return fail(a ? b.error() : a.error());
    }
    Layout layout;
    layout.strips = {std::move(*a), std::move(*b)};
    return layout;
}

} // namespace reckoner::vectors

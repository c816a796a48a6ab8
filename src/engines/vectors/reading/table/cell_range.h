#pragma once

#include "engines/common/error.h"

#include <array>
#include <cstddef>
#include <limits>
#include <string>
#include <string_view>

namespace reckoner::vectors {

/// Part of one row or one column, counted from 0 as a spreadsheet shows them.
struct CellRange {
    /// As a last row or column: from the line's first number to its last.
    static constexpr std::size_t kWhole = std::numeric_limits<std::size_t>::max();

    std::size_t firstRow = 0;
    std::size_t lastRow = 0;
    std::size_t firstColumn = 0;
    std::size_t lastColumn = 0;

    [[nodiscard]] static CellRange column(std::size_t index) { return {0, kWhole, index, index}; }
    [[nodiscard]] static CellRange row(std::size_t index) { return {index, index, 0, kWhole}; }

    [[nodiscard]] bool contains(std::size_t atRow, std::size_t atColumn) const {
        return atRow >= firstRow && atRow <= lastRow && atColumn >= firstColumn && atColumn <= lastColumn;
    }
    bool operator==(const CellRange&) const = default;
};

/// Those of a, then those of b.
using TableCells = std::array<CellRange, 2>;

/// "A", "Z", "AA"
[[nodiscard]] std::string columnLetters(std::size_t column);

/// Reads two ranges, columns or rows: "B2:B9,D2:D9", "B,D" or "2,3".
[[nodiscard]] Result<TableCells> readCellRanges(std::string_view text);

} // namespace reckoner::vectors

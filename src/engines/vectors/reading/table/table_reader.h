#pragma once

#include "engines/vectors/reading/numbers/reading.h"
#include "engines/vectors/reading/table/cell_range.h"
#include "engines/vectors/reading/table/grid.h"

#include <string_view>

namespace reckoner::vectors {

/// Two vectors from one table, and how it was understood.
struct TableReading {
    Vector a;
    Vector b;
    std::vector<std::string> notes;
    bool hasFractions = false;
    Direction direction = Direction::Columns;
    /// Two rows of two numbers, with nothing to say which way they run. Worth a warning.
    bool directionAssumed = false;
    /// From the header or the row labels; empty where there are none.
    std::array<std::string, 2> names;
    /// The cells that were taken.
    TableCells cells;

    /// "two columns of 3 entries: “u” and “v”, separated by semicolons, decimal commas"
    [[nodiscard]] std::string summary() const;
};

/// Reads two columns or two rows of numbers from CSV, TSV or aligned text: the cells that were picked, or else all but
/// titles, headers, labels, row numbers and totals. A refusal gives the line and column.
[[nodiscard]] Result<TableReading> readTable(const Grid& grid, const ReadOptions& options,
                                             const std::optional<TableCells>& picked, const JobControl& control = {});
[[nodiscard]] Result<TableReading> readTable(std::string_view text, const ReadOptions& options = {},
                                             const std::optional<TableCells>& picked = {});

} // namespace reckoner::vectors

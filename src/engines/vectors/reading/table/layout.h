#pragma once

#include "engines/vectors/reading/numbers/reading.h"
#include "engines/vectors/reading/table/grid.h"

#include <array>

namespace reckoner::vectors {

/// The cells of one vector in a grid.
struct Strip {
    Direction direction = Direction::Columns;
    /// Its column, or its row.
    std::size_t line = 0;
    /// The row, or the column, of each entry.
    std::vector<std::uint32_t> places;

    [[nodiscard]] std::size_t row(std::size_t entry) const {
        return direction == Direction::Rows ? line : places[entry];
    }
    [[nodiscard]] std::size_t column(std::size_t entry) const {
        return direction == Direction::Rows ? places[entry] : line;
    }
};

/// Where the two vectors lie in a grid.
struct Layout {
    std::array<Strip, 2> strips;
    /// Two rows of two numbers, with nothing to say which way they run.
    bool directionAssumed = false;
    /// The column or row that labels the entries.
    std::optional<std::size_t> labels;
    /// From the header or the row labels; empty where there are none.
    std::array<std::string, 2> names;
    std::vector<std::string> notes;
};

/// Leaves out what is surely a title, a header, a label, a row number or a total. A cell that is none of these is
/// taken, to be read or refused.
[[nodiscard]] Result<Layout> findLayout(const Grid& grid, std::optional<Direction> direction);

/// Whether a label has a word such as "Total" or "Mean".
[[nodiscard]] bool mentionsTotal(std::string_view label);

} // namespace reckoner::vectors

#pragma once

#include "engines/vectors/reading/reading.h"
#include "engines/vectors/reading/table/grid.h"

#include <array>

namespace reckoner::vectors {

/// Where the two vectors lie in a grid, once titles, headers, labels and totals are set aside.
struct Layout {
    std::vector<std::uint32_t> rows;
    std::vector<std::uint32_t> columns;
    Direction direction = Direction::Columns;
    /// Two rows of two numbers, with nothing to say which way they run.
    bool directionAssumed = false;
    /// From the header or the row labels; empty where there are none.
    std::array<std::string, 2> names;
    std::vector<std::string> notes;
};

[[nodiscard]] Result<Layout> findLayout(const Grid& grid, std::optional<Direction> direction);

} // namespace reckoner::vectors

#pragma once

#include "engines/vectors/reading/table/cell_range.h"
#include "engines/vectors/reading/table/layout.h"

namespace reckoner::vectors {

/// Takes the cells that the user picked, less any blank rows.
[[nodiscard]] Result<Layout> pickedLayout(const Grid& grid, const TableCells& cells);

} // namespace reckoner::vectors

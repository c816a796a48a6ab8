#pragma once

#include "engines/vectors/reading/reading.h"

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

    /// "two columns of 3 entries: “u” and “v”, separated by semicolons, decimal commas"
    [[nodiscard]] std::string summary() const;
};

/// Reads two columns or two rows of numbers from CSV, TSV or aligned text that decodeText() has decoded. Titles,
/// headers, row labels and totals are set aside. A refusal gives the line and column.
[[nodiscard]] Result<TableReading> readTable(std::string_view text, const ReadOptions& options = {});

} // namespace reckoner::vectors

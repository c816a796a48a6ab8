#pragma once

#include "engines/common/error.h"
#include "engines/common/job_control.h"
#include "engines/vectors/reading/table/cell_range.h"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace reckoner::vectors {

/// An Unreadable cell stands where a number would, and is none: "(6.00)", "#DIV/0!", "NA".
enum class CellKind : std::uint8_t { Empty, Number, Unreadable, Text };

/// The cells of a CSV-like text, without its blank rows, rules and # comments. Empty cells take no room. The text must
/// outlive the grid.
class Grid {
public:
    /// Splits by whichever separator gives the most rows of numbers, or by the one in Excel's "sep=" line.
    [[nodiscard]] static Result<Grid> read(std::string_view text, const JobControl& control = {});

    [[nodiscard]] std::string_view text() const { return text_; }
    /// ' ' stands for any run of spaces and tabs.
    [[nodiscard]] char separator() const { return separator_; }
    [[nodiscard]] std::size_t rowCount() const { return sheetRows_.size(); }
    [[nodiscard]] std::size_t columnCount() const { return columnCount_; }
    /// Up to the last cell that is not empty.
    [[nodiscard]] std::size_t width(std::size_t row) const { return cells_[rowStarts_[row + 1] - 1].column + 1; }
    [[nodiscard]] std::size_t count(std::size_t row, CellKind kind) const;
    [[nodiscard]] bool followsBlankRow(std::size_t row) const {
        return row > 0 && sheetRows_[row] > sheetRows_[row - 1] + 1;
    }

    /// Where a spreadsheet would show a row, from 0: the blank rows count too.
    [[nodiscard]] std::size_t sheetRow(std::size_t row) const { return sheetRows_[row]; }
    /// The first row that a spreadsheet shows there or further down; rowCount() if there is none.
    [[nodiscard]] std::size_t rowFrom(std::size_t sheetRow) const;

    [[nodiscard]] CellKind kind(std::size_t row, std::size_t column) const {
        const Cell& found = cellFrom(row, column);
        return found.column == column ? static_cast<CellKind>(found.kind) : CellKind::Empty;
    }
    /// Without quotes or padding. An empty cell is placed near where it would be.
    [[nodiscard]] std::string_view cell(std::size_t row, std::size_t column) const;

    /// A failure at a view that cell() gave.
    [[nodiscard]] tl::unexpected<Error> refuse(std::string_view cell, std::string message) const;
    /// The cell that such a failure is about.
    [[nodiscard]] std::optional<CellRange> locate(const Error& failure) const;

private:
    struct Cell {
        std::uint32_t offset;
        std::uint32_t column;
        std::uint32_t length : 30;
        std::uint32_t kind : 2;
    };

    Grid(std::string_view text, char separator) : text_(text), separator_(separator) {}

    Result<void> readRows(std::size_t position, const JobControl& control);
    std::string_view readCell(std::size_t& position) const;
    void endRow(std::size_t sheetRow);
    [[nodiscard]] std::size_t rowsOfNumbers() const;

    /// The first cell of the row from that column on, or else its last.
    [[nodiscard]] const Cell& cellFrom(std::size_t row, std::size_t column) const {
        const std::size_t index = rowStarts_[row] + column;
        return index < rowStarts_[row + 1] && cells_[index].column == column ? cells_[index] : search(row, column);
    }
    [[nodiscard]] const Cell& search(std::size_t row, std::size_t column) const;

    std::string_view text_;
    char separator_;
    std::vector<Cell> cells_;
    std::vector<std::uint32_t> rowStarts_{0};
    std::vector<std::uint32_t> sheetRows_;
    std::size_t columnCount_ = 0;
};

} // namespace reckoner::vectors

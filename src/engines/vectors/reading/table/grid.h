#pragma once

#include "engines/common/error.h"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace reckoner::vectors {

enum class CellKind : std::uint8_t { Empty, Number, Text };

/// The cells of a CSV-like text, without its blank rows and # comments. The text must outlive the grid.
class Grid {
public:
    /// A separator of ' ' stands for any run of spaces and tabs.
    Grid(std::string_view text, char separator, std::size_t start = 0);

    /// Splits by whichever separator gives the most rows of numbers, or by the one in Excel's "sep=" line.
    [[nodiscard]] static Grid detect(std::string_view text);

    [[nodiscard]] char separator() const { return separator_; }
    [[nodiscard]] std::size_t rowCount() const { return rowStarts_.size() - 1; }
    /// Up to the last cell that is not empty.
    [[nodiscard]] std::size_t width(std::size_t row) const { return rowStarts_[row + 1] - rowStarts_[row]; }
    [[nodiscard]] std::size_t numbersIn(std::size_t row) const;
    [[nodiscard]] bool followsBlankRow(std::size_t row) const { return followsBlank_[row]; }

    [[nodiscard]] CellKind kind(std::size_t row, std::size_t column) const {
        return column < width(row) ? kinds_[rowStarts_[row] + column] : CellKind::Empty;
    }
    /// Without quotes or padding. A cell beyond the end of its row is empty, and placed at that end.
    [[nodiscard]] std::string_view cell(std::size_t row, std::size_t column) const;

    /// A failure at a view that cell() gave.
    [[nodiscard]] tl::unexpected<Error> refuse(std::string_view cell, std::string message) const;

private:
    struct Span {
        std::uint32_t offset;
        std::uint32_t length;
    };

    void readRow(std::size_t& position);
    std::string_view readCell(std::size_t& position) const;
    void skipPadding(std::size_t& position) const;
    [[nodiscard]] std::size_t rowsOfNumbers() const;

    std::string_view text_;
    char separator_;
    std::vector<Span> cells_;
    std::vector<CellKind> kinds_;
    std::vector<std::uint32_t> rowStarts_{0};
    std::vector<bool> followsBlank_;
    bool afterBlank_ = false;
};

} // namespace reckoner::vectors

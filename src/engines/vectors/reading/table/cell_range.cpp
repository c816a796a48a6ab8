#include "engines/vectors/reading/table/cell_range.h"

#include "engines/common/text.h"

#include <algorithm>
#include <fmt/format.h>
#include <optional>

namespace reckoner::vectors {
namespace {

constexpr std::size_t kAlphabet = 26;

/// One cell, one column or one row.
std::optional<CellRange> readCellName(std::string_view name) {
    constexpr std::size_t kMostLetters = 6;
    const std::string letters = uppercase({name.begin(), std::ranges::find_if_not(name, isLetter)});
    const std::size_t row = parseInteger<std::uint32_t>(name.substr(letters.size())).value_or(0);
    if (name.empty() || letters.size() > kMostLetters || (row == 0 && letters.size() < name.size())) {
        return std::nullopt;
    }
    std::size_t column = 0;
    for (const char letter : letters) {
        column = column * kAlphabet + static_cast<std::size_t>(letter - 'A') + 1;
    }
    if (row == 0 || column == 0) {
        return row == 0 ? CellRange::column(column - 1) : CellRange::row(row - 1);
    }
    return CellRange{row - 1, row - 1, column - 1, column - 1};
}

std::optional<CellRange> readCellRange(std::string_view text) {
    const std::vector<std::string_view> ends = split(text, ':');
    const std::optional<CellRange> from = readCellName(trim(ends.front()));
    const std::optional<CellRange> to = readCellName(trim(ends.back()));
    if (ends.size() > 2 || !from || !to || to->lastRow < from->firstRow || to->lastColumn < from->firstColumn) {
        return std::nullopt;
    }
    return CellRange{from->firstRow, to->lastRow, from->firstColumn, to->lastColumn};
}

} // namespace

std::string columnLetters(std::size_t column) {
    const auto last = static_cast<char>('A' + column % kAlphabet);
    return (column < kAlphabet ? std::string() : columnLetters(column / kAlphabet - 1)) + last;
}

Result<TableCells> readCellRanges(std::string_view text) {
    const std::vector<std::string_view> both = split(text, ',');
    const std::optional<CellRange> a = readCellRange(both.front());
    const std::optional<CellRange> b = readCellRange(both.back());
    if (both.size() != 2 || !a || !b) {
        return fail(fmt::format("{} is not two ranges of cells, such as B2:B9,D2:D9, or two columns, such as B,D",
                                quote(text)));
    }
    return TableCells{*a, *b};
}

} // namespace reckoner::vectors

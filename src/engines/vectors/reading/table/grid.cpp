#include "engines/vectors/reading/table/grid.h"

#include "engines/common/text.h"
#include "engines/vectors/reading/digits.h"
#include "engines/vectors/reading/number_reader.h"
#include "engines/vectors/reading/place.h"
#include "engines/vectors/reading/symbols.h"

#include <algorithm>

namespace reckoner::vectors {
namespace {

CellKind kindOfCell(std::string_view cell) {
    if (cell.empty()) {
        return CellKind::Empty;
    }
    if (isLetter(cell.front())) {
        return CellKind::Text;
    }
    if (isWrittenAsNumber(cell)) {
        return CellKind::Number;
    }
    return trim(withPlainSymbols(cell)).empty() ? CellKind::Empty : CellKind::Text;
}

/// Just past the quote that closes the one at `open`; a doubled quote stands for itself.
std::size_t afterClosingQuote(std::string_view text, std::size_t open) {
    std::size_t close = text.find('"', open + 1);
    while (close != std::string_view::npos && text.substr(close, 2) == "\"\"") {
        close = text.find('"', close + 2);
    }
    return close == std::string_view::npos ? open : close + 1;
}

} // namespace

Grid::Grid(std::string_view text, char separator, std::size_t start) : text_(text), separator_(separator) {
    const std::size_t likelyCells = text.size() / 8;
    cells_.reserve(likelyCells);
    kinds_.reserve(likelyCells);
    for (std::size_t position = start; position < text_.size(); ++position) {
        readRow(position);
    }
}

Grid Grid::detect(std::string_view text) {
    constexpr std::string_view kHint = "sep=";
    if (text.size() > kHint.size() + 1 && text.starts_with(kHint) && text[kHint.size() + 1] == '\n') {
        return {text, text[kHint.size()], kHint.size() + 2};
    }
    constexpr std::size_t kSampleBytes = 32'768;
    const std::string_view sample = text.substr(0, kSampleBytes);
    char best = ',';
    std::size_t mostRows = 0;
    for (const char separator : {'\t', ';', '|', ',', ' '}) {
        if (const std::size_t rows = Grid(sample, separator).rowsOfNumbers(); rows > mostRows) {
            mostRows = rows;
            best = separator;
        }
    }
    return {text, best};
}

/// Commas split "1,5;2,5" into numbers too, but leave "5;2" among them: a piece that starts like a number and is none.
std::size_t Grid::rowsOfNumbers() const {
    std::size_t rows = 0;
    for (std::size_t row = 0; row < rowCount(); ++row) {
        bool isClean = true;
        for (std::size_t column = 1; column + 1 < width(row); ++column) {
            if (kind(row, column) == CellKind::Text && kind(row, column - 1) == CellKind::Number &&
                isDigit(cell(row, column).front())) {
                isClean = false;
            }
        }
        rows += numbersIn(row) < 2 ? 0 : 1 + static_cast<std::size_t>(isClean);
    }
    return rows;
}

void Grid::skipPadding(std::size_t& position) const {
    while (position < text_.size() && (text_[position] == ' ' || (text_[position] == '\t' && separator_ != '\t'))) {
        ++position;
    }
}

std::string_view Grid::readCell(std::size_t& position) const {
    skipPadding(position);
    const std::size_t start = position;
    if (position < text_.size() && text_[position] == '"') {
        position = afterClosingQuote(text_, position);
    }
    const char alsoSeparator = separator_ == ' ' ? '\t' : separator_;
    while (position < text_.size() && text_[position] != separator_ && text_[position] != '\n' &&
           text_[position] != alsoSeparator) {
        ++position;
    }
    std::string_view cell = text_.substr(start, position - start);
    while (!cell.empty() && isSpace(cell.back())) {
        cell.remove_suffix(1);
    }
    if (cell.empty() || cell.back() > '\'') {
        return cell;
    }
    // Spreadsheets write ="12" to keep a number as text.
    const std::size_t open = cell.starts_with('=') ? 1 : 0;
    const bool isQuoted =
        cell.size() > open + 1 && cell[open] == cell.back() && (cell[open] == '"' || cell[open] == '\'');
    if (!isQuoted) {
        return cell;
    }
    const std::string_view inside = trim(cell.substr(open + 1, cell.size() - open - 2));
    return inside.empty() ? cell.substr(0, 0) : inside;
}

void Grid::readRow(std::size_t& position) {
    const std::size_t first = cells_.size();
    const bool startsWithHash = text_[position] == '#';
    while (true) {
        // Most cells are bare integers, which need no closer look.
        const std::string_view rest = text_.substr(position);
        const std::size_t length = leadingInteger(rest);
        const bool isInteger =
            length > 0 && length < rest.size() && (rest[length] == separator_ || rest[length] == '\n');
        position += isInteger ? length : 0;
        const std::string_view cell = isInteger ? rest.substr(0, length) : readCell(position);
        cells_.push_back(
            {static_cast<std::uint32_t>(cell.data() - text_.data()), static_cast<std::uint32_t>(cell.size())});
        kinds_.push_back(isInteger ? CellKind::Number : kindOfCell(cell));
        if (position >= text_.size() || text_[position] == '\n') {
            break;
        }
        ++position;
    }
    // "#,u,v" is a header, "#1,2,3" has a label and "#N/A" is a cell, but "# 2 3" is a remark.
    const bool isComment = startsWithHash && text_.substr(cells_[first].offset, 2) == "# ";
    while (cells_.size() > first && (isComment || kinds_.back() == CellKind::Empty)) {
        cells_.pop_back();
        kinds_.pop_back();
    }
    if (cells_.size() > first) {
        rowStarts_.push_back(static_cast<std::uint32_t>(cells_.size()));
        followsBlank_.push_back(afterBlank_);
    }
    afterBlank_ = cells_.size() == first;
}

std::size_t Grid::numbersIn(std::size_t row) const {
    return static_cast<std::size_t>(
        std::count(kinds_.begin() + rowStarts_[row], kinds_.begin() + rowStarts_[row + 1], CellKind::Number));
}

std::string_view Grid::cell(std::size_t row, std::size_t column) const {
    if (column >= width(row)) {
        const Span last = cells_[rowStarts_[row + 1] - 1];
        return text_.substr(last.offset + last.length, 0);
    }
    const Span span = cells_[rowStarts_[row] + column];
    return text_.substr(span.offset, span.length);
}

tl::unexpected<Error> Grid::refuse(std::string_view cell, std::string message) const {
    return failAt(text_, static_cast<std::size_t>(cell.data() - text_.data()), std::move(message));
}

} // namespace reckoner::vectors

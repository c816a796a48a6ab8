#include "engines/vectors/reading/table/layout.h"

#include "engines/common/text.h"

#include <algorithm>
#include <fmt/format.h>

namespace reckoner::vectors {
namespace {

bool cellIsOneOf(std::string_view cell, std::initializer_list<std::string_view> names) {
    cell.remove_suffix(cell.ends_with(':') || cell.ends_with('.') ? 1 : 0);
    return std::ranges::find(names, lowercase(cell)) != names.end();
}

bool namesTotal(std::string_view cell) {
    return cellIsOneOf(cell, {"total", "totals", "subtotal", "grand total", "sum", "mean", "average", "avg", "median",
                              "summe", "gesamt", "somme", "summa", "suma", "totale", "totaal"});
}

/// Whether cells count up by one, from a number no larger than `most`.
bool countsUp(std::size_t count, const auto& cellAt, std::size_t most = 1) {
    const std::optional<std::size_t> first = parseInteger<std::size_t>(cellAt(0));
    bool counts = first && *first <= most;
    for (std::size_t index = 1; counts && index < count; ++index) {
        counts = parseInteger<std::size_t>(cellAt(index)) == *first + index;
    }
    return counts;
}

class LayoutFinder {
public:
    explicit LayoutFinder(const Grid& grid) : grid_(grid) {}

    Result<Layout> find(std::optional<Direction> direction) {
        if (!findRows()) {
            return fail("there are no two columns or two rows of numbers here");
        }
        findColumns();
        leaveOutTotals();
        return findNumberedHeader()
            .and_then([&] { return checkNothingPassedOver(); })
            .and_then([&] { return leaveOutRowNumbers(); })
            .and_then([&] { return chooseDirection(direction); })
            .map([&](Direction chosen) { return finish(chosen); });
    }

private:
    [[nodiscard]] std::string_view heading(std::size_t column) const {
        return header_ ? grid_.cell(*header_, column) : std::string_view();
    }

    /// Whether a row at the edge of the numbers belongs to them. It is then a mistake to report, not a title to skip.
    [[nodiscard]] bool continues(std::size_t row, std::size_t full) const {
        const bool standsApart = grid_.followsBlankRow(row < full ? row + 1 : row);
        if (grid_.cell(row, 0).ends_with(':') || (standsApart && grid_.width(row) == 1)) {
            return false;
        }
        for (std::size_t column = 0; column < grid_.width(row); ++column) {
            const CellKind kind = grid_.kind(row, column);
            // Words above the numbers are headings. Straight below them, only the first cell can be a footnote.
            const bool isOutOfPlace = kind == CellKind::Text && row > full && column > 0 && !standsApart &&
                                      grid_.separator() != ' ' && grid_.width(row) == grid_.width(full);
            if (grid_.kind(full, column) == CellKind::Number &&
                (kind == CellKind::Number || kind == CellKind::Unreadable || isOutOfPlace)) {
                return true;
            }
        }
        return false;
    }

    [[nodiscard]] bool repeatsHeader(std::size_t row) const {
        const std::size_t last = grid_.width(row) - 1;
        return header_ && grid_.kind(row, last) == CellKind::Text && grid_.cell(row, last) == heading(last) &&
               grid_.count(row, CellKind::Number) == 0;
    }

    bool findRows() {
        std::size_t first = 0;
        std::size_t end = grid_.rowCount();
        while (first < end && grid_.count(first, CellKind::Number) < 2) {
            ++first;
        }
        if (first == end) {
            return false;
        }
        while (grid_.count(end - 1, CellKind::Number) < 2) {
            --end;
        }
        for (const std::size_t full = first; first > 0 && continues(first - 1, full);) {
            --first;
        }
        for (const std::size_t full = end - 1; end < grid_.rowCount() && continues(end, full);) {
            ++end;
        }
        if (end < grid_.rowCount()) {
            notes_.push_back(fmt::format("{} below left out", counted(grid_.rowCount() - end, "line")));
        }
        if (first > 0 && grid_.width(first - 1) > 1) {
            header_ = first - 1;
        }
        if (const std::size_t titles = header_.value_or(first); titles > 0) {
            notes_.push_back(fmt::format("{} above left out", counted(titles, "line")));
        }
        rows_.reserve(end - first);
        for (std::size_t row = first; row < end; ++row) {
            if (!repeatsHeader(row)) {
                rows_.push_back(static_cast<std::uint32_t>(row));
            }
        }
        return true;
    }

    /// A column is left out only if it has no number at all, or is the first and has more words than numbers.
    void findColumns() {
        std::vector<bool> hasNumber(grid_.columnCount());
        std::vector<bool> hasOther(grid_.columnCount());
        std::ptrdiff_t firstColumnWords = 0;
        for (const std::size_t row : rows_) {
            for (std::size_t column = 0; column < grid_.width(row); ++column) {
                if (const CellKind kind = grid_.kind(row, column); kind != CellKind::Empty) {
                    (kind == CellKind::Number ? hasNumber : hasOther)[column] = true;
                }
            }
            firstColumnWords += grid_.kind(row, 0) == CellKind::Text ? 1 : -1;
        }
        hasNumber[0] =
            hasNumber[0] && (firstColumnWords <= 0 || std::count(hasNumber.begin(), hasNumber.end(), true) == 2);
        for (std::size_t column = 0; column < hasNumber.size(); ++column) {
            // Along two rows, words may be a pair of entries that cannot be read.
            const bool isGap =
                rows_.size() == 2 &&
                (columns_.empty() ? grid_.kind(rows_[0], column) == CellKind::Unreadable : hasOther[column]);
            if (hasNumber[column] || isGap) {
                columns_.push_back(static_cast<std::uint32_t>(column));
            } else if (hasOther[column] && columns_.empty()) {
                labels_ = column;
            }
        }
        const auto isRemark = [&](std::size_t column) {
            return !hasNumber[column] && grid_.kind(rows_[0], column) != CellKind::Unreadable;
        };
        while (isRemark(columns_.back())) {
            columns_.pop_back();
        }
    }

    void leaveOutTotals() {
        while (rows_.size() > 2 && namesTotal(grid_.cell(rows_.back(), 0))) {
            notes_.push_back(fmt::format("row {} left out", quote(grid_.cell(rows_.back(), 0))));
            rows_.pop_back();
        }
        while (columns_.size() > 2 && namesTotal(heading(columns_.back()))) {
            notes_.push_back(fmt::format("column {} left out", quote(heading(columns_.back()))));
            columns_.pop_back();
        }
    }

    /// "2024" and "2023/24"
    [[nodiscard]] std::size_t countYears(std::size_t row) const {
        return static_cast<std::size_t>(std::ranges::count_if(columns_, [&](std::size_t column) {
            const std::string_view cell = grid_.cell(row, column);
            const int year = parseInteger<int>(cell.substr(0, cell.find('/'))).value_or(0);
            return year > 1900 && year < 2100;
        }));
    }

    /// Numbers are headings for sure only beside an empty corner: years over labelled rows, or pandas' 0, 1, 2.
    Result<void> findNumberedHeader() {
        if (header_ || rows_.size() < 3) {
            return {};
        }
        const auto topCell = [&](std::size_t index) { return grid_.cell(rows_[0], columns_[index]); };
        const auto afterCorner = [&](std::size_t index) { return topCell(index + 1); };
        if (labels_ ? grid_.kind(rows_[0], *labels_) == CellKind::Empty
                    : topCell(0).empty() && countsUp(columns_.size() - 1, afterCorner, 0)) {
            header_ = rows_.front();
            rows_.erase(rows_.begin());
        } else if (countYears(rows_[0]) == columns_.size() && countYears(rows_[1]) == 0) {
            return grid_.refuse(topCell(0),
                                "this row could be years that head the columns, or entries; pick the cells");
        }
        return {};
    }

    /// A column such as "5 kg" may be a vector, with some code or year taken in its place. In the first column only
    /// decimals suggest that, since labels have digits too. Beside row numbers, any digit does.
    [[nodiscard]] Result<void> checkNothingPassedOver() const {
        const bool isOneLeft = columns_.size() == 2 && countsRows();
        for (const std::size_t row : {rows_.front(), rows_.back()}) {
            for (std::size_t column = 0; column < grid_.width(row); ++column) {
                const std::string_view cell = grid_.cell(row, column);
                const bool isAmount =
                    grid_.kind(row, column) == CellKind::Unreadable && (column > 0 || cell.find('.') < cell.size() - 1);
                if ((isAmount || (isOneLeft && column > columns_[0])) && std::ranges::any_of(cell, isDigit) &&
                    !std::ranges::binary_search(columns_, column)) {
                    return grid_.refuse(cell, fmt::format("{} is not a number, but its column may be a vector; "
                                                          "mend it, or pick the cells",
                                                          quote(cell)));
                }
            }
        }
        return {};
    }

    /// A closing total has no number.
    [[nodiscard]] bool countsRows() const {
        const bool isLastLabelled = rows_.size() > 3 && grid_.kind(rows_.back(), columns_[0]) != CellKind::Number;
        return countsUp(rows_.size() - (isLastLabelled ? 1 : 0),
                        [&](std::size_t index) { return grid_.cell(rows_[index], columns_[0]); });
    }

    /// R and pandas print no heading over the rows' names, which may be any numbers. R also quotes them in its files.
    [[nodiscard]] bool lacksHeading() const {
        const std::size_t row = rows_[0];
        if (row == 0 || grid_.followsBlankRow(row)) {
            return false;
        }
        const std::string_view text = grid_.text();
        const auto start = [&](std::string_view cell) { return static_cast<std::size_t>(cell.data() - text.data()); };
        const auto indent = [&](std::string_view cell) { return start(cell) - (text.rfind('\n', start(cell)) + 1); };
        const auto lineLength = [&](std::size_t line) {
            const std::string_view last = grid_.cell(line, grid_.width(line) - 1);
            return indent(last) + last.size();
        };
        const auto isQuoted = [&](std::size_t column) { return text[start(grid_.cell(row, column)) - 1] == '"'; };
        const std::string_view name = grid_.cell(row, columns_[0]);
        const bool isSpaced = grid_.separator() == ' ';
        const bool isPrinted = isSpaced && lineLength(row - 1) == lineLength(row) &&
                               indent(grid_.cell(row - 1, 0)) > indent(name) + name.size();
        return isPrinted ||
               (grid_.width(row - 1) + 1 == grid_.width(row) &&
                ((isQuoted(columns_[0]) && !isQuoted(columns_[1])) || ((header_ || isSpaced) && countsRows())));
    }

    Result<void> leaveOutRowNumbers() {
        constexpr std::size_t kNoCoincidence = 8;
        const std::size_t first = columns_[0];
        const bool isIndex = header_ && cellIsOneOf(heading(first), {"", "#", "id", "index", "unnamed: 0", "rownames"});
        const bool isNumbering = cellIsOneOf(heading(first), {"no", "nr", "№", "n°", "s.no", "sr. no", "idx", "row",
                                                              "line", "item", "obs", "pos", "lp"});
        // pandas signs a single column.
        const bool isSeries =
            grid_.text().substr(grid_.text().size() - std::min<std::size_t>(grid_.text().size(), 32)).find("dtype: ") !=
            std::string_view::npos;
        const bool isLikely = columns_.size() == 3 &&
                              (rows_.size() >= kNoCoincidence ||
                               (cellIsOneOf(heading(first), {"i", "n"}) && !cellIsOneOf(heading(columns_[1]), {"j"})));
        const bool isUnheaded = !isIndex && lacksHeading();
        if (!isIndex && !isSeries && !isUnheaded && !((isNumbering || isLikely) && countsRows())) {
            return {};
        }
        if (columns_.size() < 3) {
            return grid_.refuse(grid_.cell(rows_[0], first), "this column only numbers the rows, which leaves one "
                                                             "vector; to take it all the same, pick the cells");
        }
        notes_.emplace_back("row numbers left out");
        rowNumbers_ = first;
        columns_.erase(columns_.begin());
        if (isUnheaded && header_ && grid_.width(*header_) == columns_.size()) {
            headingShift_ = columns_[0];
        } else if (isUnheaded) {
            header_.reset();
        }
        return {};
    }

    /// In two rows of two, x and y name entries rather than vectors.
    [[nodiscard]] Direction directionOfSquare() const {
        const bool labelsAreAxes = labels_ && cellIsOneOf(grid_.cell(rows_[0], *labels_), {"x", "i"});
        const bool headerIsAxes = cellIsOneOf(heading(columns_[0]), {"x", "i"});
        return labels_ && !labelsAreAxes && (!header_ || headerIsAxes) ? Direction::Rows : Direction::Columns;
    }

    [[nodiscard]] Result<Direction> chooseDirection(std::optional<Direction> chosen) const {
        if (grid_.separator() == ',' && header_ && grid_.width(*header_) == 2 && columns_.size() > 2) {
            const auto wide = std::ranges::find_if(rows_, [&](std::size_t row) { return grid_.width(row) > 2; });
            return grid_.refuse(grid_.cell(wide == rows_.end() ? rows_[0] : *wide, 2),
                                "this row has more cells than the header, so its commas are "
                                "ambiguous; quote numbers that hold a comma");
        }
        const bool fitsColumns = columns_.size() == 2 && chosen != Direction::Rows;
        const bool fitsRows = rows_.size() == 2 && chosen != Direction::Columns;
        if (fitsColumns != fitsRows) {
            return fitsRows ? Direction::Rows : Direction::Columns;
        }
        return fitsRows ? Result<Direction>(directionOfSquare()) : refuseShape(chosen);
    }

    [[nodiscard]] tl::unexpected<Error> refuseShape(std::optional<Direction> chosen) const {
        const auto numbersIn = [&](std::size_t row) { return grid_.count(row, CellKind::Number); };
        const std::size_t usual = numbersIn(rows_[0]);
        if (const auto odd = std::ranges::find_if(rows_, [&](std::size_t row) { return numbersIn(row) != usual; });
            odd != rows_.end()) {
            return grid_.refuse(grid_.cell(*odd, 0),
                                fmt::format("this row has {} but the first has {}; mend it, or pick the cells",
                                            counted(numbersIn(*odd), "number"), usual));
        }
        const char* wanted = "two columns or two rows";
        if (chosen) {
            wanted = chosen == Direction::Rows ? "two rows" : "two columns";
        }
        return grid_.refuse(grid_.cell(rows_[0], 0),
                            fmt::format("the numbers fill {} and {}, but two vectors need {}; pick the cells",
                                        counted(rows_.size(), "row"), counted(columns_.size(), "column"), wanted));
    }

    Layout finish(Direction direction) {
        const bool byRows = direction == Direction::Rows;
        Layout layout;
        layout.directionAssumed = rows_.size() == 2 && columns_.size() == 2 && !header_ && !labels_;
        layout.labels = byRows ? header_ : labels_;
        for (std::size_t which = 0; which < 2; ++which) {
            layout.strips.at(which) = {direction, byRows ? rows_[which] : columns_[which], {}};
            if (!byRows || labels_) {
                layout.names.at(which) =
                    byRows ? grid_.cell(rows_[which], *labels_) : heading(columns_[which] - headingShift_);
            }
        }
        if (layout.labels) {
            notes_.emplace_back("labels left out");
        }
        // A total's label may stand among the row numbers.
        layout.labels = layout.labels || byRows ? layout.labels : rowNumbers_;
        // An entry that both vectors lack looks the same as spacing.
        if (byRows ? columns_.back() - columns_.front() >= columns_.size()
                   : grid_.sheetRow(rows_.back()) - grid_.sheetRow(rows_.front()) > rows_.back() - rows_.front()) {
            notes_.emplace_back(byRows ? "empty columns left out" : "empty rows left out");
        }
        layout.strips[0].places = std::move(byRows ? columns_ : rows_);
        layout.strips[1].places = layout.strips[0].places;
        layout.notes = std::move(notes_);
        return layout;
    }

    const Grid& grid_;
    std::vector<std::uint32_t> rows_;
    std::vector<std::uint32_t> columns_;
    std::optional<std::size_t> header_;
    std::optional<std::size_t> labels_;
    std::optional<std::size_t> rowNumbers_;
    /// The column whose heading starts the header.
    std::size_t headingShift_ = 0;
    std::vector<std::string> notes_;
};

} // namespace

Result<Layout> findLayout(const Grid& grid, std::optional<Direction> direction) {
    return LayoutFinder(grid).find(direction);
}

bool mentionsTotal(std::string_view label) {
    return std::ranges::any_of(words(label), namesTotal);
}

} // namespace reckoner::vectors

#include "engines/vectors/reading/table/layout.h"

#include "engines/common/text.h"

#include <algorithm>
#include <fmt/format.h>

namespace reckoner::vectors {
namespace {

bool cellIsOneOf(std::string_view cell, std::initializer_list<std::string_view> names) {
    return std::ranges::find(names, lowercase(cell)) != names.end();
}

bool namesTotal(std::string_view cell) {
    cell.remove_suffix(cell.ends_with(':') ? 1 : 0);
    return cellIsOneOf(cell, {"total", "totals", "grand total", "sum", "mean", "average", "summe", "gesamt", "somme",
                              "summa", "suma", "totale", "totaal"});
}

/// Whether cells count up by one from 0 or 1.
bool countsUp(std::size_t count, const auto& cellAt) {
    const std::optional<std::size_t> first = parseInteger<std::size_t>(cellAt(0));
    for (std::size_t index = 1; first && index < count; ++index) {
        if (parseInteger<std::size_t>(cellAt(index)) != *first + index) {
            return false;
        }
    }
    return first && *first <= 1;
}

class LayoutFinder {
public:
    explicit LayoutFinder(const Grid& grid) : grid_(grid) {}

    Result<Layout> find(std::optional<Direction> direction) {
        if (!findRows()) {
            return fail("there are no two columns or two rows of numbers here");
        }
        findColumns();
        setAsideTotalColumns();
        setAsideNumbering();
        if (const Result<void> chosen = chooseDirection(direction); !chosen) {
            return fail(chosen.error());
        }
        nameVectors();
        noteGaps();
        return std::move(layout_);
    }

private:
    /// A row at the edge of the numbers belongs to them if it has a number where its neighbour does. It is then an
    /// error to report, not a title to skip.
    [[nodiscard]] bool continues(std::size_t row, std::size_t neighbour) const {
        const bool isAlone = grid_.width(row) == 1 && grid_.followsBlankRow(std::max(row, neighbour));
        for (std::size_t column = 0; column < grid_.width(row) && !isAlone; ++column) {
            if (grid_.kind(row, column) == CellKind::Number && grid_.kind(neighbour, column) == CellKind::Number) {
                return true;
            }
        }
        return isAllMissing(row);
    }

    [[nodiscard]] bool isAllMissing(std::size_t row) const {
        const std::size_t width = grid_.width(row);
        const auto isMissing = [&](std::size_t column) {
            return cellIsOneOf(grid_.cell(row, column), {"na", "n/a", "#n/a", "nan", "null", "none", "inf", "..."});
        };
        return width > 1 && isMissing(width - 1) && isMissing(width - 2);
    }

    [[nodiscard]] bool repeatsHeader(std::size_t row) const {
        return header_ && grid_.numbersIn(row) == 0 && grid_.width(row) == grid_.width(*header_) &&
               grid_.cell(row, grid_.width(row) - 1) == grid_.cell(*header_, grid_.width(row) - 1);
    }

    bool findRows() {
        std::size_t first = 0;
        std::size_t end = grid_.rowCount();
        while (first < end && grid_.numbersIn(first) < 2) {
            ++first;
        }
        if (first == end) {
            return false;
        }
        while (grid_.numbersIn(end - 1) < 2) {
            --end;
        }
        for (const std::size_t full = first; first > 0 && continues(first - 1, full) && !isDetail(first - 1);) {
            --first;
        }
        for (const std::size_t full = end - 1; end < grid_.rowCount() && continues(end, full) && !isDetail(end);) {
            ++end;
        }
        if (end < grid_.rowCount()) {
            layout_.notes.push_back(fmt::format("{} below left out", counted(grid_.rowCount() - end, "line")));
        }
        while (end - first > 2 && namesTotal(grid_.cell(end - 1, 0))) {
            layout_.notes.push_back(fmt::format("row {} left out", quote(grid_.cell(--end, 0))));
        }
        if (first > 0 && grid_.width(first - 1) > 1) {
            header_ = first - 1;
        }
        if (const std::size_t titles = header_.value_or(first); titles > 0) {
            layout_.notes.push_back(fmt::format("{} above left out", counted(titles, "line")));
        }
        layout_.rows.reserve(end - first);
        for (std::size_t row = first; row < end; ++row) {
            if (!repeatsHeader(row)) {
                layout_.rows.push_back(static_cast<std::uint32_t>(row));
            }
        }
        return true;
    }

    /// "Year:,2024"
    [[nodiscard]] bool isDetail(std::size_t row) const { return grid_.cell(row, 0).ends_with(':'); }

    /// A column of numbers has more of them than of text.
    void findColumns() {
        std::vector<std::int32_t> lead;
        std::vector<std::uint32_t> numbers;
        for (const std::size_t row : layout_.rows) {
            if (grid_.width(row) > lead.size()) {
                lead.resize(grid_.width(row));
                numbers.resize(lead.size());
            }
            for (std::size_t column = 0; column < grid_.width(row); ++column) {
                const CellKind kind = grid_.kind(row, column);
                lead[column] += static_cast<int>(kind == CellKind::Number) - static_cast<int>(kind == CellKind::Text);
                numbers[column] += static_cast<std::uint32_t>(kind == CellKind::Number);
            }
        }
        const bool needsAll = std::ssize(numbers) - std::ranges::count(numbers, 0U) == 2;
        for (std::size_t column = 0; column < lead.size(); ++column) {
            const bool isGap =
                !layout_.columns.empty() && layout_.rows.size() == 2 && lead[column] < 0 && column + 1 < lead.size();
            if (isGap || (numbers[column] > 0 && (needsAll || lead[column] >= 0))) {
                layout_.columns.push_back(static_cast<std::uint32_t>(column));
            } else if (lead[column] < 0 && layout_.columns.empty()) {
                labels_ = column;
            }
        }
    }

    void setAsideTotalColumns() {
        auto& columns = layout_.columns;
        while (header_ && columns.size() > 2 && namesTotal(grid_.cell(*header_, columns.back()))) {
            layout_.notes.push_back(fmt::format("column {} left out", quote(grid_.cell(*header_, columns.back()))));
            columns.pop_back();
        }
    }

    /// Rows and columns that only number the others, as pandas writes them.
    void setAsideNumbering() {
        auto& rows = layout_.rows;
        auto& columns = layout_.columns;
        // Years or times as headings, over an empty corner.
        if (!header_ && labels_ && rows.size() > 2 && grid_.kind(rows[0], *labels_) == CellKind::Empty) {
            header_ = rows.front();
            rows.erase(rows.begin());
        }
        if (!header_ && rows.size() > 2 && columns.size() > 2) {
            const std::size_t skip = grid_.kind(rows[0], columns[0]) == CellKind::Empty ? 1 : 0;
            const auto heading = [&](std::size_t index) { return grid_.cell(rows[0], columns[index + skip]); };
            if ((skip == 1 ? heading(0) == "0" : rows.size() == 3) && countsUp(columns.size() - skip, heading)) {
                header_ = rows.front();
                rows.erase(rows.begin());
            }
        }
        if (columns.size() < 3) {
            return;
        }
        const bool headedAsAxes = header_ && cellIsOneOf(grid_.cell(*header_, columns[1]), {"j"});
        const bool headedAsIndex =
            header_ && !headedAsAxes &&
            cellIsOneOf(grid_.cell(*header_, columns[0]), {"", "#", "i", "n", "id", "no", "no.", "nr", "index", "row"});
        const auto label = [&](std::size_t index) { return grid_.cell(rows[index], columns[0]); };
        if (headedAsIndex || (columns.size() == 3 && rows.size() > 2 && countsUp(rows.size(), label))) {
            layout_.notes.emplace_back("row numbers left out");
            columns.erase(columns.begin());
        }
    }

    /// In two rows of two, x and y name entries rather than vectors.
    [[nodiscard]] Direction directionOfSquare() const {
        const bool labelsAreAxes = labels_ && cellIsOneOf(grid_.cell(layout_.rows[0], *labels_), {"x", "i"});
        const bool headerIsAxes = header_ && cellIsOneOf(grid_.cell(*header_, layout_.columns[0]), {"x", "i"});
        return labels_ && !labelsAreAxes && (!header_ || headerIsAxes) ? Direction::Rows : Direction::Columns;
    }

    Result<void> chooseDirection(std::optional<Direction> chosen) {
        const std::size_t rows = layout_.rows.size();
        const std::size_t columns = layout_.columns.size();
        const std::size_t firstRow = layout_.rows.front();
        if (grid_.separator() == ',' && header_ && grid_.width(*header_) == 2 && columns > 2) {
            const auto wide = std::ranges::find_if(layout_.rows, [&](std::size_t row) { return grid_.width(row) > 2; });
            return grid_.refuse(grid_.cell(*wide, 2), "this row has more cells than the header, so its commas are "
                                                      "ambiguous; quote numbers that hold a comma");
        }
        const bool fitsColumns = columns == 2 && chosen != Direction::Rows;
        const bool fitsRows = rows == 2 && chosen != Direction::Columns;
        if (!fitsColumns && !fitsRows) {
            return refuseShape(firstRow, chosen);
        }
        layout_.direction =
            fitsColumns && fitsRows ? directionOfSquare() : (fitsRows ? Direction::Rows : Direction::Columns);
        layout_.directionAssumed = fitsColumns && fitsRows && !header_ && !labels_;
        return {};
    }

    [[nodiscard]] tl::unexpected<Error> refuseShape(std::size_t firstRow, std::optional<Direction> chosen) const {
        const auto differs = [&](std::size_t row) { return grid_.numbersIn(row) != grid_.numbersIn(firstRow); };
        if (const auto odd = std::ranges::find_if(layout_.rows, differs); odd != layout_.rows.end()) {
            return grid_.refuse(grid_.cell(*odd, 0),
                                fmt::format("this row has {} but the first has {}",
                                            counted(grid_.numbersIn(*odd), "number"), grid_.numbersIn(firstRow)));
        }
        const char* wanted = "two columns or two rows";
        if (chosen) {
            wanted = chosen == Direction::Rows ? "two rows" : "two columns";
        }
        return grid_.refuse(grid_.cell(firstRow, 0), fmt::format("the numbers fill {} and {}; two vectors need {}",
                                                                 counted(layout_.rows.size(), "row"),
                                                                 counted(layout_.columns.size(), "column"), wanted));
    }

    void nameVectors() {
        for (std::size_t which = 0; which < 2; ++which) {
            if (layout_.direction == Direction::Columns && header_) {
                layout_.names.at(which) = grid_.cell(*header_, layout_.columns[which]);
            } else if (layout_.direction == Direction::Rows && labels_) {
                layout_.names.at(which) = grid_.cell(layout_.rows[which], *labels_);
            }
        }
        if (layout_.direction == Direction::Columns ? labels_.has_value() : header_.has_value()) {
            layout_.notes.emplace_back("labels left out");
        }
    }

    /// An entry that both vectors lack looks the same as spacing.
    void noteGaps() {
        if (layout_.direction == Direction::Rows) {
            if (layout_.columns.back() - layout_.columns.front() >= layout_.columns.size()) {
                layout_.notes.emplace_back("empty columns left out");
            }
        } else if (std::any_of(layout_.rows.begin() + 1, layout_.rows.end(),
                               [this](std::size_t row) { return grid_.followsBlankRow(row); })) {
            layout_.notes.emplace_back("empty rows left out");
        }
    }

    const Grid& grid_;
    Layout layout_;
    std::optional<std::size_t> header_;
    std::optional<std::size_t> labels_;
};

} // namespace

Result<Layout> findLayout(const Grid& grid, std::optional<Direction> direction) {
    return LayoutFinder(grid).find(direction);
}

} // namespace reckoner::vectors

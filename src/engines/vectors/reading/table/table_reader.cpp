#include "engines/vectors/reading/table/table_reader.h"

#include "engines/common/text.h"
#include "engines/vectors/limits.h"
#include "engines/vectors/reading/numbers/mark_detector.h"
#include "engines/vectors/reading/table/picked_layout.h"

#include <cmath>
#include <fmt/format.h>
#include <fmt/ranges.h>

namespace reckoner::vectors {
namespace {

std::string separatorName(char separator) {
    switch (separator) {
    case '\t':
        return "tabs";
    case ';':
        return "semicolons";
    case ',':
        return "commas";
    case ' ':
        return "spaces";
    default:
        return quote(std::string(1, separator));
    }
}

/// Spreadsheets that part cells with semicolons write 1500 as "1.500", so there a point settles nothing by itself.
Result<DecimalMark> findMark(const Grid& grid, const Layout& layout, const ReadOptions& options, TableReading& table,
                             const JobControl& control) {
    const bool doubtsPoints = grid.separator() == ';' && !options.decimalMark;
    const bool mayHoldCommas = grid.text().find(grid.separator() == ',' ? '"' : ',') != std::string_view::npos;
    MarkDetector detector;
    std::optional<std::string_view> doubtful;
    bool showsPoint = !doubtsPoints;
    for (const Strip& strip : layout.strips) {
        for (std::size_t entry = 0;
             entry < strip.places.size() && (mayHoldCommas || !showsPoint) && !control.stopRequested(); ++entry) {
            const std::string_view cell = grid.cell(strip.row(entry), strip.column(entry));
            detector.observe(cell);
            if (!showsPoint && cell.find('.') != std::string_view::npos) {
                showsPoint = !readNumber(cell, DecimalMark::Comma);
                doubtful = doubtful.value_or(cell);
            }
        }
    }
    const auto mark = detector.decide(options.decimalMark);
    if (!mark) {
        return grid.refuse(mark.error().number, mark.error().message);
    }
    if (*mark == DecimalMark::Point && doubtful && !showsPoint) {
        return grid.refuse(*doubtful, fmt::format("the point in {} is ambiguous: between semicolons it could mark "
                                                  "decimals or thousands; remove it, or choose the decimal mark",
                                                  quote(*doubtful)));
    }
    if (const std::optional<std::string> note = detector.note(*mark)) {
        table.notes.push_back(*note);
    }
    return *mark;
}

Result<void> fillVectors(const Grid& grid, const Layout& layout, DecimalMark mark, TableReading& table,
                         const JobControl& control) {
    const std::size_t length = layout.strips[0].places.size();
    if (const std::size_t other = layout.strips[1].places.size(); other != length) {
        return fail(fmt::format("a has {} but b has {}; they must be the same length", counted(length, "cell"),
                                grouped(other)));
    }
    std::array builders{VectorBuilder(mark, length), VectorBuilder(mark, length)};
    for (std::size_t index = 0; index < 2 * length; ++index) {
        if (control.stopRequested()) {
            return stopped();
        }
        const std::size_t entry = index / 2;
        const std::size_t which = index % 2;
        const Strip& strip = layout.strips[which];
        const std::string_view cell = grid.cell(strip.row(entry), strip.column(entry));
        if (builders[which].addSmallInteger(cell)) {
            continue;
        }
        if (cell.empty()) {
            return grid.refuse(cell, fmt::format("entry {} of {} is missing: the cell is empty", grouped(entry + 1),
                                                 which == 0 ? 'a' : 'b'));
        }
        if (const Result<void> added = builders[which].add(cell); !added) {
            return grid.refuse(cell, added.error().message);
        }
        table.hasFractions = table.hasFractions || cell.find('/') != std::string_view::npos;
    }
    table.a = builders[0].take();
    table.b = builders[1].take();
    return {};
}

/// Whether an entry is the sum of those from `first` up to `end`, or else their mean if that may be. Near enough will
/// do, for figures that were rounded afterwards.
bool sumsUp(const Vector& entries, std::size_t index, std::size_t first, std::size_t end, bool mayBeMean) {
    double sum = 0;
    for (std::size_t other = first; other < end; ++other) {
        sum += entries[other].approximate();
    }
    const double value = entries[index].approximate();
    const double tolerance = (entries[index].isSmallInteger() ? 1e-9 : 2e-3) * std::abs(value);
    return std::abs(sum - value) <= tolerance ||
           (mayBeMean && entries[index] != entries[first] &&
            std::abs(sum / static_cast<double>(end - first) - value) <= tolerance);
}

bool sumsUp(const TableReading& table, std::size_t index, std::size_t first, std::size_t end, bool mayBeMean = false) {
    return (table.a[index] != Number() || table.b[index] != Number()) &&
           sumsUp(table.a, index, first, end, mayBeMean) && sumsUp(table.b, index, first, end, mayBeMean);
}

/// A row with a word for a label that sums up three or more others: the first, or one of the last few.
std::optional<std::size_t> findSummary(const TableReading& table, const auto& label) {
    constexpr std::size_t kFewest = 3;
    const std::size_t size = table.a.size();
    const auto isWord = [&](std::size_t entry) { return label(entry).size() > 1 && !isDigit(label(entry).front()); };
    for (std::size_t entry = std::max(size, 2 * kFewest) - kFewest; entry < size; ++entry) {
        if (isWord(entry) && sumsUp(table, entry, 0, entry, true)) {
            return entry;
        }
    }
    return size > kFewest && isWord(0) && sumsUp(table, 0, 1, size) ? std::optional<std::size_t>(0) : std::nullopt;
}

/// A last pair of entries is a total for sure when its label says so and it is the sum of the others. With only one of
/// these signs, it might be either.
Result<void> leaveOutTotal(const Grid& grid, Layout& layout, TableReading& table) {
    const Strip& strip = layout.strips[0];
    const bool byRows = strip.direction == Direction::Rows;
    const auto label = [&](std::size_t entry) {
        return byRows ? grid.cell(*layout.labels, strip.places[entry]) : grid.cell(strip.places[entry], *layout.labels);
    };
    const std::size_t last = table.a.size() - 1;
    const bool isSum = last >= 2 && sumsUp(table, last, 0, last);
    // Three small entries, bare or labelled x, y and z, often add up by chance.
    const bool mayBeChance = last == 2 && (!layout.labels || label(last).size() == 1);
    std::optional<std::size_t> suspect = isSum && !mayBeChance ? std::optional(last) : std::nullopt;
    if (suspect && layout.labels && mentionsTotal(label(last))) {
        layout.notes.push_back(fmt::format("{} {} left out", byRows ? "column" : "row", quote(label(last))));
        for (Strip& shortened : layout.strips) {
            shortened.places.pop_back();
        }
        table.a.pop_back();
        table.b.pop_back();
        suspect.reset();
    }
    for (std::size_t entry = 0; layout.labels && entry < table.a.size() && !suspect; ++entry) {
        suspect = mentionsTotal(label(entry)) ? std::optional(entry) : std::nullopt;
    }
    suspect = suspect || !layout.labels ? suspect : findSummary(table, label);
    if (suspect) {
        return grid.refuse(
            grid.cell(strip.row(*suspect), strip.column(*suspect)),
            fmt::format("this {} could be a total or mean of others, or entries; remove it, or pick the cells",
                        byRows ? "column" : "row"));
    }
    return {};
}

CellRange rangeOf(const Grid& grid, const Strip& strip) {
    const std::size_t last = strip.places.size() - 1;
    return {grid.sheetRow(strip.row(0)), grid.sheetRow(strip.row(last)), strip.column(0), strip.column(last)};
}

} // namespace

std::string TableReading::summary() const {
    return fmt::format("two {} of {}: {}", direction == Direction::Columns ? "columns" : "rows",
                       counted(a.size(), "entry", "entries"), fmt::join(notes, ", "));
}

Result<TableReading> readTable(const Grid& grid, const ReadOptions& options, const std::optional<TableCells>& picked,
                               const JobControl& control) {
    Result<Layout> layout = picked ? pickedLayout(grid, *picked) : findLayout(grid, options.direction);
    if (!layout) {
        return fail(layout.error());
    }
    TableReading table;
    table.direction = layout->strips[0].direction;
    table.names = layout->names;
    table.directionAssumed = layout->directionAssumed && !options.direction;
    if (!layout->names[0].empty() && !layout->names[1].empty()) {
        table.notes.push_back(fmt::format("{} and {}", quote(layout->names[0]), quote(layout->names[1])));
    }
    table.notes.push_back("separated by " + separatorName(grid.separator()));
    return findMark(grid, *layout, options, table, control)
        .and_then([&](DecimalMark mark) { return fillVectors(grid, *layout, mark, table, control); })
        .and_then([&] { return picked ? Result<void>() : leaveOutTotal(grid, *layout, table); })
        .map([&] {
            table.notes.insert(table.notes.end(), layout->notes.begin(), layout->notes.end());
            table.cells = {rangeOf(grid, layout->strips[0]), rangeOf(grid, layout->strips[1])};
            return std::move(table);
        });
}

Result<TableReading> readTable(std::string_view text, const ReadOptions& options,
                               const std::optional<TableCells>& picked) {
    return Grid::read(text).and_then([&](const Grid& grid) { return readTable(grid, options, picked); });
}

} // namespace reckoner::vectors

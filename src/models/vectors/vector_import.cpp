#include "models/vectors/vector_import.h"

#include "engines/common/encoding.h"
#include "engines/vectors/reading/pair_reader.h"
#include "engines/vectors/reading/table/table_reader.h"
#include "models/common/files.h"
#include "models/common/strings.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace reckoner::models {
namespace {

struct VectorImportMessage {
    Q_DECLARE_TR_FUNCTIONS(VectorImportMessage)
};

QString readAsSentence(const OpenTable& source, const std::string& summary) {
    return (VectorImportMessage::tr("Read %1 as %2.").arg(source.name, toQt(summary)) + ' ' + source.remark).trimmed();
}

ReadingReport refusalOf(const OpenTable& source, const Error& error) {
    return {(VectorImportMessage::tr("Cannot read two vectors from %1. %2").arg(source.name, toQt(error)) + ' ' +
             source.remark)
                .trimmed(),
            true};
}

/// The table's own names are kept, if both can stand in a formula.
VectorInputs inputsOf(const vectors::TableReading& table) {
    const bool isNamed = std::ranges::all_of(table.names, vectors::isVectorName) && table.names[0] != table.names[1];
    const auto text = [&](std::size_t side, const vectors::Vector& entries) {
        return VectorText{
            toQt((isNamed ? table.names.at(side) + " = " : "") + vectors::writeEntries(entries, table.hasFractions))};
    };
    return {text(0, table.a), text(1, table.b)};
}

} // namespace

VectorImport importVectors(const VectorSource& source, const QString& encoding, const JobControl& control) {
    if (source.text.size() > kMostVectorText) {
        return {std::nullopt, {tooMuchVectorText(), true}};
    }
    const bool isFile = !source.path.isEmpty();
    Result<TextFile> file = isFile ? readTextFile(source.path, kMostVectorText, encoding)
                                   : TextFile{decodeText(source.text.toStdString()), {}};
    if (!file) {
        return {std::nullopt, {toQt(file.error()), true}};
    }
    const auto table = std::make_shared<OpenTable>(
        OpenTable{isFile ? QFileInfo(source.path).fileName() : VectorImportMessage::tr("the text"), file->remark,
                  std::move(file->text)});
    if (const std::optional<vectors::PairReading> pair = vectors::readPair(table->text, control)) {
        return {VectorInputs{VectorText{toQt(pair->texts[0])}, VectorText{toQt(pair->texts[1])}},
                {readAsSentence(*table, pair->summary)}};
    }
    Result<vectors::Grid> grid = vectors::Grid::read(table->text, control);
    if (!grid) {
        return {std::nullopt, refusalOf(*table, grid.error())};
    }
    table->grid = std::move(*grid);
    return importTable(table, {}, {}, control);
}

VectorImport importTable(const std::shared_ptr<const OpenTable>& table, const vectors::ReadOptions& options,
                         const MarkedCells& picked, const JobControl& control) {
    const OpenTable& source = *table;
    const vectors::Grid& grid = source.grid.value();
    // With no cells there is nothing to preview.
    VectorImport import{std::nullopt, {},     grid.rowCount() > 0 ? table : nullptr,
                        options,      picked, picked[0] || picked[1]};
    if (picked[0].has_value() != picked[1].has_value()) {
        import.report.message = VectorImportMessage::tr("Now select the cells of %1.").arg(picked[0] ? 'b' : 'a');
        return import;
    }
    const auto read = [&](const vectors::ReadOptions& chosen) {
        return vectors::readTable(
            grid, chosen, import.isPicked ? std::optional(vectors::TableCells{*picked[0], *picked[1]}) : std::nullopt,
            control);
    };
    const Result<vectors::TableReading> reading = read(options);
    if (!reading) {
        import.report = refusalOf(source, reading.error());
        // In a table the doubt may be over a point or a comma, so "Thousands" could mean either.
        import.report.choices = markChoices(
            source.text, {VectorImportMessage::tr("Decimal commas"), VectorImportMessage::tr("Decimal points")},
            [&](const vectors::ReadOptions& other) { return read(other).has_value(); });
        import.mistake = grid.locate(reading.error());
        return import;
    }
    import.inputs = inputsOf(*reading);
    import.cells = {reading->cells[0], reading->cells[1]};
    import.report.message = readAsSentence(source, reading->summary());
    if (reading->directionAssumed) {
        import.report.choices << ReadingChoice{VectorImportMessage::tr("Read as rows"),
                                               {options.decimalMark, vectors::Direction::Rows}};
    }
    return import;
}

} // namespace reckoner::models

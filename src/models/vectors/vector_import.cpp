#include "models/vectors/vector_import.h"

#include "engines/common/encoding.h"
#include "engines/vectors/reading/pair_reader.h"
#include "models/common/files.h"
#include "models/common/strings.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace reckoner::models {
namespace {

struct VectorImportMessage {
    Q_DECLARE_TR_FUNCTIONS(VectorImportMessage)
};

ReadingChoice otherDirection(vectors::Direction assumed, vectors::ReadOptions options) {
    const bool wasColumns = assumed == vectors::Direction::Columns;
    options.direction = wasColumns ? vectors::Direction::Rows : vectors::Direction::Columns;
    return {wasColumns ? VectorImportMessage::tr("Read as rows") : VectorImportMessage::tr("Read as columns"), options};
}

} // namespace

VectorImport importVectors(const VectorSource& source, const vectors::ReadOptions& options) {
    if (source.text.size() > kMostVectorText) {
        return {std::nullopt, {tooMuchVectorText(), true}};
    }
    const bool isFile = !source.path.isEmpty();
    const Result<std::string> text =
        isFile ? readTextFile(source.path, kMostVectorText).map([](TextFile file) { return std::move(file.text); })
               : decodeText(source.text.toStdString());
    if (!text) {
        return {std::nullopt, {toQt(text.error()), true}};
    }
    const QString name = isFile ? QFileInfo(source.path).fileName() : VectorImportMessage::tr("the text");
    const Result<vectors::PairReading> pair = vectors::readPair(*text, options);
    if (!pair) {
        const auto reads = [&](const vectors::ReadOptions& other) {
            return vectors::readPair(*text, other).has_value();
        };
        // In a table the doubt may be over a point or a comma, so "Thousands" could mean either.
        const MarkLabels labels{VectorImportMessage::tr("Decimal commas"), VectorImportMessage::tr("Decimal points")};
        return {std::nullopt,
                {VectorImportMessage::tr("Cannot read two vectors from %1. %2").arg(name, toQt(pair.error())), true, -1,
                 markChoices(*text, labels, reads)}};
    }
    ReadingReport report{VectorImportMessage::tr("Read %1 as %2.").arg(name, toQt(pair->summary))};
    if (pair->assumedDirection) {
        report.choices << otherDirection(*pair->assumedDirection, options);
    }
    return {VectorInputs{VectorText{toQt(pair->texts[0])}, VectorText{toQt(pair->texts[1])}}, report};
}

} // namespace reckoner::models

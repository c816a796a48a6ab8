#include "models/chess/library/sources.h"

#include "engines/chess/formats/surplus.h"
#include "engines/chess/formats/writers.h"
#include "engines/chess/game/gallery.h"
#include "models/common/files.h"

#include <QCoreApplication>
#include <QFile>
#include <QFileInfo>

namespace reckoner::models {
namespace {

chess::Entry entryFor(const chess::Example& example) {
    return {.format = chess::Format::Epd,
            .tags = {{"id", std::string(example.name)},
                     {"c0", std::string(example.description)},
                     {"c1", std::string(example.group)}},
            .start = example.setup()};
}

} // namespace

Result<ChessFile> loadChessFile(const QString& path, const QString& encoding, const JobControl& control) {
    // Opening a pipe could wait for ever.
    if (const QFileInfo info(path); info.exists() && !info.isFile()) {
        return fail(QCoreApplication::translate("Library", "it is not a file").toStdString());
    }
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return fail(file.errorString().toStdString());
    }
    const auto read = [&file](char* buffer, std::size_t capacity) -> Result<std::size_t> {
        const qint64 count = file.read(buffer, static_cast<qint64>(capacity));
        if (count < 0) {
            return fail(file.errorString().toStdString());
        }
        return static_cast<std::size_t>(count);
    };
    return Transcoder::from(encoding.toStdString()).and_then([&](Transcoder transcoder) {
        return chess::Collection::load(transcoder.reading(read), control, file.size()).map([&](chess::Collection all) {
            return ChessFile{std::move(all), encodingRemark(path, transcoder)};
        });
    });
}

QString lossOnReplacing(const QString& path) {
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly)) {
        return {};
    }
    const QString name = QFileInfo(path).fileName();
    switch (chess::surplusOf(file.read(chess::kSurplusSampleBytes).toStdString())) {
    case chess::Surplus::OtherEntries:
        return QCoreApplication::translate("Library", "%1 holds several games or positions.").arg(name);
    case chess::Surplus::UnreadMoves:
        return QCoreApplication::translate("Library", "%1 holds a game that cannot be read to its end.").arg(name);
    case chess::Surplus::Annotations:
        return QCoreApplication::translate("Library", "%1 holds comments or variations.").arg(name);
    case chess::Surplus::None:
        break;
    }
    return {};
}

chess::Entry exampleProblem() {
    chess::Entry entry =
        entryFor({"Problems", "A mate in two", "White's key threatens nothing, yet every reply allows mate.",
                  "8/4Q3/1K2b3/4k3/8/B7/5N2/8 w"});
    entry.problem.stipulation = "#2";
    return entry;
}

chess::Collection exampleCollection() {
    std::string epd;
    for (const chess::Example& example : chess::gallery()) {
        epd += chess::toEpd(entryFor(example));
    }
    epd += chess::toEpd(exampleProblem());
    return chess::Collection::load(sourceOf(epd)).value();
}

} // namespace reckoner::models

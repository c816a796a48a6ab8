#include "models/chess/library/library_files.h"

#include "engines/chess/formats/collection_writer.h"
#include "engines/common/encoding.h"
#include "models/common/strings.h"

#include <QFileInfo>

namespace reckoner::models {
namespace {

/// A file of these formats is a collection even while it has only one entry.
bool holdsCollections(chess::Format format) {
    return format != chess::Format::Grid && format != chess::Format::Fen && format != chess::Format::Address;
}

} // namespace

LibraryFiles::LibraryFiles(Library& library, QObject* parent) : QObject(parent), library_(library) {
    connect(&library, &Library::collectionChanged, this, [this] {
        ++listsShown_;
        loading_.cancel();
    });
    restore();
}

void LibraryFiles::openFile(const QString& path, const QString& encoding) {
    const ListSource source{ListSource::Kind::File, QFileInfo(path).absoluteFilePath(), encoding};
    lastFile_ = source.path;
    loading_.start([source](const JobControl& control) { return loadChessFile(source.path, source.encoding, control); },
                   [this, source](const Result<ChessFile>& loaded) { finishOpening(loaded, source); });
}

void LibraryFiles::openText(const QString& text) {
    loading_.start(
        [text](const JobControl& control) {
            const std::string bytes = decodeText(text.toStdString());
            return chess::Collection::load(sourceOf(bytes), control, bytes.size()).map([](chess::Collection all) {
                return ChessFile{std::move(all)};
            });
        },
        [this](const Result<ChessFile>& loaded) { finishOpening(loaded, {ListSource::Kind::Untitled}); });
}

void LibraryFiles::save(const QString& path, chess::Format format, const Consent& consent) {
    const std::shared_ptr<const chess::Collection> collection = library_.collection();
    const auto proceed = [this, collection, path, format, consent,
                          list = listsShown_](const std::vector<std::string>& losses) {
        QStringList objections;
        const QString name = QFileInfo(path).fileName();
        if (const ListSource& source = library_.source(); path == source.path && QFileInfo::exists(path)) {
            if (stampOf(path) != source.stamp) {
                objections
                    << tr("Something else has changed %1 since you opened it. Those changes would be lost.").arg(name);
            } else if (collection->isCutShort()) {
                objections << tr("%1 could not be read to its end. The rest of it would be lost.").arg(name);
            }
        }
        for (const std::string& loss : losses) {
            objections << toQt(loss);
        }
        if (objections.isEmpty() || consent(objections)) {
            write(*collection, path, format, losses.empty() && list == listsShown_);
        }
    };
    saving_.start([collection, format](const JobControl& control) { return lossesOf(*collection, format, control); },
                  proceed);
}

void LibraryFiles::restore() {
    const ListSource source = library_.sourceOfLastRun();
    if (source.kind != ListSource::Kind::File) {
        return;
    }
    lastFile_ = source.path;
    loading_.start([source](const JobControl& control) { return loadChessFile(source.path, source.encoding, control); },
                   [this, source](const Result<ChessFile>& loaded) {
                       if (loaded) {
                           library_.show({source.kind, source.path, source.encoding, loaded->stamp},
                                         loaded->collection);
                       } else {
                           library_.showExamples();
                           reportFailure(loaded.error(), source.path);
                       }
                   });
}

void LibraryFiles::finishOpening(const Result<ChessFile>& loaded, ListSource source) {
    if (!loaded || loaded->collection.size() == 0) {
        reportFailure(loaded ? Error{tr("it holds no position").toStdString()} : loaded.error(), source.path);
        return;
    }
    const chess::Entry first = loaded->collection.at(0);
    const bool isFile = source.kind == ListSource::Kind::File;
    const bool hasMore = loaded->collection.size() > 1;
    if (!hasMore && first.error && !first.game.hasMoves()) {
        reportFailure(*first.error, source.path);
        return;
    }
    if (hasMore || (isFile && (holdsCollections(first.format) || library_.drafts().hasChanges(source.path)))) {
        source.stamp = loaded->stamp;
        library_.show(source, loaded->collection);
        library_.openPlace(0, ChessModel::Run::None);
        emit opened(library_.collection()->size() > 1);
    } else {
        library_.open(first);
        emit opened(false);
    }
    if (isFile) {
        library_.addRecentFile(source.path);
    }
    if (!loaded->remark.isEmpty()) {
        emit remarked(loaded->remark);
    }
}

void LibraryFiles::write(const chess::Collection& collection, const QString& path, chess::Format format, bool isWhole) {
    const auto finish = [this, collection, path, isWhole, list = listsShown_](const Result<void>& written) {
        if (written) {
            library_.addRecentFile(path);
            const bool isSameList = list == listsShown_ && library_.source().kind != ListSource::Kind::Examples;
            if (isSameList && isWhole) {
                library_.noteSaved({ListSource::Kind::File, path, {}, stampOf(path)}, collection);
                lastFile_ = path;
            } else if (isSameList && path == library_.source().path) {
                library_.drafts().rescue(path);
                openFile(path);
            }
        }
        emit saved(path, written ? std::nullopt : std::optional(written.error()));
    };
    saving_.start([collection, path,
                   format](const JobControl& control) { return saveChessFile(collection, path, format, control); },
                  finish);
}

void LibraryFiles::reportFailure(const Error& error, const QString& path) {
    if (path.isEmpty()) {
        emit failed(tr("Cannot read that text. %1").arg(toQt(error)));
        return;
    }
    const bool isRescued = path != library_.source().path && library_.drafts().rescue(path);
    const QString message = isRescued ? tr("Cannot open %1. %2 The entries that you had edited are in My positions.")
                                      : tr("Cannot open %1. %2");
    emit failed(message.arg(QFileInfo(path).fileName(), toQt(error)));
}

} // namespace reckoner::models

#include "models/chess/library/library.h"

#include "engines/common/encoding.h"
#include "models/chess/library/sources.h"
#include "models/common/strings.h"
#include "storage/store.h"

#include <QFileInfo>
#include <QJsonArray>

namespace reckoner::models {
namespace {

constexpr const char* kLibraryDocument = "chess.library";

} // namespace

Library::Library(storage::Store& store, QObject* parent) : QObject(parent), store_(store) {
    const QJsonObject document = store.load(kLibraryDocument);
    path_ = document["open"].toString();
    chosenPlace_ = std::max(0, document["entry"].toInt());
    recentFiles_ = document["recent"].toVariant().toStringList().mid(0, kMostRecentFiles);
    recentFiles_.removeAll(QString());
}

void Library::openFile(const QString& path) {
    const QString absolute = QFileInfo(path).absoluteFilePath();
    loading_.start([absolute](const JobControl& control) { return loadChessFile(absolute, control); },
                   [this, absolute](Result<chess::Collection> loaded) { finishOpening(std::move(loaded), absolute); });
}

void Library::openText(const QString& text) {
    loading_.start(
        [text](const JobControl& control) {
            const std::string bytes = decodeText(text.toStdString());
            return chess::Collection::load(sourceOf(bytes), control, bytes.size());
        },
        [this](Result<chess::Collection> loaded) { finishOpening(std::move(loaded), {}); });
}

void Library::showExamples() {
    loading_.cancel();
    setExamples(0);
    save();
}

void Library::restore() {
    if (collection_ != nullptr) {
        return;
    }
    // The examples stand in while the file loads, and stay if it cannot be read.
    const QString path = path_;
    const std::size_t place = chosenPlace_;
    setExamples(path.isEmpty() ? place : 0);
    if (path.isEmpty() || loading_.isRunning()) {
        return;
    }
    loading_.start([path](const JobControl& control) { return loadChessFile(path, control); },
                   [this, path, place](Result<chess::Collection> loaded) {
                       if (loaded) {
                           setCollection(std::move(*loaded), QFileInfo(path).fileName(), path, place);
                       } else {
                           reportFailure(loaded.error(), path);
                       }
                       save();
                   });
}

void Library::choose(int row) {
    if (row >= 0 && row < entries_.rowCount()) {
        chosenPlace_ = entries_.placeOf(row);
        save();
        emit chosen(entries_.entryAt(row));
    }
}

void Library::step(int rows) {
    restore();
    if (!loading_.isRunning()) {
        choose(chosenRow() < 0 ? 0 : chosenRow() + rows);
    }
}

void Library::addRecentFile(const QString& path) {
    recentFiles_.removeAll(path);
    recentFiles_.prepend(path);
    recentFiles_ = recentFiles_.mid(0, kMostRecentFiles);
    save();
}

void Library::clearRecentFiles() {
    recentFiles_.clear();
    save();
}

void Library::finishOpening(Result<chess::Collection> loaded, const QString& path) {
    if (!loaded || loaded->size() == 0) {
        reportFailure(loaded ? Error{tr("it holds no position").toStdString()} : loaded.error(), path);
        return;
    }
    const chess::Entry first = loaded->at(0);
    const bool hasMore = loaded->size() > 1;
    if (!hasMore && first.error && first.moves.empty()) {
        reportFailure(*first.error, path);
        return;
    }
    if (hasMore) {
        setCollection(std::move(*loaded), path.isEmpty() ? tr("Pasted text") : QFileInfo(path).fileName(), path);
    }
    path.isEmpty() ? save() : addRecentFile(path);
    emit opened(first, hasMore);
}

void Library::setCollection(chess::Collection collection, const QString& name, const QString& path,
                            std::size_t chosenPlace) {
    collection_ = std::make_shared<const chess::Collection>(std::move(collection));
    name_ = name;
    path_ = path;
    chosenPlace_ = chosenPlace;
    entries_.setCollection(collection_);
    emit collectionChanged();
}

void Library::setExamples(std::size_t chosenPlace) {
    setCollection(exampleCollection(), examplesName(), {}, chosenPlace);
}

void Library::reportFailure(const Error& error, const QString& path) {
    emit failed(path.isEmpty() ? tr("Cannot read that text. %1").arg(toQt(error))
                               : tr("Cannot open %1. %2").arg(QFileInfo(path).fileName(), toQt(error)));
}

void Library::save() {
    store_.save(kLibraryDocument, {{"open", path_},
                                   {"entry", static_cast<qint64>(chosenPlace_)},
                                   {"recent", QJsonArray::fromStringList(recentFiles_)}});
}

} // namespace reckoner::models

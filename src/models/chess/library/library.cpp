#include "models/chess/library/library.h"

#include "engines/common/encoding.h"
#include "models/chess/library/sources.h"
#include "models/common/strings.h"

#include <QFileInfo>
#include <QJsonArray>

namespace reckoner::models {
namespace {

constexpr const char* kLibraryDocument = "chess.library";

} // namespace

QJsonObject Library::State::toJson() const {
    return {{"open", path},
            {"entry", static_cast<qint64>(chosenPlace)},
            {"encoding", encoding},
            {"recent", QJsonArray::fromStringList(recentFiles)}};
}

Library::State Library::State::fromJson(const QJsonObject& json) {
    State state{json["open"].toString(), static_cast<std::size_t>(std::max(0, json["entry"].toInt())),
                json["recent"].toVariant().toStringList().mid(0, kMostRecentFiles), json["encoding"].toString()};
    state.recentFiles.removeAll(QString());
    return state;
}

Library::Library(storage::Store& store, QObject* parent) : QObject(parent), document_(store, kLibraryDocument) {}

void Library::openFile(const QString& path, const QString& encoding) {
    const QString absolute = QFileInfo(path).absoluteFilePath();
    lastFile_ = absolute;
    loading_.start(
        [absolute, encoding](const JobControl& control) { return loadChessFile(absolute, encoding, control); },
        [this, absolute, encoding](const Result<ChessFile>& loaded) {
            finishOpening(loaded.map([](const ChessFile& file) { return file.collection; }), absolute);
            if (loaded && document_->path == absolute) {
                document_.update([&](State& state) { state.encoding = encoding; });
            }
            if (loaded && !loaded->remark.isEmpty()) {
                emit remarked(loaded->remark);
            }
        });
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
}

void Library::restore() {
    if (collection_ != nullptr) {
        return;
    }
    // The examples stand in while the file loads, and stay if it cannot be read.
    const QString path = document_->path;
    const std::size_t place = document_->chosenPlace;
    const State kept = document_.state();
    setExamples(path.isEmpty() ? place : 0);
    if (path.isEmpty() || loading_.isRunning()) {
        return;
    }
    document_.set(kept);
    lastFile_ = path;
    loading_.start([kept](const JobControl& control) { return loadChessFile(kept.path, kept.encoding, control); },
                   [this, path, place](Result<ChessFile> loaded) {
                       if (loaded) {
                           showsExamples_ = false;
                           setCollection(std::move(loaded->collection), QFileInfo(path).fileName(), path, place);
                       } else {
                           setExamples(0);
                           reportFailure(loaded.error(), path);
                       }
                   });
}

void Library::choose(int row) {
    if (row >= 0 && row < entries_.rowCount()) {
        document_.update([&](State& state) { state.chosenPlace = entries_.placeOf(row); });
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
    document_.update([&](State& state) {
        state.recentFiles.removeAll(path);
        state.recentFiles.prepend(path);
        state.recentFiles = state.recentFiles.mid(0, kMostRecentFiles);
    });
}

void Library::clearRecentFiles() {
    document_.update([](State& state) { state.recentFiles.clear(); });
}

void Library::finishOpening(Result<chess::Collection> loaded, const QString& path) {
    if (!loaded || loaded->size() == 0) {
        reportFailure(loaded ? Error{tr("it holds no position").toStdString()} : loaded.error(), path);
        return;
    }
    const chess::Entry first = loaded->at(0);
    const bool hasMore = loaded->size() > 1;
    if (!hasMore && first.error && !first.game.hasMoves()) {
        reportFailure(*first.error, path);
        return;
    }
    if (hasMore) {
        showsExamples_ = false;
        setCollection(std::move(*loaded), path.isEmpty() ? tr("Pasted text") : QFileInfo(path).fileName(), path);
    }
    if (!path.isEmpty()) {
        addRecentFile(path);
    }
    emit opened(first, hasMore);
}

void Library::setCollection(chess::Collection collection, const QString& name, const QString& path,
                            std::size_t chosenPlace) {
    collection_ = std::make_shared<const chess::Collection>(std::move(collection));
    name_ = name;
    document_.set({path, chosenPlace, recentFiles(), document_->encoding});
    entries_.setCollection(collection_);
    emit collectionChanged();
}

void Library::setExamples(std::size_t chosenPlace) {
    showsExamples_ = true;
    setCollection(exampleCollection(), tr("Examples"), {}, chosenPlace);
}

void Library::reportFailure(const Error& error, const QString& path) {
    emit failed(path.isEmpty() ? tr("Cannot read that text. %1").arg(toQt(error))
                               : tr("Cannot open %1. %2").arg(QFileInfo(path).fileName(), toQt(error)));
}

} // namespace reckoner::models

#include "models/chess/library/drafts.h"

#include "engines/chess/formats/entry_record.h"
#include "models/common/strings.h"

#include <QJsonArray>

#include <set>

namespace reckoner::models {
namespace {

constexpr const char* kDraftsDocument = "chess.drafts";

/// An entry as its record, and a run of the file's own entries as its first index and its size.
QJsonArray changesToJson(const Drafts::Changes& changes) {
    QJsonArray json;
    for (const chess::Collection::Run& run : changes) {
        json.append(run.edited ? QJsonValue(toQt(chess::toRecord(*run.edited)))
                               : QJsonArray{static_cast<qint64>(run.first), static_cast<qint64>(run.size)});
    }
    return json;
}

Drafts::Changes changesFromJson(const QJsonArray& json) {
    Drafts::Changes changes;
    for (const QJsonValue run : json) {
        if (run.isArray()) {
            const auto number = [&](int index) { return static_cast<std::size_t>(std::max(0, run[index].toInt())); };
            changes.push_back({number(0), number(1), nullptr});
        } else if (std::optional<chess::Entry> entry = chess::entryFromRecord(run.toString().toStdString())) {
            changes.push_back({0, 1, std::make_shared<const chess::Entry>(*std::move(entry))});
        }
    }
    return changes;
}

} // namespace

QJsonObject Drafts::State::toJson() const {
    QJsonObject files;
    for (const auto& [path, file] : unsaved) {
        files[path] = QJsonObject{{"stamp", file.stamp}, {"changes", changesToJson(file.changes)}};
    }
    return {{"own", changesToJson(own.changesSince({}))}, {"unsaved", files}};
}

Drafts::State Drafts::State::fromJson(const QJsonObject& json) {
    State state;
    for (const chess::Collection::Run& run : changesFromJson(json["own"].toArray())) {
        if (run.edited) {
            state.own.insert(state.own.size(), *run.edited);
        }
    }
    const QJsonObject files = json["unsaved"].toObject();
    for (const QString& path : files.keys()) {
        state.unsaved[path] = {files[path]["stamp"].toString(), changesFromJson(files[path]["changes"].toArray())};
    }
    return state;
}

Drafts::Drafts(storage::Store& store, QObject* parent) : QObject(parent), document_(store, kDraftsDocument) {}

void Drafts::setOwn(const chess::Collection& collection) {
    document_.update([&](State& state) { state.own = collection; });
}

bool Drafts::keep(const std::vector<chess::Entry>& entries) {
    chess::Collection collection = own();
    std::set<std::string> records;
    for (std::size_t place = 0; place < collection.size(); ++place) {
        records.insert(chess::toRecord(collection.row(place)));
    }
    for (const chess::Entry& entry : entries) {
        if (entry.start.board.occupied() != 0 && records.insert(chess::toRecord(entry)).second) {
            collection.insert(collection.size(), entry);
        }
    }
    if (collection == own()) {
        return false;
    }
    setOwn(collection);
    emit kept();
    return true;
}

void Drafts::note(const QString& path, const QString& stamp, Changes changes) {
    document_.update([&](State& state) { state.unsaved[path] = {stamp, std::move(changes)}; });
}

void Drafts::forget(const QString& path) {
    document_.update([&](State& state) { state.unsaved.erase(path); });
}

QStringList Drafts::changedFiles() const {
    QStringList paths;
    for (const auto& [path, file] : document_->unsaved) {
        paths << path;
    }
    paths.removeAll(QString());
    return paths;
}

std::optional<chess::Collection> Drafts::resume(const QString& path, const QString& stamp,
                                                const chess::Collection& saved) const {
    const auto found = document_->unsaved.find(path);
    const bool fits = found != document_->unsaved.end() && found->second.stamp == stamp;
    return fits ? saved.withChanges(found->second.changes) : std::nullopt;
}

bool Drafts::rescue(const QString& path) {
    if (!hasChanges(path)) {
        return false;
    }
    std::vector<chess::Entry> entries;
    for (const chess::Collection::Run& run : document_->unsaved.at(path).changes) {
        if (run.edited) {
            entries.push_back(*run.edited);
        }
    }
    keep(entries);
    forget(path);
    return !entries.empty();
}

} // namespace reckoner::models

#pragma once

#include "engines/chess/formats/collection.h"
#include "models/common/document.h"

#include <map>

namespace reckoner::models {

/// The work that no file of the user's holds: the list My positions, and the unsaved changes to other lists.
class Drafts : public QObject {
    Q_OBJECT

public:
    using Changes = std::vector<chess::Collection::Run>;

    Drafts(storage::Store& store, QObject* parent);

    const chess::Collection& own() const { return document_->own; }
    void setOwn(const chess::Collection& collection);
    /// Adds to My positions those that it lacks. True if there were any.
    bool keep(const std::vector<chess::Entry>& entries);

    // `path` is empty for a list that has no file, and `stamp` tells the version of the file that was changed.

    void note(const QString& path, const QString& stamp, Changes changes);
    void forget(const QString& path);
    bool hasChanges(const QString& path) const { return document_->unsaved.contains(path); }
    QStringList changedFiles() const;
    /// `saved` with its changes. Nothing if there are none, or they were made to another version.
    std::optional<chess::Collection> resume(const QString& path, const QString& stamp,
                                            const chess::Collection& saved) const;
    /// Moves the entries that were edited or added to My positions. True if there were any.
    bool rescue(const QString& path);

signals:
    void kept();

private:
    struct Unsaved {
        QString stamp = {};
        Changes changes = {};

        bool operator==(const Unsaved&) const = default;
    };

    struct State {
        chess::Collection own = {};
        std::map<QString, Unsaved> unsaved = {};

        QJsonObject toJson() const;
        static State fromJson(const QJsonObject& json);

        bool operator==(const State&) const = default;
    };

    Document<State> document_;
};

} // namespace reckoner::models

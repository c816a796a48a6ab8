#pragma once

#include "engines/chess/board/types.h"

#include <QJsonObject>
#include <QObject>

namespace reckoner::storage {
class Store;
}

namespace reckoner::models {

/// In the order of the panel's pages.
enum class Activity { Edit, Play, Solve, Library };

/// How the user has arranged the Chess tab. It is kept between runs, and is no part of undo.
class Workspace : public QObject {
    Q_OBJECT

public:
    explicit Workspace(storage::Store& store, QObject* parent = nullptr);

    Activity activity() const;
    void setActivity(Activity activity);

    bool isFlipped() const;
    void setFlipped(bool flipped);

    bool showsAttacks(chess::Color color) const;
    void setShowsAttacks(chess::Color color, bool shown);

    bool hidesSolution() const;
    void setHidesSolution(bool hidden);

signals:
    void changed();

private:
    void set(const QString& key, const QJsonValue& value);

    storage::Store& store_;
    QJsonObject document_;
};

} // namespace reckoner::models

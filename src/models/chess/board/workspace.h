#pragma once

#include "engines/chess/board/types.h"
#include "models/common/document.h"

#include <array>

namespace reckoner::models {

/// In the order of the panel's pages.
enum class Activity { Edit, Play, Solve, Library, Practise };

/// How the user has arranged the Chess tab. It is kept between runs, and is no part of undo.
class Workspace : public QObject {
    Q_OBJECT

public:
    explicit Workspace(storage::Store& store, QObject* parent = nullptr);

    Activity activity() const { return document_->activity; }
    void setActivity(Activity activity);

    /// The list stays beside the board on every page. The Library page brings it into view.
    bool showsList() const { return document_->showsList; }
    void setShowsList(bool shown);

    bool isFlipped() const { return document_->flipped; }
    void setFlipped(bool flipped);

    bool showsAttacks(chess::Color color) const { return document_->attacks.at(static_cast<std::size_t>(color)); }
    void setShowsAttacks(chess::Color color, bool shown);

    bool hidesSolution() const { return document_->hidesSolution; }
    void setHidesSolution(bool hidden);

    bool writesSForKnight() const { return document_->sForKnight; }
    void setWritesSForKnight(bool writes);

signals:
    void changed();

private:
    struct State {
        Activity activity = Activity::Edit;
        bool flipped = false;
        std::array<bool, 2> attacks = {};
        bool hidesSolution = false;
        bool showsList = false;
        bool sForKnight = false;

        QJsonObject toJson() const;
        static State fromJson(const QJsonObject& json);

        bool operator==(const State&) const = default;
    };

    Document<State> document_;
};

} // namespace reckoner::models

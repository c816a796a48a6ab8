#pragma once

#include "models/common/document.h"
#include "models/common/practice_score.h"

#include <map>
#include <set>

namespace reckoner::models {

/// Which puzzles of each list have been solved. A puzzle goes by its position, so a list may be reordered.
class PracticeProgress {
public:
    struct Record {
        std::set<std::string> solved = {};
        PracticeScore score = {};

        bool operator==(const Record&) const = default;
    };

    explicit PracticeProgress(storage::Store& store);

    const Record& of(const QString& list) const;
    void change(const QString& list, const std::function<void(Record&)>& change);

private:
    struct State {
        std::map<QString, Record> lists = {};

        QJsonObject toJson() const;
        static State fromJson(const QJsonObject& json);

        bool operator==(const State&) const = default;
    };

    Document<State> document_;
};

} // namespace reckoner::models

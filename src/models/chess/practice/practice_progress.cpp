#include "models/chess/practice/practice_progress.h"

#include "models/common/strings.h"

#include <QJsonArray>

namespace reckoner::models {

QJsonObject PracticeProgress::State::toJson() const {
    QJsonObject json;
    for (const auto& [list, record] : lists) {
        QJsonArray solved;
        for (const std::string& position : record.solved) {
            solved.append(toQt(position));
        }
        json[list] = QJsonObject{{"solved", solved}, {"score", record.score.toJson()}};
    }
    return json;
}

PracticeProgress::State PracticeProgress::State::fromJson(const QJsonObject& json) {
    State state;
    for (const QString& list : json.keys()) {
        Record& record = state.lists[list];
        record.score = PracticeScore::fromJson(json[list]["score"].toObject());
        const QJsonArray solved = json[list]["solved"].toArray();
        for (const QJsonValue position : solved) {
            record.solved.insert(position.toString().toStdString());
        }
    }
    return state;
}

PracticeProgress::PracticeProgress(storage::Store& store) : document_(store, "chess.practice") {}

const PracticeProgress::Record& PracticeProgress::of(const QString& list) const {
    static const Record none;
    const auto found = document_->lists.find(list);
    return found == document_->lists.end() ? none : found->second;
}

void PracticeProgress::change(const QString& list, const std::function<void(Record&)>& change) {
    document_.update([&](State& state) { change(state.lists[list]); });
}

} // namespace reckoner::models

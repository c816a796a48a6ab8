#include "models/blackjack/scoring/practice_record.h"

#include <algorithm>

namespace reckoner::models {

QJsonObject PracticeRecord::toJson() const {
    QJsonObject byDrill;
    for (const auto& [id, score] : scores.asKeyValueRange()) {
        byDrill[id] = score.toJson();
    }
    return {{"scores", byDrill}, {"bestCountdownMs", bestCountdownMs}};
}

PracticeRecord PracticeRecord::fromJson(const QJsonObject& json) {
    PracticeRecord record{.bestCountdownMs = std::max(json["bestCountdownMs"].toInt(), 0)};
    const QJsonObject byDrill = json["scores"].toObject();
    for (const QString& id : byDrill.keys()) {
        record.scores[id] = PracticeScore::fromJson(byDrill[id].toObject());
    }
    return record;
}

} // namespace reckoner::models

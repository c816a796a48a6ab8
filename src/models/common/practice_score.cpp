#include "models/common/practice_score.h"

#include <algorithm>

namespace reckoner::models {

void PracticeScore::add(bool wasRight) {
    ++asked;
    right += wasRight ? 1 : 0;
    streak = wasRight ? streak + 1 : 0;
    bestStreak = std::max(bestStreak, streak);
}

QString PracticeScore::text() const {
    if (asked == 0) {
        return {};
    }
    return streak > 1 ? tr("%L1 of %L2 right · %L3 in a row").arg(right).arg(asked).arg(streak)
                      : tr("%L1 of %L2 right").arg(right).arg(asked);
}

QJsonObject PracticeScore::toJson() const {
    return {{"asked", asked}, {"right", right}, {"streak", streak}, {"bestStreak", bestStreak}};
}

PracticeScore PracticeScore::fromJson(const QJsonObject& json) {
    constexpr int kMostAnswers = 1'000'000'000;
    PracticeScore score;
    score.asked = std::clamp(json["asked"].toInt(), 0, kMostAnswers);
    score.right = std::clamp(json["right"].toInt(), 0, score.asked);
    score.bestStreak = std::clamp(json["bestStreak"].toInt(), 0, score.right);
    score.streak = std::clamp(json["streak"].toInt(), 0, score.bestStreak);
    return score;
}

} // namespace reckoner::models

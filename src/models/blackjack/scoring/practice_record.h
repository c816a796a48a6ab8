#pragma once

#include "models/common/practice_score.h"

#include <QMap>

namespace reckoner::models {

/// How the learner has done in each drill, and in the count's quiz.
struct PracticeRecord {
    static constexpr const char* kQuizId = "quiz";

    /// By the drill's id.
    QMap<QString, PracticeScore> scores = {};
    /// The quickest countdown of a deck that came out right, or 0.
    int bestCountdownMs = 0;

    QJsonObject toJson() const;
    static PracticeRecord fromJson(const QJsonObject& json);
};

/// How an answer went.
struct QuizMark {
    bool right = false;
    QString headline = {};
    QString reason = {};
};

} // namespace reckoner::models

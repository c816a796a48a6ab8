#pragma once

#include "models/judge/judge_model.h"

#include <QCoreApplication>

namespace reckoner::models {

/// What the Judge's panel says.
struct JudgeSummary {
    Q_DECLARE_TR_FUNCTIONS(JudgeSummary)

public:
    enum class Mood { Neutral, Good, Bad };

    QString subject = {}; ///< The name of what is being judged.
    QString headline = {};
    QString detail = {};
    QStringList remarks = {};
    Mood mood = Mood::Neutral;

    static JudgeSummary of(const JudgeModel& model);
};

} // namespace reckoner::models

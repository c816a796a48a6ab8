#pragma once

#include "judge/suite.h"

#include <QJsonObject>

namespace reckoner::models {

/// What the Judge tab keeps between runs.
struct JudgeState {
    const judge::Exercise* exercise = &judge::mateExercise();
    /// By the exercise's name, so that what a teacher chose for one does not leak into another.
    std::map<std::string_view, judge::Settings> settings;
    QString path; ///< A program, or a class's folder.

    QJsonObject toJson() const;
    /// Whatever is missing or invalid takes its default.
    static JudgeState fromJson(const QJsonObject& json);
};

} // namespace reckoner::models

#pragma once

#include "judge/suite.h"

#include <QJsonObject>
#include <QStringList>

namespace reckoner::models {

/// What the Judge tab keeps between runs.
struct JudgeState {
    static constexpr qsizetype kMostFolders = 12;

    std::string exercise = "mate"; ///< Its id.
    QStringList folders;           ///< Teachers' exercises that have been opened, the latest first.
    /// By the exercise's id, so that what a teacher chose for one does not leak into another.
    std::map<std::string, judge::Settings> settings;
    QStringList paths; ///< The files of a program.

    /// Those that were kept, if they suit the exercise as it is now, or else its own.
    judge::Settings settingsFor(const judge::Exercise& chosen) const;

    QJsonObject toJson() const;
    /// Whatever is missing takes its default.
    static JudgeState fromJson(const QJsonObject& json);
};

} // namespace reckoner::models

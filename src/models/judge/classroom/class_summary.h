#pragma once

#include "models/judge/classroom/class_model.h"

#include <QCoreApplication>

namespace reckoner::models {

/// Part of a class that the gradebook can be narrowed to.
struct ClassFilter {
    QString title;
    std::vector<std::size_t> rows = {};
    std::optional<std::size_t> problem = {}; ///< The one that it is about.
};

/// What the teacher's side says.
struct ClassSummary {
    Q_DECLARE_TR_FUNCTIONS(ClassSummary)

public:
    QString headline = {};
    QString detail = {};
    QStringList warnings = {};
    // Of the chosen cell.
    QString verdict = {};
    QString remarks = {};

    static ClassSummary of(const ClassModel& model);
    /// Everyone; then those who need a look, those with similar code, and each group that fails alike.
    static QList<ClassFilter> filtersOf(const judge::Gradebook& book);

    /// What is asked for, line by line.
    static QString outlineOf(const judge::Assignment& assignment);
    static QString verdictText(const judge::Attempt& attempt);
    /// Empty for nothing.
    static QString pointsText(std::optional<double> points);
    /// Whether the teacher must decide something there, or should check what the Judge decided.
    static bool needsALook(const judge::Gradebook& book, judge::Cell cell);
};

} // namespace reckoner::models

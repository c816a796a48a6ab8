#pragma once

#include "judge/classroom/gradebook.h"

#include <QJsonObject>
#include <QStringList>

// What the teacher's side keeps between runs, in three documents so that typing a comment does not write a class.
namespace reckoner::models {

struct ClassSetup {
    QString assignment;          ///< The id of the one in use.
    QStringList assignmentFiles; ///< Those opened before, the latest first.
    bool isShown = false;        ///< The tab shows the class, and not one program.
    QJsonObject encodings = {};  ///< Those that the user named, by the assignment's file.

    QJsonObject toJson() const;
    static ClassSetup fromJson(const QJsonObject& json);
    bool operator==(const ClassSetup&) const = default;
};

/// The marks for every assignment.
struct ClassMarks {
    QJsonObject byAssignment;

    judge::Marks of(const judge::Assignment& assignment) const;
    void set(const judge::Assignment& assignment, const judge::Marks& marks);

    QJsonObject toJson() const { return byAssignment; }
    static ClassMarks fromJson(const QJsonObject& json) { return {json}; }
    bool operator==(const ClassMarks&) const = default;
};

/// The last grading of one assignment.
struct StoredClass {
    QString download = {};
    QString problems = {}; ///< Which files were tested on which exercises.
    QString settings = {};
    QString packedResults = {};

    static QString documentName(const judge::Assignment& assignment);
    static StoredClass of(const judge::Assignment& assignment, const QString& download,
                          const judge::ClassResults& results);
    /// Nothing if there are none, or the assignment now has other problems.
    std::optional<judge::ClassResults> resultsFor(const judge::Assignment& assignment) const;
    bool hasSettingsOf(const judge::Assignment& assignment) const;

    QJsonObject toJson() const;
    static StoredClass fromJson(const QJsonObject& json);
};

} // namespace reckoner::models

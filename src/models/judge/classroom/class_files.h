#pragma once

#include "judge/classroom/gradebook.h"
#include "models/common/background_job.h"

#include <QString>

// What a teacher takes away.
namespace reckoner::models {

Result<void> saveGradebook(const judge::Gradebook& book, const QString& path);
Result<void> saveFeedback(const judge::Gradebook& book, const QString& folder);
/// As a YAML file to edit.
Result<void> saveAssignment(const judge::Assignment& assignment, const QString& path);

/// Writes Gradescope's and Kattis's packages, which takes seconds, off the window's thread.
class PackageWriter : public QObject {
    Q_OBJECT

public:
    struct Order {
        judge::Assignment assignment;
        QString path;
        /// Nothing once the user has agreed to do without.
        std::optional<std::string> sandboxProgram;
    };

    using QObject::QObject;

    void writeGradescope(const Order& order, bool hidesTests);
    /// Of the assignment's first problem.
    void writeKattis(const Order& order);
    bool isRunning() const { return job_.isRunning(); }

signals:
    void finished(const QString& path, const std::optional<reckoner::Error>& failure);

private:
    void write(const Order& order, const std::function<Result<std::string>(const judge::Judging&)>& pack);

    BackgroundJob job_{this};
};

} // namespace reckoner::models

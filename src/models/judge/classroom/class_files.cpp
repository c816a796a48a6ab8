#include "models/judge/classroom/class_files.h"

#include "engines/common/parallel.h"
#include "judge/export/feedback.h"
#include "judge/export/gradebook_csv.h"
#include "judge/export/packages.h"
#include "models/common/files.h"
#include "models/common/strings.h"

#include <QDir>

namespace reckoner::models {

Result<void> saveGradebook(const judge::Gradebook& book, const QString& path) {
    return saveFile(path, gradebookCsv(book));
}

Result<void> saveFeedback(const judge::Gradebook& book, const QString& folder) {
    for (const judge::ArchiveFile& page : feedbackPages(book)) {
        if (auto saved = saveFile(QDir(folder).filePath(toQt(page.path)), page.content); !saved) {
            return saved;
        }
    }
    return {};
}

Result<void> saveAssignment(const judge::Assignment& assignment, const QString& path) {
    std::vector<std::string> names;
    for (const judge::Problem& problem : assignment.problems) {
        const QString id = toQt(problem.exercise->id());
        const bool isOwn = !problem.exercise->folder().empty();
        // The dot keeps a folder from being taken for a built-in exercise of its name.
        names.push_back((isOwn ? "./" + QFileInfo(path).dir().relativeFilePath(id) : id).toStdString());
    }
    return saveFile(path, assignmentYaml(assignment, names));
}

void PackageWriter::writeGradescope(const Order& order, bool hidesTests) {
    write(order, [order, hidesTests](const judge::Judging& judging) {
        return gradescopeZip(order.assignment, hidesTests, judging);
    });
}

void PackageWriter::writeKattis(const Order& order) {
    write(order, [order](const judge::Judging& judging) {
        const judge::Problem& problem = order.assignment.problems.front();
        return kattisZip(*problem.exercise, problem.settings, order.path.toStdString(), judging);
    });
}

void PackageWriter::write(const Order& order, const std::function<Result<std::string>(const judge::Judging&)>& pack) {
    job_.start(
        [order, pack](const JobControl& control) {
            const bool runsPrograms = order.assignment.hasOwnExercise() && order.sandboxProgram;
            return (runsPrograms ? judge::Sandbox::open(*order.sandboxProgram) : judge::Sandbox::none())
                .and_then([&](const judge::Sandbox& sandbox) {
                    return pack({.sandbox = sandbox, .threads = coreCount(), .control = control});
                })
                .and_then([&](const std::string& zip) { return saveFile(order.path, zip); });
        },
        [this, path = order.path](const Result<void>& saved) {
            emit finished(path, saved ? std::nullopt : std::optional(saved.error()));
        });
}

} // namespace reckoner::models

#include "models/judge/classroom/class_state.h"

#include "judge/classroom/stored_results.h"
#include "models/common/strings.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace reckoner::models {
namespace {

QString problemsOf(const judge::Assignment& assignment) {
    QStringList lines;
    for (const judge::Problem& problem : assignment.problems) {
        lines << toQt(problem.file + ' ' + problem.exercise->id());
    }
    return lines.join('\n');
}

/// Points, lateness and the title are applied afresh each time, so a change of them needs no regrading.
QString testSettingsOf(const judge::Assignment& assignment) {
    judge::Assignment tests;
    for (const judge::Problem& problem : assignment.problems) {
        tests.problems.push_back({problem.file, problem.exercise, problem.settings});
    }
    return toQt(assignmentYaml(tests, std::vector<std::string>(tests.problems.size())));
}

} // namespace

QJsonObject ClassSetup::toJson() const {
    return {{"assignment", assignment},
            {"assignmentFiles", QJsonArray::fromStringList(assignmentFiles)},
            {"shown", isShown},
            {"encodings", encodings}};
}

ClassSetup ClassSetup::fromJson(const QJsonObject& json) {
    return {json["assignment"].toString(), json["assignmentFiles"].toVariant().toStringList(), json["shown"].toBool(),
            json["encodings"].toObject()};
}

judge::Marks ClassMarks::of(const judge::Assignment& assignment) const {
    const QJsonDocument stored(byAssignment[toQt(assignment.id)].toObject());
    return judge::unpackMarks(stored.toJson(QJsonDocument::Compact).toStdString()).value_or(judge::Marks());
}

void ClassMarks::set(const judge::Assignment& assignment, const judge::Marks& marks) {
    byAssignment[toQt(assignment.id)] = QJsonDocument::fromJson(QByteArray::fromStdString(packMarks(marks))).object();
}

QString StoredClass::documentName(const judge::Assignment& assignment) {
    return "judge.results:" + toQt(assignment.id);
}

StoredClass StoredClass::of(const judge::Assignment& assignment, const QString& download,
                            const judge::ClassResults& results) {
    return {download, problemsOf(assignment), testSettingsOf(assignment),
            QString::fromLatin1(qCompress(QByteArray::fromStdString(packResults(results))).toBase64())};
}

std::optional<judge::ClassResults> StoredClass::resultsFor(const judge::Assignment& assignment) const {
    if (packedResults.isEmpty() || problems != problemsOf(assignment)) {
        return std::nullopt;
    }
    return judge::unpackResults(qUncompress(QByteArray::fromBase64(packedResults.toLatin1())).toStdString(),
                                assignment.problems.size());
}

bool StoredClass::hasSettingsOf(const judge::Assignment& assignment) const {
    return settings == testSettingsOf(assignment);
}

QJsonObject StoredClass::toJson() const {
    return {{"download", download}, {"problems", problems}, {"settings", settings}, {"results", packedResults}};
}

StoredClass StoredClass::fromJson(const QJsonObject& json) {
    return {json["download"].toString(), json["problems"].toString(), json["settings"].toString(),
            json["results"].toString()};
}

} // namespace reckoner::models

#include "models/judge/judge_summary.h"

#include "engines/common/text.h"
#include "judge/output/comparison.h"
#include "models/common/strings.h"

#include <QFileInfo>
#include <QLocale>

namespace reckoner::models {
namespace {

using Stage = JudgeModel::Stage;
using Subject = JudgeModel::Subject;

QString subjectName(const JudgeModel& model) {
    if (model.subject() == Subject::Example) {
        return JudgeSummary::tr("A faulty example");
    }
    if (model.subject() == Subject::Nothing || !model.studentName().isEmpty()) {
        return model.studentName();
    }
    return toQt(judge::visibleLine(QFileInfo(model.path()).fileName().toStdString()));
}

QString reportReason(const judge::Report& report) {
    const QLocale locale;
    if (!report.compiled) {
        return JudgeSummary::tr("No test could be run.");
    }
    if (report.verdict() == judge::Verdict::Accepted) {
        return JudgeSummary::tr("Passed all %1 tests.").arg(locale.toString(qulonglong{report.testsPassed()}));
    }
    const auto passed = std::ranges::count(report.groups, judge::GroupStatus::Passed, &judge::GroupResult::status);
    return JudgeSummary::tr("Passed %1 of %2 groups, scoring %3%.")
        .arg(passed)
        .arg(report.groups.size())
        .arg(locale.toString(report.score()));
}

JudgeSummary reportSummary(const JudgeModel& model, const QString& tally) {
    const judge::Report& report = *model.report();
    const bool accepted = report.verdict() == judge::Verdict::Accepted;
    QString detail = reportReason(report);
    if (model.subject() == Subject::Class) {
        detail += ' ' + JudgeSummary::tr("In the class, %1.").arg(tally);
    } else if (model.subject() == Subject::Program && !accepted) {
        detail += ' ' + JudgeSummary::tr("Save the file to test it again.");
    }
    return {.headline = toQt(capitalised(std::string(verdictName(report.verdict())))),
            .detail = detail,
            .mood = accepted ? JudgeSummary::Mood::Good : JudgeSummary::Mood::Bad};
}

JudgeSummary stageSummary(const JudgeModel& model) {
    const QString tally =
        JudgeSummary::tr("%1 of %2 accepted").arg(model.gradebook().acceptedCount()).arg(model.gradebook().rowCount());
    const bool isClass = model.subject() == Subject::Class;
    if (!model.problem().isEmpty()) {
        return {.headline = JudgeSummary::tr("Not judged")};
    }
    if (model.report() && (isClass || model.stage() == Stage::Finished)) {
        return reportSummary(model, tally);
    }
    switch (model.stage()) {
    case Stage::Running:
        return {.headline = isClass || model.report() ? JudgeSummary::tr("Testing…") : JudgeSummary::tr("Compiling…"),
                .detail = isClass ? tally : QString()};
    case Stage::Finished:
        return {.headline = tally, .detail = JudgeSummary::tr("Choose a submission to see how it did.")};
    case Stage::Cancelled:
        return {.headline = JudgeSummary::tr("Cancelled")};
    default:
        return {.headline = JudgeSummary::tr("Find the bug"),
                .detail = JudgeSummary::tr("Open or drop C, C++ or Python source, or an executable.")};
    }
}

} // namespace

JudgeSummary JudgeSummary::of(const JudgeModel& model) {
    JudgeSummary summary = stageSummary(model);
    summary.subject = subjectName(model);
    return summary;
}

} // namespace reckoner::models

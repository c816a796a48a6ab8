#include "models/judge/exercise_draft.h"

#include "engines/common/text.h"
#include "judge/exercises/own/own_exercise.h"
#include "judge/exercises/pattern/instance.h"
#include "models/common/strings.h"

#include <QDir>
#include <QRegularExpression>

namespace reckoner::models {
namespace {

constexpr std::size_t kExamplesInGroup = 3;

QString folderNameFor(const QString& title) {
    const QRegularExpression gaps("[^\\w]+", QRegularExpression::UseUnicodePropertiesOption);
    const QString name = title.toLower().split(gaps, Qt::SkipEmptyParts).join('-');
    return name.isEmpty() ? "exercise" : name;
}

Result<judge::ExerciseFolder> contentsOf(const ExerciseDraft& draft) {
    const std::filesystem::path path = QFileInfo(draft.modelPath).filesystemFilePath();
    if (!judge::sourceLanguage(path)) {
        return fail(ExerciseDraftModel::tr("the model has to be C, C++ or Python source").toStdString());
    }
    return judge::readSubmission(path).map([&](judge::Submission model) {
        judge::ExerciseFolder contents{.description = {.name = folderNameFor(draft.title).toStdString(),
                                                       .title = draft.title.simplified().toStdString(),
                                                       .statement = draft.statement.toStdString(),
                                                       .model = std::move(model)},
                                       .pattern = draft.pattern.toStdString()};
        if (!draft.sample.isEmpty()) {
            contents.samples.push_back(
                {"samples/1.in", draft.sample.toStdString() + (draft.sample.endsWith('\n') ? "" : "\n")});
        }
        return contents;
    });
}

QList<ExerciseDraftModel::Example> examplesOf(const judge::ExercisePtr& exercise) {
    const auto shown = [](const std::string& text) {
        return toQt(judge::abridged(text)).chopped(text.empty() ? 0 : 1);
    };
    QList<ExerciseDraftModel::Example> examples;
    Random unused(0);
    for (const judge::Group& group : exercise->groups()) {
        for (const judge::TestCase& test : group.generate(unused)) {
            examples.append({shown(test.input), shown(exercise->answer(test.input).value())});
        }
    }
    return examples;
}

ExerciseDraftModel::Preview previewOf(ExerciseDraft draft, const JudgeOrder& order, const JobControl& control) {
    if (draft.pattern.trimmed().isEmpty()) {
        return {};
    }
    const auto parsed = judge::pattern::parsePattern(draft.pattern.toStdString());
    if (!parsed || draft.modelPath.isEmpty()) {
        return {.problem = parsed ? QString() : toQt(parsed.error())};
    }
    // A pattern that is half typed does not fit the sample yet, and still shows what it gives.
    QString misfit;
    if (const auto read = judge::pattern::readInput(*parsed, draft.sample.toStdString());
        !read && !draft.sample.isEmpty()) {
        misfit = ExerciseDraftModel::tr("The sample does not fit the pattern. %1").arg(toQt(read.error()));
        draft.sample.clear();
    }
    const auto examples =
        order.judging(control)
            .and_then([&](const judge::Judging& judging) {
                return contentsOf(draft).map(judge::ownExercise).and_then([&](const judge::ExercisePtr& exercise) {
                    return exercise->prepared(
                        {judging.sandbox, 1, {"tiny", "equal", "limits", "random"}, 1, control.stop, kExamplesInGroup});
                });
            })
            .map(examplesOf);
    return {examples.value_or(QList<ExerciseDraftModel::Example>()),
            examples || !misfit.isEmpty() ? misfit : toQt(examples.error())};
}

} // namespace

QJsonObject ExerciseDraft::toJson() const {
    return {{"title", title}, {"model", modelPath}, {"statement", statement}, {"sample", sample}, {"pattern", pattern}};
}

ExerciseDraft ExerciseDraft::fromJson(const QJsonObject& json) {
    return {json["title"].toString(), json["model"].toString(), json["statement"].toString(), json["sample"].toString(),
            json["pattern"].toString()};
}

ExerciseDraftModel::ExerciseDraftModel(storage::Store& store, const JudgeModel& judged)
    : judged_(judged), document_(store, "exerciseDraft") {
    connect(&job_, &BackgroundJob::runningChanged, this, &ExerciseDraftModel::changed);
}

void ExerciseDraftModel::setDraft(const ExerciseDraft& draft) {
    const ExerciseDraft before = document_.state();
    document_.set(draft);
    if (draft.pattern != before.pattern || draft.sample != before.sample || draft.modelPath != before.modelPath) {
        refresh();
    }
    emit changed();
}

void ExerciseDraftModel::refresh() {
    constexpr std::chrono::milliseconds kTypingPause{300};
    job_.start([typed = draft(),
                order = judged_.order()](const JobControl& control) { return previewOf(typed, order, control); },
               [this](Preview made) {
                   preview_ = std::move(made);
                   emit changed();
               },
               kTypingPause);
}

bool ExerciseDraftModel::canSave() const {
    return !job_.isRunning() && !preview_.examples.isEmpty() && preview_.problem.isEmpty() &&
           !draft().title.trimmed().isEmpty();
}

Result<QString> ExerciseDraftModel::save(const QString& parent) {
    const QString folder = QDir(parent).filePath(folderNameFor(draft().title));
    return contentsOf(draft())
        .and_then([&](judge::ExerciseFolder contents) {
            contents.description.folder = QFileInfo(folder).filesystemFilePath();
            return writeExerciseFolder(contents);
        })
        .map([&] {
            setDraft({});
            return QString(folder);
        });
}

} // namespace reckoner::models

#include "models/judge/classroom/class_model.h"

#include "engines/common/parallel.h"
#include "engines/common/text.h"
#include "judge/catalog.h"
#include "models/common/strings.h"
#include "models/judge/classroom/class_files.h"

#include <QFileInfo>
#include <QLocale>

#include <algorithm>

namespace reckoner::models {
namespace {

constexpr qsizetype kMostAssignmentFiles = 20;
constexpr qsizetype kLongestComment = 10'000;

} // namespace

ClassModel::ClassModel(storage::Store& store, std::string sandboxProgram)
    : store_(store), sandboxProgram_(std::move(sandboxProgram)), setup_(store, "judge.class"),
      marks_(store, "judge.marks") {
    connect(&marks_, &DocumentBase::changed, this, [this] {
        book_.marks = marks_->of(book_.assignment);
        emit marksChanged();
    });
    connect(&job_, &BackgroundJob::progressed, this, &ClassModel::progressed);
    connect(&job_, &BackgroundJob::failed, this, &ClassModel::cancel);
}

void ClassModel::show(std::vector<judge::Assignment> exercises, const QString& usual, bool insists) {
    exercises_ = std::move(exercises);
    setup_.update([](ClassSetup& setup) { setup.isShown = true; });
    if (stage_ == Stage::Running && !insists) {
        return;
    }
    const QString last = setup_->assignment;
    auto kept = find(last);
    const bool keepsLast = !insists && kept && (usual.isEmpty() || !kept->isOneExercise());
    adopt(keepsLast ? std::move(*kept) : find(usual).value_or(judge::builtInAssignments().front()));
    if (!kept && !last.isEmpty() && !insists) {
        setStage(stage_, toQt(kept.error()));
    }
}

void ClassModel::hide() {
    undoStack().clear();
    setup_.update([](ClassSetup& setup) { setup.isShown = false; });
}

QList<QList<ClassModel::Choice>> ClassModel::choices() const {
    const auto listOf = [](const std::vector<judge::Assignment>& assignments) {
        QList<Choice> list;
        for (const judge::Assignment& assignment : assignments) {
            list.append({toQt(assignment.id), toQt(assignment.title)});
        }
        return list;
    };
    QList<Choice> files;
    for (const QString& path : setup_->assignmentFiles) {
        files.append({path, QFileInfo(path).fileName()});
    }
    return {listOf(judge::builtInAssignments()), files, listOf(exercises_)};
}

Result<judge::Assignment> ClassModel::find(const QString& id) const {
    const auto offered = std::ranges::find(exercises_, id.toStdString(), &judge::Assignment::id);
    if (offered == exercises_.end()) {
        return judge::openAssignment(id.toStdString(), setup_->encodings.value(id).toString().toStdString());
    }
    // A folder is read afresh, since its author may be working on it.
    return judge::openExercise(offered->id).map([&](const judge::ExercisePtr& fresh) {
        return assignmentOf(fresh, offered->problems.front().settings);
    });
}

void ClassModel::chooseAssignment(const QString& id) {
    auto assignment = find(id);
    if (!assignment) {
        setStage(stage_, toQt(assignment.error()));
        return;
    }
    // Someone who sees the grading start on the wrong assignment need not start it again.
    const QString beingGraded = stage_ == Stage::Running ? download_ : QString();
    adopt(std::move(*assignment));
    if (!beingGraded.isEmpty() && book_.size() == 0) {
        openDownload(beingGraded);
    }
}

void ClassModel::reopenAssignment(const QString& encoding) {
    const QString id = toQt(book_.assignment.id);
    setup_.update([&](ClassSetup& setup) { setup.encodings[id] = encoding; });
    chooseAssignment(id);
}

Result<void> ClassModel::saveAssignmentAs(const QString& path) {
    return saveAssignment(book_.assignment, path)
        .and_then([&] { return judge::openAssignment(path.toStdString()); })
        .map([&](judge::Assignment saved) {
            setup_.update([&](ClassSetup& setup) { setup.encodings.remove(toQt(saved.id)); });
            if (stage_ == Stage::Running || saved.id == book_.assignment.id) {
                return;
            }
            // A file that is written over keeps the class that was marked on it.
            if (marks_->of(saved).empty()) {
                Document<StoredClass>(store_, StoredClass::documentName(saved)).set(stored_->state());
                marks_.update([&](ClassMarks& marks) { marks.set(saved, book_.marks); });
            }
            adopt(std::move(saved));
        });
}

void ClassModel::adopt(judge::Assignment assignment) {
    job_.cancel();
    const QString id = toQt(assignment.id);
    if (stored_ == nullptr || assignment.id != book_.assignment.id) {
        undoStack().clear();
        chosen_.reset();
        stored_ = std::make_unique<Document<StoredClass>>(store_, StoredClass::documentName(assignment));
    }
    const bool isOffered = std::ranges::find(exercises_, assignment.id, &judge::Assignment::id) != exercises_.end();
    setup_.update([&](ClassSetup& setup) {
        setup.assignment = id;
        if (QFileInfo(id).isAbsolute() && !isOffered && !setup.assignmentFiles.contains(id)) {
            setup.assignmentFiles = (QStringList{id} + setup.assignmentFiles).mid(0, kMostAssignmentFiles);
        }
    });
    const StoredClass& stored = stored_->state();
    download_ = stored.download.isEmpty() ? download_ : stored.download;
    auto results = stored.resultsFor(assignment).value_or(judge::ClassResults());
    stage_ = Stage::Idle;
    replaceClass(std::move(assignment), std::move(results));
    setStage(Stage::Idle);
}

void ClassModel::replaceClass(judge::Assignment assignment, judge::ClassResults results) {
    const std::string student = chosen_ ? book_.student(chosen_->row).name : "";
    const auto same =
        std::ranges::find(results.grades, student, [](const judge::Grade& grade) { return grade.student.name; });
    emit classLeaving();
    if (chosen_ && same != results.grades.end() && chosen_->problem < assignment.problems.size()) {
        chosen_->row = static_cast<std::size_t>(same - results.grades.begin());
    } else {
        chosen_.reset();
    }
    judge::Marks marks = marks_->of(assignment);
    book_ = {std::move(assignment), std::move(results), std::move(marks)};
    emit classReplaced();
    emit chosenChanged();
}

void ClassModel::suggestDownload(const QString& folder) {
    download_ = download_.isEmpty() && QFileInfo(folder).isDir() ? folder : download_;
}

void ClassModel::openDownload(const QString& path) {
    download_ = QFileInfo(path).absoluteFilePath();
    grade();
}

void ClassModel::grade() {
    auto assignment = find(toQt(book_.assignment.id));
    if (!assignment) {
        cancel();
        setStage(Stage::Idle, toQt(assignment.error()));
        return;
    }
    job_.start(
        [this, asked = *assignment, path = download_, program = sandboxProgram_](const JobControl& control) -> Outcome {
            const auto sandbox = program ? judge::Sandbox::open(*program) : judge::Sandbox::none();
            if (!sandbox) {
                return {.results = fail(sandbox.error()), .lacksSandbox = true};
            }
            const judge::Judging judging{
                .sandbox = *sandbox, .threads = coreCount(), .control = control, .brief = true};
            Outcome outcome{gradeClass(asked, QFileInfo(path).filesystemFilePath(), judging, observer(control))};
            outcome.stored = outcome.results ? StoredClass::of(asked, path, *outcome.results) : StoredClass();
            return outcome;
        },
        [this](Outcome outcome) { finish(std::move(outcome)); });
    stage_ = Stage::Running;
    replaceClass(std::move(*assignment), {});
    setStage(Stage::Running);
}

/// Runs on the job's threads, and reaches the model only through post().
judge::ClassObserver ClassModel::observer(const JobControl& control) {
    return {.onListed =
                [this, &control](const judge::ClassResults& roll) {
                    job_.post(control, [this, roll] { replaceClass(book_.assignment, roll); });
                    return Result<void>();
                },
            .onJudged =
                [this, &control](std::size_t row, std::size_t problem, const judge::Attempt& attempt) {
                    job_.post(control, [this, row, problem, attempt] {
                        book_.results.grades[row].attempts[problem] = attempt;
                        emit rowJudged(static_cast<int>(row));
                        if (chosen_ == judge::Cell{row, problem}) {
                            emit chosenChanged();
                        }
                    });
                }};
}

void ClassModel::finish(Outcome outcome) {
    if (outcome.results) {
        stored_->set(std::move(outcome.stored));
        stage_ = Stage::Idle;
        replaceClass(book_.assignment, std::move(*outcome.results));
        setStage(Stage::Idle);
        return;
    }
    const QString asked = download_;
    adopt(book_.assignment);
    download_ = outcome.lacksSandbox ? asked : download_;
    setStage(outcome.lacksSandbox ? Stage::NeedsConsent : Stage::Idle, toQt(outcome.results.error()));
}

// The results of the last whole grading come back.
void ClassModel::cancel() {
    if (stage_ == Stage::Running) {
        adopt(book_.assignment);
    }
}

void ClassModel::consentToNoSandbox() {
    sandboxProgram_.reset();
    grade();
}

void ClassModel::setStage(Stage stage, const QString& problem) {
    stage_ = stage;
    problem_ = problem;
    emit stageChanged();
}

void ClassModel::choose(judge::Cell cell) {
    if (std::exchange(chosen_, cell) != cell) {
        marks_.endRun();
        emit chosenChanged();
    }
}

void ClassModel::chooseStudent(std::size_t row) {
    const std::vector<judge::Attempt>& attempts = book_.results.grades.at(row).attempts;
    const auto telling = std::ranges::min_element(attempts, {}, [](const judge::Attempt& attempt) {
        return std::tuple(attempt.state == judge::Attempt::State::Missing, attempt.isAccepted(), attempt.alike.empty());
    });
    choose({row, static_cast<std::size_t>(telling - attempts.begin())});
}

bool ClassModel::canMark() const {
    return chosen_ && book_.attempt(*chosen_).state != judge::Attempt::State::Waiting;
}

Result<void> ClassModel::setPoints(const QString& text) {
    if (!canMark()) {
        return {};
    }
    const double worth = book_.assignment.problems[chosen_->problem].points;
    bool isNumber = false;
    const double points = QString(text).replace(',', '.').toDouble(&isNumber);
    const bool fits = isNumber && points >= 0 && points <= worth;
    // The 1 of a refused 12 must not stay behind as the mark.
    book_.setMark(*chosen_, fits ? std::optional(judge::toHundredths(points)) : std::nullopt,
                  book_.mark(*chosen_).comment);
    keepMarks(Step::run(tr("Change Points"), "points"));
    if (!fits && !text.trimmed().isEmpty()) {
        return fail(tr("Points are a number from 0 to %1.").arg(QLocale().toString(worth)).toStdString());
    }
    return {};
}

void ClassModel::setComment(const QString& text) {
    if (canMark()) {
        book_.setMark(*chosen_, book_.mark(*chosen_).points, text.left(kLongestComment).toStdString());
        keepMarks(Step::run(tr("Type a Comment"), "comment"));
    }
}

void ClassModel::setLateDays(int days) {
    if (chosen_) {
        book_.setLateDays(chosen_->row, days);
        keepMarks(Step::run(tr("Change Lateness"), "late"));
    }
}

std::vector<std::size_t> ClassModel::awaitingComment() const {
    if (!chosen_) {
        return {};
    }
    const std::string comment(trim(book_.mark(*chosen_).comment));
    std::vector<std::size_t> rows = book_.failingAlike(*chosen_);
    std::erase_if(rows, [&](std::size_t row) {
        return book_.mark({row, chosen_->problem}).comment.find(comment) != std::string::npos;
    });
    return rows;
}

void ClassModel::shareComment() {
    for (const std::size_t row : awaitingComment()) {
        const judge::Cell cell{row, chosen_->problem};
        const judge::Mark theirs = book_.mark(cell);
        const std::string comment = book_.mark(*chosen_).comment;
        const bool isDraft = comment.find(trim(theirs.comment)) != std::string::npos;
        book_.setMark(cell, theirs.points, std::string(trim(isDraft ? comment : theirs.comment + '\n' + comment)));
    }
    keepMarks({tr("Share a Comment")});
}

void ClassModel::keepMarks(const Step& step) {
    marks_.edit(step, [this](ClassMarks& marks) { marks.set(book_.assignment, book_.marks); });
}

} // namespace reckoner::models

#include "models/judge/judge_model.h"

#include "engines/common/parallel.h"
#include "judge/export/packages.h"
#include "judge/output/comparison.h"
#include "models/common/files.h"
#include "models/common/strings.h"

#include <QFileInfo>

namespace reckoner::models {
namespace {

constexpr const char* kJudgeDocument = "judge";
/// Editors may write a file in several steps, and settings come in bursts.
constexpr std::chrono::milliseconds kSettleDelay{200};

JudgeModel::Subject subjectAt(const QString& path) {
    return QFileInfo(path).isDir() ? JudgeModel::Subject::Class : JudgeModel::Subject::Program;
}

} // namespace

/// All that the background work reads.
struct JudgeModel::Order {
    Subject subject;
    std::filesystem::path path;
    std::shared_ptr<const judge::Suite> suite;
    std::optional<std::string> sandboxProgram;
};

JudgeModel::JudgeModel(storage::Store& store, std::string sandboxProgram)
    : sandboxProgram_(std::move(sandboxProgram)), document_(store, kJudgeDocument) {
    // What was open comes back, but other people's code runs only when asked for.
    if (QFileInfo::exists(document_->path)) {
        subject_ = subjectAt(document_->path);
    }
    connect(&watcher_, &SaveWatcher::saved, this, [this] { startJudging(kSettleDelay); });
    connect(&job_, &BackgroundJob::progressed, this, &JudgeModel::progressed);
    connect(&job_, &BackgroundJob::failed, this, &JudgeModel::cancel);
}

void JudgeModel::setExercise(const judge::Exercise& exercise) {
    if (document_->exercise == &exercise) {
        return;
    }
    document_.update([&](JudgeState& state) { state.exercise = &exercise; });
    if (subject_ == Subject::Example) {
        job_.cancel();
        subject_ = Subject::Nothing;
        stage_ = Stage::Idle;
        problem_.clear();
        report_.reset();
    }
    commitSetup(kSettleDelay);
}

Result<void> JudgeModel::setSettings(const judge::Settings& settings) {
    return validate(settings, exercise()).map([&] {
        if (settings != this->settings()) {
            document_.update([&](JudgeState& state) { state.settings[exercise().name()] = settings; });
            commitSetup(kSettleDelay);
        }
    });
}

void JudgeModel::open(const QString& path) {
    document_.update([&](JudgeState& state) { state.path = QFileInfo(path).absoluteFilePath(); });
    subject_ = subjectAt(path);
    stage_ = Stage::Running;
    commitSetup();
}

void JudgeModel::tryExample() {
    document_.update([](JudgeState& state) { state.path.clear(); });
    subject_ = Subject::Example;
    stage_ = Stage::Running;
    commitSetup();
}

void JudgeModel::cancel() {
    if (stage_ == Stage::Running) {
        job_.cancel();
        stage_ = Stage::Cancelled;
        emit resultChanged();
    }
}

void JudgeModel::consentToNoSandbox() {
    unconfined_ = true;
    judgeAgain();
}

const judge::GroupResult* JudgeModel::shownGroup() const {
    if (!report_) {
        return nullptr;
    }
    const judge::GroupResult* chosen = report_->find(chosenGroup_);
    return chosen != nullptr && chosen->failure ? chosen : report_->firstFailed();
}

void JudgeModel::chooseGroup(const std::string& name) {
    chosenGroup_ = name;
    emit resultChanged();
    emit groupChosen();
}

void JudgeModel::chooseStudent(int row) {
    chosenGroup_.clear();
    const judge::Grade& grade = gradebook_.grades().at(row);
    studentName_ = toQt(judge::visibleLine(grade.name()));
    report_ = grade.report ? std::optional(*grade.report) : std::nullopt;
    problem_ = grade.report ? QString() : toQt(grade.report.error());
    emit resultChanged();
}

Result<void> JudgeModel::exportGradescope(const QString& path) const {
    return gradescopeZip(judge::Suite(exercise(), settings())).and_then([&](const std::string& zip) {
        return saveFile(path, zip);
    });
}

Result<void> JudgeModel::exportKattis(const QString& path) const {
    return kattisZip(judge::Suite(exercise(), settings()), path.toStdString()).and_then([&](const std::string& zip) {
        return saveFile(path, zip);
    });
}

void JudgeModel::commitSetup(std::chrono::milliseconds delay) {
    emit setupChanged();
    if (stage_ == Stage::Idle) {
        emit resultChanged();
    } else {
        startJudging(delay);
    }
}

void JudgeModel::startJudging(std::chrono::milliseconds delay) {
    if (subject_ == Subject::Nothing) {
        return;
    }
    const Order order{subject_, QFileInfo(document_->path).filesystemFilePath(),
                      std::make_shared<judge::Suite>(exercise(), settings()),
                      unconfined_ ? std::nullopt : std::optional(sandboxProgram_)};
    watcher_.watch(document_->path);
    stage_ = Stage::Running;
    problem_.clear();
    studentName_.clear();
    chosenGroup_.clear();
    report_.reset();
    gradebook_.start(order.suite->groupNames());
    job_.start([this, order](const JobControl& control) { return carryOut(order, control); },
               [this](Outcome outcome) { finish(std::move(outcome)); }, delay);
    emit started();
    emit resultChanged();
}

/// Runs on the job's thread, and reaches the model only through post().
JudgeModel::Outcome JudgeModel::carryOut(const Order& order, const JobControl& control) {
    const auto sandbox = order.sandboxProgram ? judge::Sandbox::open(*order.sandboxProgram) : judge::Sandbox::none();
    if (!sandbox) {
        return {fail(sandbox.error()), true};
    }
    judge::Judging judging{*sandbox, coreCount(), true, control};
    if (order.subject == Subject::Class) {
        const auto deliver = [&](const judge::Grade& grade) {
            job_.post(control, [this, grade] {
                gradebook_.add(grade);
                emit resultChanged();
            });
        };
        return {judge::listSubmissions(order.path)
                    .and_then([&](const auto& paths) { return judgeClass(paths, *order.suite, judging, deliver); })
                    .map([](const auto&) { return std::optional<judge::Report>(); })};
    }
    judging.onUpdate = [&](const judge::Report& report) {
        job_.post(control, [this, report] {
            report_ = report;
            emit resultChanged();
        });
    };
    const auto submission = order.subject == Subject::Program
                                ? judge::readSubmission(order.path)
                                : order.suite->exercise().wrongPrograms().front().submission;
    return {submission.and_then([&](const auto& read) { return judgeSubmission(read, *order.suite, judging); })};
}

void JudgeModel::finish(Outcome outcome) {
    stage_ = outcome.lacksSandbox ? Stage::NeedsConsent : Stage::Finished;
    if (!outcome.report) {
        problem_ = toQt(outcome.report.error());
        report_.reset();
    } else if (*outcome.report) {
        report_ = std::move(*outcome.report);
    }
    emit resultChanged();
}

} // namespace reckoner::models

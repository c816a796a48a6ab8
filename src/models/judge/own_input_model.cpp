#include "models/judge/own_input_model.h"

#include "models/common/strings.h"

namespace reckoner::models {

OwnInputModel::OwnInputModel(const JudgeModel& judged) : judged_(judged) {
    connect(&judged, &JudgeModel::started, this, &OwnInputModel::run);
    connect(&job_, &BackgroundJob::busyChanged, this, &OwnInputModel::changed);
}

void OwnInputModel::setInput(const QString& text) {
    input_ = text.isEmpty() || text.endsWith('\n') ? text : text + '\n';
    run();
}

QString OwnInputModel::startingInput() const {
    constexpr std::size_t kLongestOffered = 500;
    if (const judge::GroupResult* failed = judged_.shownGroup();
        failed != nullptr && failed->failure->input.size() <= kLongestOffered) {
        return toQt(failed->failure->input);
    }
    Random unused(0);
    const auto samples = judged_.exercise().groups().front().generate(unused);
    return samples.empty() || samples.front().input.size() > kLongestOffered ? QString() : toQt(samples.front().input);
}

void OwnInputModel::run() {
    constexpr std::chrono::milliseconds kTypingPause{400};
    job_.cancel();
    outcome_.reset();
    if (!input_.isEmpty() && judged_.subject() != JudgeModel::Subject::Nothing) {
        job_.start(
            [order = judged_.order(), input = input_.toStdString()](const JobControl& control) {
                return order.judging(control).and_then([&](const judge::Judging& judging) {
                    const auto submission = order.submission();
                    const auto exercise = order.exercise->prepared({.sandbox = judging.sandbox, .stop = control.stop});
                    return submission && exercise
                               ? tryInput(*submission, input, judge::Suite(**exercise, order.settings), judging)
                               : fail(submission ? exercise.error() : submission.error());
                });
            },
            [this](Result<judge::Experiment> experiment) {
                outcome_ = std::move(experiment);
                emit changed();
            },
            kTypingPause);
    }
    emit changed();
}

} // namespace reckoner::models

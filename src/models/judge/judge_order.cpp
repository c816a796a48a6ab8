#include "models/judge/judge_order.h"

#include "engines/common/parallel.h"
#include "judge/catalog.h"

namespace reckoner::models {

Result<judge::Judging> JudgeOrder::judging(const JobControl& control) const {
    return (sandboxProgram ? judge::Sandbox::open(*sandboxProgram) : judge::Sandbox::none())
        .map([&](const judge::Sandbox& sandbox) { return judge::Judging{sandbox, coreCount(), true, control}; });
}

Result<judge::Submission> JudgeOrder::submission() const {
    if (paths.empty() && !exercise->wrongPrograms().empty()) {
        return exercise->wrongPrograms().front().submission;
    }
    return judge::readSubmission(paths);
}

Result<std::shared_ptr<const judge::Suite>> JudgeOrder::suite(const judge::Judging& judging) const {
    return judge::openExercise(exercise->id()).and_then([&](const judge::ExercisePtr& fresh) {
        return prepareSuite(*fresh, settings, judging);
    });
}

} // namespace reckoner::models

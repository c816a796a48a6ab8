#pragma once

#include "judge/judge.h"

namespace reckoner::models {

/// All that background work needs to run a program on an exercise.
struct JudgeOrder {
    judge::ExercisePtr exercise;
    judge::Settings settings = {};
    std::vector<std::filesystem::path> paths = {}; ///< Empty for the exercise's faulty example.
    /// The name under which bubblewrap is looked for; nothing once the user has agreed to do without.
    std::optional<std::string> sandboxProgram = {};

    /// An error means that there is no sandbox.
    Result<judge::Judging> judging(const JobControl& control) const;
    Result<judge::Submission> submission() const;
    /// A folder is read afresh, since its author may be working on it.
    Result<std::shared_ptr<const judge::Suite>> suite(const judge::Judging& judging) const;
};

} // namespace reckoner::models

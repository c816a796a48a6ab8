#pragma once

#include "judge/judge.h"

namespace reckoner::judge {

/// Something that should be true of an exercise.
struct Claim {
    bool holds = false;
    std::string sentence;
};

/// Tests an exercise itself: that it yields tests, that its samples fit, that its model passes and runs clean, and
/// that every wrong program is caught. An error is the machine's fault, or means that the job was stopped.
Result<std::vector<Claim>> checkExerciseItself(const Exercise& exercise, const Settings& settings,
                                               const Judging& judging);

} // namespace reckoner::judge

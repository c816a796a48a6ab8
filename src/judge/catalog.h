#pragma once

#include "judge/exercises/exercise.h"

namespace reckoner::judge {

/// The five that are offered. openExercise() also knows "makechange".
const std::vector<ExercisePtr>& builtInExercises();

/// A built-in exercise by its name, or else the folder of that name, taken from `base`. Nothing is run.
Result<ExercisePtr> openExercise(std::string_view nameOrFolder, const std::filesystem::path& base = {});

} // namespace reckoner::judge

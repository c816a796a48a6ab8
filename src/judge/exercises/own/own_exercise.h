#pragma once

#include "judge/exercises/own/exercise_folder.h"

namespace reckoner::judge {

/// A teacher's exercise. Until it is prepared it has a statement and groups, but no tests beyond its samples. A
/// mistake in its pattern comes out then too.
ExercisePtr ownExercise(ExerciseFolder contents);

} // namespace reckoner::judge

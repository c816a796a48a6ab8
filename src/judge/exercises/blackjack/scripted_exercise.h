#pragma once

#include "judge/exercises/exercise.h"

namespace reckoner::judge {

/// Blackjack for a program that draws from the Judge's deck, in the manner that takes it furthest through the sample.
ExercisePtr scriptedExercise(const Exercise& blackjack, const OutputOn& program);

} // namespace reckoner::judge

#pragma once

#include "judge/exercises/exercise.h"

namespace reckoner::judge {

/// Blackjack for a program that draws from the Judge's deck: one exercise for each manner in which it may want its
/// answers, the homework sheet's first.
std::vector<ExercisePtr> scriptedExercises(const Exercise& blackjack);

} // namespace reckoner::judge

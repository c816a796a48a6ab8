#pragma once

#include "judge/entrant.h"

// What is said of a program as a whole, once its groups have been run.
namespace reckoner::judge {

/// Says which failures share a cause, which are only advice, and whether the program solves another exercise.
void addRemarks(Report& report, const Entrant& entrant, const Judging& judging);

/// For source that is not ANSI C and for drawing one's own cards, where the settings ask.
Result<void> addDeductions(Report& report, const Entrant& entrant, const Judging& judging);

} // namespace reckoner::judge

#pragma once

#include "judge/findings/finding.h"
#include "judge/run/submission.h"

namespace reckoner::judge {

/// What to do about habits that work only with some compilers for Windows, such as conio.h, scanf_s and void main.
std::vector<Finding> portabilityAdvice(const Submission& submission);

} // namespace reckoner::judge

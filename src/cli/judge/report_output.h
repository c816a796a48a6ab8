#pragma once

#include "judge/exercise_check.h"
#include "judge/experiment.h"

namespace reckoner::cli {

/// The report for people: the groups, then each failure with its picture, its reason and its hint.
std::string reportText(const judge::Report& report, const judge::Submission& submission, const judge::Suite& suite);
std::string experimentText(const judge::Experiment& experiment, const judge::Submission& submission,
                           const judge::Suite& suite);
std::string claimsText(const std::vector<judge::Claim>& claims);

} // namespace reckoner::cli

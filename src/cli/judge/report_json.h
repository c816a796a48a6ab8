#pragma once

#include "judge/exercise_check.h"
#include "judge/experiment.h"

#include <nlohmann/json_fwd.hpp>

namespace reckoner::cli {

nlohmann::ordered_json reportJson(const judge::Report& report);

// Each is one line of JSON.
std::string gradeJson(const std::filesystem::path& program, const Result<judge::Report>& report,
                      const judge::Suite& suite, bool sandboxed);
std::string experimentJson(const judge::Experiment& experiment);
std::string claimsJson(const judge::Exercise& exercise, const std::vector<judge::Claim>& claims);

} // namespace reckoner::cli

#pragma once

#include "engines/vectors/analysis.h"
#include "engines/vectors/writing/step.h"

#include <string>
#include <vector>

namespace reckoner::cli {

/// One line for each result.
std::string vectorsSummary(const std::vector<vectors::Step>& steps);

/// Prints one JSON object. Past 10,000 entries it has the sum, difference and projection only when `inFull`.
void printVectorsJson(const vectors::Analysis& analysis, const std::vector<std::string>& readAs, bool inFull);
void printVectorsJson(const vectors::LoneVector& lone, const std::vector<std::string>& readAs, bool inFull);

} // namespace reckoner::cli

#pragma once

#include "engines/change/till.h"

namespace reckoner::cli {

std::string changeAsJson(const change::CoinSet& set, const change::Change& change);
std::string greedyCheckAsJson(const change::CoinSet& set, std::optional<change::Money> counterexample);

} // namespace reckoner::cli

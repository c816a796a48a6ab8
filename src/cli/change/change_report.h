#pragma once

#include "engines/coins/till.h"

namespace reckoner::cli {

std::string changeAsJson(const coins::CoinSet& set, const coins::Change& change);
std::string greedyCheckAsJson(const coins::CoinSet& set, std::optional<coins::Money> counterexample);

} // namespace reckoner::cli

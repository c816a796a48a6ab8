#pragma once

#include "engines/change/making/change_maker.h"
#include "engines/change/till/cash_up.h"

namespace reckoner::cli {

std::string changeAsJson(const change::CoinSet& set, const change::Change& change);
std::string cashUpAsJson(const change::CoinSet& set, const change::CashUp& cashUp);
std::string greedyCheckAsJson(const std::optional<change::GreedyFailure>& failure);

} // namespace reckoner::cli

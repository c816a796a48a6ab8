#pragma once

#include "engines/blackjack/analysis/chart.h"

namespace reckoner::blackjack {

/// The tables in fixed-width text, with the rules and a legend.
std::string chartText(const Chart& chart);
/// One line for each cell, with the value of every action.
std::string chartCsv(const Chart& chart);
/// A page to print, with the rules and a legend.
std::string chartSvg(const Chart& chart);

} // namespace reckoner::blackjack

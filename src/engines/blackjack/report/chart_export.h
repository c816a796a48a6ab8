#pragma once

#include "engines/blackjack/counting/indices.h"

namespace reckoner::blackjack {

/// The tables in fixed-width text, with the rules and a legend, and then any indices.
std::string chartText(const Chart& chart, const Indices& indices = {});
/// One line for each cell, with the value of every action and, if there are indices, the index of each.
std::string chartCsv(const Chart& chart, const Indices& indices = {});
/// A page to print, with the rules and a legend. Indices stand in their cells, and the best are listed.
std::string chartSvg(const Chart& chart, const Indices& indices = {});

} // namespace reckoner::blackjack

#pragma once

#include "engines/blackjack/play/rules.h"
#include "engines/common/job_control.h"

namespace reckoner::blackjack {

/// From the ace up, how the value of a round changes when one such card is taken from a full shoe.
using RemovalEffects = std::array<double, kTen>;

/// Needs a casino's rules. When cancelled the result means nothing.
RemovalEffects removalEffects(const Rules& rules, unsigned threads = 1, const JobControl& control = {});

} // namespace reckoner::blackjack

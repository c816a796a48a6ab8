#pragma once

#include "engines/blackjack/play/rules.h"
#include "engines/common/job_control.h"

namespace reckoner::blackjack {

/// What dealing to a cut card adds to the value of the average round; it is negative. Rounds rich in high cards are
/// short, so more rounds are dealt after them, from a poorer shoe. An estimate, the same each time.
double cutCardEffect(const Rules& rules, unsigned threads = 1, const JobControl& control = {});

} // namespace reckoner::blackjack

#pragma once

#include "engines/blackjack/play/rules.h"
#include "engines/blackjack/simulation/bet_spread.h"
#include "engines/common/job_control.h"

namespace reckoner::blackjack {

constexpr std::int64_t kMaxRounds = 100'000'000'000;
/// In betting units.
constexpr int kUsualBankroll = 1'000;
constexpr int kMaxBankroll = 10'000'000;

struct SimulationSettings {
    Rules rules;
    std::int64_t rounds = 1'000'000;
    std::uint64_t seed = 1;
    /// The result does not depend on it.
    unsigned threads = 1;
    BetSpread spread;
};

/// The mean gain of some rounds, in units.
struct Estimate {
    std::int64_t rounds = 0;
    double mean = 0;
    /// Of one round.
    double standardDeviation = 0;
    /// Of the mean.
    double standardError = 0;
};

struct CountEstimate {
    int trueCount = 0;
    /// Per unit of the first bet.
    Estimate value;
};

struct SimulationResult {
    /// Per round, at the bets of the spread.
    Estimate value;
    double averageBet = 1;
    /// The estimate as the rounds add up, ending with `value`.
    std::vector<Estimate> course;
    /// For each true count at which a round began.
    std::vector<CountEstimate> byCount;
};

/// Plays the best strategy for a full shoe, and never insures. When cancelled it returns the rounds finished so far.
Result<SimulationResult> simulate(const SimulationSettings& settings, const JobControl& control = {});

/// The chance of ever losing a bankroll of this many units in endless play, by the diffusion approximation.
double riskOfRuin(const Estimate& value, double bankroll);

} // namespace reckoner::blackjack

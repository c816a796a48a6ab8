#include "models/blackjack/table/adviser.h"

#include "engines/blackjack/analysis/chart.h"

namespace reckoner::models {

void Adviser::consider(std::optional<blackjack::Situation> situation) {
    situation_ = std::move(situation);
    advice_.reset();
    if (!situation_) {
        adviceJob_.cancel();
        return;
    }
    adviceJob_.start([asked = *situation_](const JobControl&) { return blackjack::advise(asked); },
                     [this](const blackjack::Advice& advice) {
                         advice_ = advice;
                         emit adviceReady();
                     });
}

blackjack::Advice Adviser::adviceNow() const {
    return advice_ ? *advice_ : blackjack::advise(*situation_);
}

void Adviser::prepare(const blackjack::Rules& rules) {
    // The wait lets the window appear, or the user finish with the rules editor, first.
    constexpr std::chrono::milliseconds kWait{250};
    if (valuedRules_ == rules) {
        valueJob_.cancel();
        return;
    }
    valueJob_.start([rules](const JobControl&) { return blackjack::computeChart(rules).roundValue; },
                    [this, rules](double value) {
                        valuedRules_ = rules;
                        roundValue_ = value;
                    },
                    kWait);
}

double Adviser::roundValue(const blackjack::Rules& rules) {
    if (valuedRules_ != rules) {
        valuedRules_ = rules;
        roundValue_ = blackjack::computeChart(rules).roundValue;
    }
    return roundValue_;
}

} // namespace reckoner::models

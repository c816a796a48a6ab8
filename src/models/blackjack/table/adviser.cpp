#include "models/blackjack/table/adviser.h"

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
    if (chart_ && chart_->rules == rules) {
        chartJob_.cancel();
        return;
    }
    chartJob_.start([rules](const JobControl&) { return blackjack::computeChart(rules); },
                    [this](const blackjack::Chart& chart) { chart_ = chart; }, kWait);
}

const blackjack::Chart& Adviser::chart(const blackjack::Rules& rules) {
    if (!chart_ || chart_->rules != rules) {
        chart_ = blackjack::computeChart(rules);
    }
    return *chart_;
}

} // namespace reckoner::models

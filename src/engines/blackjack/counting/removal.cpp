#include "engines/blackjack/counting/removal.h"

#include "engines/blackjack/analysis/full_analysis.h"
#include "engines/common/parallel.h"

namespace reckoner::blackjack {

RemovalEffects removalEffects(const Rules& rules, unsigned threads, const JobControl& control) {
    const double full = FullAnalysis(rules, rules.fullShoe(), control).roundValue();
    RemovalEffects effects{};
    parallelFor(effects.size(), threads, [&](std::size_t index, unsigned /*worker*/) {
        Composition shoe = rules.fullShoe();
        shoe.remove(static_cast<int>(index) + kAce);
        effects[index] = control.stopRequested() ? 0 : FullAnalysis(rules, shoe, control).roundValue() - full;
    });
    return effects;
}

} // namespace reckoner::blackjack

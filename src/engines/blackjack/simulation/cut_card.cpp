#include "engines/blackjack/simulation/cut_card.h"

#include "engines/blackjack/analysis/full_analysis.h"
#include "engines/blackjack/counting/removal.h"
#include "engines/blackjack/simulation/playbook.h"

namespace reckoner::blackjack {
namespace {

/// Adds up the effects of the cards that it deals.
struct WeighingTable {
    ValueShoe shoe;
    RemovalEffects effects;
    double dealt = 0;

    int draw() { return drawIf(true); }
    int drawIf(bool wanted) {
        const int value = shoe.drawIf(wanted);
        dealt += wanted ? effects[value - 1] : 0;
        return value;
    }
    static void note(Action /*action*/) {}
};

/// For a player who does not change strategy, a card taken at random has no effect on average.
RemovalEffects centred(RemovalEffects effects, const Composition& shoe) {
    const double mean = std::inner_product(effects.begin(), effects.end(), shoe.counts.begin(), 0.0) / shoe.size();
    for (double& effect : effects) {
        effect -= mean;
    }
    return effects;
}

} // namespace

double cutCardEffect(const Rules& rules, unsigned threads, const JobControl& control) {
    // Each round is valued by the cards gone before it. That is far steadier than what the round happens to win.
    constexpr int kRounds = 4'000'000;
    if (!rules.isCasino() || rules.cutCard() == 0) {
        return 0;
    }
    const Composition full = rules.fullShoe();
    WeighingTable table{ValueShoe(rules, Random(1)), centred(removalEffects(rules, threads, control), full)};
    const FullAnalysis analysis(rules, full, control);
    if (control.stopRequested()) {
        return 0;
    }
    const Playbook playbook(analysis, {});
    const int size = full.size();
    double sum = 0;
    for (int round = 0; round < kRounds && !control.stopRequested(); ++round) {
        table.shoe.beginRound();
        table.dealt = table.shoe.cardsLeft() == size ? 0 : table.dealt;
        sum += table.dealt * (size - 1) / table.shoe.cardsLeft();
        playbook.playRound(table);
    }
    return sum / kRounds;
}

} // namespace reckoner::blackjack

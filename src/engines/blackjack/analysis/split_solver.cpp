#include "engines/blackjack/analysis/split_solver.h"

namespace reckoner::blackjack {

SplitSolver::SplitSolver(const Rules& rules, int pairValue, int mostHands)
    : rules_(rules), pairValue_(pairValue), mostHands_(mostHands),
      hands_(rules, std::array{pairValue}, pairValue == kAce && !rules.hitSplitAces ? 1 : kBestTotal) {
    addDeals(2, 0);
}

/// Follows every way the second cards can fall, from `hands` hands of which `unpaired` have had theirs.
void SplitSolver::addDeals(int hands, int unpaired) {
    if (hands < mostHands_ && unpaired < hands) {
        addDeals(hands + 1, unpaired);
        addDeals(hands, unpaired + 1);
        return;
    }
    if (unpaired > 0) {
        addHands(hands - 2, unpaired - 1, {static_cast<double>(unpaired), 0});
    }
    if (const double takeAnyCard = hands - unpaired; takeAnyCard > 0) {
        addHands(hands - 2, unpaired, {takeAnyCard, takeAnyCard});
    }
}

void SplitSolver::addHands(int pairCards, int otherUnpaired, Weight weight) {
    if (otherUnpaired > 0) {
        addHands(pairCards, otherUnpaired - 1, weight);
        addHands(pairCards + 1, otherUnpaired - 1, {-weight.unpaired, -weight.paired});
        return;
    }
    weights_.resize(std::max<std::size_t>(weights_.size(), pairCards + 1));
    weights_[pairCards].unpaired += weight.unpaired;
    weights_[pairCards].paired += weight.paired;
}

double SplitSolver::weightedHand(const HandSolver& solver, Weight weight) const {
    double sum = 0;
    for (int second = kAce; second <= kTen; ++second) {
        const int node = hands_[0].next(second);
        double best = solver.best(node);
        if (pairValue_ != kAce && rules_.mayDouble(hands_[node].total, true)) {
            best = std::max(best, solver.doubleDown(node));
        }
        sum += (second == pairValue_ ? weight.paired : weight.unpaired) * solver.drawChance(0, second) * best;
    }
    return sum;
}

double SplitSolver::value(CardMix unseen, const DealerOdds& dealer) const {
    const auto solvers =
        HandSolver::forEachShoe(rules_, hands_, unseen, dealer.againstSplit(pairValue_, weights_.size()));
    double sum = 0;
    double chance = 1;
    for (std::size_t gone = 0; gone < weights_.size() && chance != 0; ++gone) {
        sum += chance * weightedHand(solvers[gone], weights_[gone]);
        chance *= unseen[pairValue_] / unseen.size();
        unseen.remove(pairValue_);
    }
    return sum;
}

bool SplitSolver::isShortOfCards(Composition unseen, int up) const {
    unseen[pairValue_] = std::max(unseen[pairValue_] - static_cast<int>(weights_.size() - 1), 0);
    return couldRunOut(unseen, hands_[0].total, up);
}

} // namespace reckoner::blackjack

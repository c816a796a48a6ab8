#include "engines/blackjack/analysis/hand_solver.h"

namespace reckoner::blackjack {

inline double HandSolver::afterDraw(int node, double Returns::* field) const {
    const HandGraph::Node& hand = (*hands_)[node];
    double sum = 0;
    for (int value = kAce; value <= hand.highestDraw; ++value) {
        if (hand.next(value) != HandGraph::kNone) {
            sum += (shoe_[value] - shoe_.depletion * hand.drawn[value - 1]) * values_[hand.next(value)].*field;
        }
    }
    return sum * perCard_[hand.draws];
}

HandSolver::HandSolver(const Rules& rules, const PlayerHands& hands, const CardMix& shoe, int naturalCard)
    : rules_(rules), hands_(&hands), shoe_(shoe), naturalCard_(naturalCard), values_(hands.size()) {
    const double size = shoe.size();
    for (std::size_t draws = 0; draws < perCard_.size(); ++draws) {
        perCard_[draws] = 1 / std::max(size - shoe.depletion * static_cast<double>(draws), 1.0);
    }
}

HandSolver::HandSolver(const Rules& rules, const PlayerHands& hands, const CardMix& shoe, const DealerOdds& dealer)
    : HandSolver(rules, hands, shoe, dealer.naturalCard()) {
    solve({this, 1}, dealer);
}

std::vector<HandSolver> HandSolver::forEachShoe(const Rules& rules, const PlayerHands& hands, CardMix shoe,
                                                const DealerOdds& dealer) {
    std::vector<HandSolver> solvers;
    solvers.reserve(dealer.shoes());
    for (; solvers.size() < dealer.shoes(); shoe.remove(dealer.pairValue())) {
        solvers.push_back(HandSolver(rules, hands, shoe, dealer.naturalCard()));
    }
    solve(solvers, dealer);
    return solvers;
}

void HandSolver::solve(std::span<HandSolver> solvers, const DealerOdds& dealer) {
    DealerOdds::Shortfalls shortfalls;
    for (const PlayerHands::Batch& batch : solvers.front().hands_->batches()) {
        dealer.shortfalls(solvers.front().shoe_, batch.hands, shortfalls);
        for (std::size_t shoe = 0; shoe < solvers.size(); ++shoe) {
            Returns* values = solvers[shoe].values_.data();
            for (std::size_t lane = 0; lane < batch.size; ++lane) {
                values[batch.nodes[lane]].stand = -shortfalls[shoe][lane];
            }
        }
    }
    std::ranges::for_each(solvers, &HandSolver::chooseBestPlays);
}

void HandSolver::chooseBestPlays() {
    const PlayerHands& hands = *hands_;
    for (int node = hands.size() - 1; node >= 0; --node) {
        Returns& returns = values_[node];
        const double sureWin = 2 * (1 - natural(node));
        returns.stand = rules_.isCharlie(hands.cards(node)) ? sureWin : sureWin + returns.stand;
        const bool standsByItself = rules_.isCasino() && hands[node].total.points == kBestTotal;
        returns.best = standsByItself ? returns.stand : std::max(returns.stand, afterDraw(node, &Returns::best));
    }
}

double HandSolver::drawChance(int node, int value) const {
    const HandGraph::Node& hand = (*hands_)[node];
    return (shoe_[value] - shoe_.depletion * hand.drawn[value - 1]) * perCard_[hand.draws];
}

double HandSolver::doubleDown(int node) const {
    return 2 * (afterDraw(node, &Returns::stand) - live(node));
}

double HandSolver::whenAsked(int node, double joint, bool firstDecision) const {
    if (!rules_.hasPeeked(firstDecision)) {
        return joint - (1 - live(node));
    }
    return live(node) > 0 ? joint / live(node) : 0;
}

ActionValues HandSolver::choices(int node, bool afterSplit) const {
    const Total total = (*hands_)[node].total;
    const int cards = hands_->cards(node);
    const bool first = cards == 2 && !afterSplit;
    ActionValues values;
    values[Action::Stand] = whenAsked(node, stand(node), first);
    // Where more cards can win, the value of a hit that is not allowed could mislead.
    const bool isOver = total.points == kBestTotal || rules_.isCharlie(cards);
    if (!isOver || !rules_.isCasino() || rules_.charlie == Charlie::None) {
        values[Action::Hit] = whenAsked(node, afterDraw(node, &Returns::best) - live(node), first);
    }
    if (first && rules_.isCasino() && total.points == kBestTotal) {
        const double win = static_cast<double>(rules_.naturalWin(kExactBet)) / kExactBet;
        values[Action::Stand] = rules_.hasPeeked(first) ? win : win * (1 - natural(node));
        return values;
    }
    if (cards == 2 && rules_.mayDouble(total, afterSplit)) {
        values[Action::Double] = whenAsked(node, doubleDown(node), first);
    }
    if (first && rules_.maySurrender()) {
        values[Action::Surrender] = rules_.peek || rules_.surrendersEarly() ? -0.5 : -0.5 - natural(node) / 2;
    }
    return values;
}

bool couldRunOut(const Composition& unseen, Total start, int up, int otherHands) {
    constexpr int kHighestBust = kBestTotal - 1 + kTen;
    int points = 0;
    for (int value = kAce; value <= kTen; ++value) {
        points += value * unseen[value];
    }
    const int hard = start.points - (start.soft ? 10 : 0);
    const int needed = (kBestTotal - hard) + otherHands * (kHighestBust - hard) + (kDealerStandsAt - up);
    return !unseen.endless && points < needed;
}

Composition withSpareDeck(Composition unseen) {
    std::ranges::transform(unseen.counts, Composition::ofDecks(1).counts, unseen.counts.begin(), std::plus{});
    return unseen;
}

} // namespace reckoner::blackjack

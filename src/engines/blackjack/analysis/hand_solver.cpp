#include "engines/blackjack/analysis/hand_solver.h"

namespace reckoner::blackjack {

template <typename ValueOf>
double HandSolver::afterDraw(int node, ValueOf valueOf) const {
    const HandGraph::Node& hand = (*graph_)[node];
    const int depletion = shoe_.endless ? 0 : 1;
    double sum = 0;
    for (int value = kAce; value <= kTen; ++value) {
        if (hand.next(value) != HandGraph::kNone) {
            sum += (shoe_[value] - depletion * hand.drawn[value - 1]) * valueOf(values_[hand.next(value)]);
        }
    }
    return sum / (shoeSize_ - depletion * hand.draws);
}

HandSolver::HandSolver(const Rules& rules, const HandGraph& graph, const DealerOdds& dealer, const Composition& shoe)
    : rules_(rules), graph_(&graph), shoe_(shoe), shoeSize_(shoe.size()), values_(graph.size()) {
    std::vector<int> possible;
    std::vector<DrawnCards> removals;
    for (int node = 0; node < graph.size(); ++node) {
        if (holds(graph[node].drawn)) {
            possible.push_back(node);
            removals.push_back(graph[node].drawn);
        }
    }
    // In an endless shoe the player's cards make no difference to the dealer.
    const auto chances = dealer.chances(shoe, std::span(removals).first(shoe.endless ? 1 : removals.size()));
    for (std::size_t index = possible.size(); index-- > 0;) {
        const int node = possible[index];
        Values& values = values_[node];
        values = standing(graph[node].total, chances[shoe.endless ? 0 : index]);
        // Counting the stake back in makes a bust worth nothing, so bust hands need no nodes.
        values.hit = afterDraw(node, [](const Values& next) { return std::max(next.stand, next.hit) + next.live; }) -
                     values.live;
    }
}

bool HandSolver::holds(const DrawnCards& drawn) const {
    return shoe_.endless || std::ranges::equal(drawn, shoe_.counts, std::less_equal{});
}

HandSolver::Values HandSolver::standing(Total total, const DealerChances& dealer) const {
    Values values{.live = rules_.peek ? 1 - dealer.natural : 1, .natural = dealer.natural};
    values.stand = dealer.bust - (rules_.peek ? 0 : dealer.natural);
    for (int index = 0; index < kDealerTotals; ++index) {
        values.stand += std::clamp(total.points - kDealerStandsAt - index, -1, 1) * dealer.totals[index];
    }
    return values;
}

double HandSolver::drawChance(int node, int value) const {
    const HandGraph::Node& hand = (*graph_)[node];
    const int depletion = shoe_.endless ? 0 : 1;
    return static_cast<double>(shoe_[value] - depletion * hand.drawn[value - 1]) / (shoeSize_ - depletion * hand.draws);
}

double HandSolver::doubleDown(int node) const {
    return 2 * (afterDraw(node, [](const Values& next) { return next.stand + next.live; }) - live(node));
}

ActionValues HandSolver::choices(int node, int cardsHeld, bool afterSplit) const {
    const Total total = (*graph_)[node].total;
    const bool firstTwoCards = cardsHeld == 2 && !afterSplit;
    const double noNatural = (1 - values_[node].natural) / live(node);
    ActionValues values;
    values[Action::Stand] = stand(node) / live(node);
    values[Action::Hit] = hit(node) / live(node);
    if (firstTwoCards && rules_.isCasino() && total.points == kBestTotal) {
        values[Action::Stand] = noNatural * static_cast<double>(rules_.naturalWin(kExactBet)) / kExactBet;
    }
    if (cardsHeld == 2 && rules_.mayDouble(total, afterSplit)) {
        values[Action::Double] = doubleDown(node) / live(node);
    }
    if (firstTwoCards && rules_.maySurrender()) {
        values[Action::Surrender] = noNatural / 2 - 1;
    }
    return values;
}

double HandSolver::bustChance(int node) const {
    const auto& children = (*graph_)[node].children;
    if (std::ranges::count(children, HandGraph::kNone) == 0) {
        return 0;
    }
    return std::clamp(1 - afterDraw(node, [](const Values& next) { return next.live; }) / live(node), 0.0, 1.0);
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

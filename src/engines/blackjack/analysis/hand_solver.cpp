#include "engines/blackjack/analysis/hand_solver.h"

namespace reckoner::blackjack {
namespace {

/// What standing on 16 or less, 17, ... 21 wins against each of the dealer's totals.
constexpr auto kOutcomes = [] {
    std::array<std::array<double, kDealerTotals>, kDealerTotals + 1> outcomes{};
    for (int player = 0; player <= kDealerTotals; ++player) {
        for (int dealer = 0; dealer < kDealerTotals; ++dealer) {
            outcomes[player][dealer] = std::clamp(player - 1 - dealer, -1, 1);
        }
    }
    return outcomes;
}();

} // namespace

template <typename ValueOf>
double HandSolver::afterDraw(int node, ValueOf valueOf) const {
    const HandGraph::Node& hand = (*graph_)[node];
    const int depletion = shoe_.endless ? 0 : 1;
    double sum = 0;
    for (int value = kAce; value <= hand.highestDraw; ++value) {
        if (hand.next(value) != HandGraph::kNone) {
            sum += (shoe_[value] - depletion * hand.drawn[value - 1]) * valueOf(values_[hand.next(value)]);
        }
    }
    return sum / std::max(shoeSize_ - depletion * hand.draws, 1);
}

HandSolver::HandSolver(const Rules& rules, const HandGraph& graph, const Composition& shoe,
                       std::span<const DealerChances> dealer, std::span<const int> indices)
    : rules_(rules), graph_(&graph), shoe_(shoe), shoeSize_(shoe.size()), values_(graph.size()) {
    for (int node = graph.size() - 1; node >= 0; --node) {
        Values& values = values_[node];
        values = standing(graph[node].total, dealer[indices[node]]);
        // Counting the stake back in makes a bust worth nothing, so bust hands need no nodes.
        values.hit = afterDraw(node, [](const Values& next) { return std::max(next.stand, next.hit) + next.live; }) -
                     values.live;
    }
}

inline HandSolver::Values HandSolver::standing(Total total, const DealerChances& dealer) const {
    Values values{.live = rules_.peek ? 1 - dealer.natural : 1, .natural = dealer.natural};
    values.stand = dealer.bust - (rules_.peek ? 0 : dealer.natural);
    const auto& outcomes = kOutcomes[std::max(total.points - kDealerStandsAt + 1, 0)];
#pragma GCC unroll 5
    for (int index = 0; index < kDealerTotals; ++index) {
        values.stand += outcomes[index] * dealer.totals[index];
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
        return values;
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

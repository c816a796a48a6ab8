#include "engines/blackjack/simulation/playbook.h"

#include "engines/blackjack/analysis/full_analysis.h"
#include "engines/blackjack/counting/strategy.h"

#include <map>

namespace reckoner::blackjack {

Playbook::Trigger Playbook::Trigger::of(const IndexPlay* play, bool otherwise) {
    // No true count passes 52 either way.
    constexpr int kBeyond = kDeckSize + 1;
    const int from = play != nullptr && !play->below ? play->index() : -kBeyond;
    const int to = play != nullptr && play->below ? play->index() : kBeyond;
    return {static_cast<std::int8_t>(from), static_cast<std::uint8_t>(play != nullptr || otherwise ? to - from : 0)};
}

Playbook::Playbook(const FullAnalysis& analysis, const Indices& indices)
    : rules_(analysis.rules()), casino_(rules_.isCasino()) {
    insurance_[kAce] = Trigger::of(indices.find(std::nullopt, Action::Insure), false);
    tabulateDealer();
    tabulateStates(analysis, indices);
    for (int up = kAce; up <= kTen; ++up) {
        for (int first = kAce; first <= kTen; ++first) {
            for (int second = kAce; second <= kTen; ++second) {
                openings_[up][first][second] = openingOf(analysis, indices, {first, second}, up);
            }
        }
    }
}

int Playbook::dealerState(Total total) const {
    if (rules_.dealerDraws(total)) {
        return (total.soft ? 2 : 1) * kDealerDrawing + total.points;
    }
    return total.bust() ? kDealerBust : total.points;
}

void Playbook::tabulateDealer() {
    const auto tabulate = [this](int state, Total total) {
        for (int value = kAce; value <= kTen; ++value) {
            dealerNext_[state][value] = static_cast<std::uint8_t>(dealerState(total.plus(value, rules_.softAces())));
        }
    };
    for (int state = 0; state < kDealerDrawing; ++state) {
        dealerNext_[state].fill(static_cast<std::uint8_t>(state));
    }
    for (int state = kDealerDrawing; state < kDealerStates; ++state) {
        tabulate(state, {state % kDealerDrawing, state >= 2 * kDealerDrawing});
    }
    for (int up = kAce; up <= kTen; ++up) {
        dealerStart_[up] = static_cast<std::uint8_t>(kDealerStates + up);
        tabulate(dealerStart_[up], Total{}.plus(up, rules_.softAces()));
    }
    if (casino_) {
        dealerNext_[dealerStart_[kAce]][kTen] = kDealerNatural;
        dealerNext_[dealerStart_[kTen]][kAce] = kDealerNatural;
    }
}

void Playbook::tabulateStates(const FullAnalysis& analysis, const Indices& indices) {
    std::map<ChartKey, IndexPlay> hitIndices;
    for (IndexPlay play : indices.plays) {
        if (play.play == Action::Stand) {
            play.below = !play.below;
            hitIndices[*play.cell] = play;
        }
    }
    const PlayerHands& graph = analysis.graph();
    const int bust = graph.size();
    states_.resize(bust + 1);
    states_[bust].points = kBust;
    for (int node = 0; node < bust; ++node) {
        State& state = states_[node];
        const Total total = graph[node].total;
        const bool isCharlie = rules_.isCharlie(graph.cards(node));
        state.points = static_cast<std::uint8_t>(isCharlie ? kCharlie : total.points);
        state.next[0] = static_cast<std::uint16_t>(node);
        for (int value = kAce; value <= kTen; ++value) {
            const int next = graph[node].next(value);
            state.next[value] = static_cast<std::uint16_t>(next == HandGraph::kNone ? bust : next);
        }
        // An index is for its two-card hands, and says nothing of one that is close to a Charlie.
        const bool byIndex = !rules_.isCharlie(graph.cards(node) + 2);
        for (int up = kAce; up <= kTen && !isCharlie; ++up) {
            const auto found = hitIndices.find({total.soft ? HandKind::Soft : HandKind::Hard, total.points, up});
            state.hits[up] = Trigger::of(byIndex && found != hitIndices.end() ? &found->second : nullptr,
                                         analysis.against(up).hits(node));
        }
    }
}

Playbook::Opening Playbook::openingOf(const FullAnalysis& analysis, const Indices& indices, std::array<int, 2> hand,
                                      int up) const {
    Opening opening{.state = states_[states_.front().next[hand[0]]].next[hand[1]]};
    const int points = states_[opening.state].points;
    if (points == kBust || (casino_ && points == kBestTotal)) {
        opening.settled = true;
        opening.win = static_cast<std::int8_t>(points == kBust ? -kExactBet : rules_.naturalWin(kExactBet));
        return opening;
    }
    const ActionValues values = analysis.opening(hand[0], hand[1], up);
    const auto trigger = [&](Action play) {
        return values[play] ? Trigger::of(indexFor(indices, rules_, hand, up, values[Action::Split].has_value(), play),
                                          *values[play] > playsAfter(play, values).bestValue())
                            : Trigger{};
    };
    opening.hits = states_[opening.state].hits[up];
    opening.surrenders = trigger(Action::Surrender);
    opening.splits = trigger(Action::Split);
    opening.doubles = trigger(Action::Double);
    return opening;
}

} // namespace reckoner::blackjack

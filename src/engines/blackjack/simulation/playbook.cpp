#include "engines/blackjack/simulation/playbook.h"

#include "engines/blackjack/analysis/full_analysis.h"

namespace reckoner::blackjack {

Playbook::Playbook(const Rules& rules) : rules_(rules), casino_(rules.isCasino()), peek_(rules.peek) {
    const FullAnalysis analysis(rules);
    tabulateDealer();
    tabulateStates(analysis);
    for (int up = kAce; up <= kTen; ++up) {
        for (int first = kAce; first <= kTen; ++first) {
            for (int second = kAce; second <= kTen; ++second) {
                openings_[up][first][second] = openingOf(analysis, first, second, up);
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

void Playbook::tabulateStates(const FullAnalysis& analysis) {
    const HandGraph& graph = analysis.graph();
    const int bust = graph.size();
    states_.resize(bust + 1);
    states_[bust].points = kBestTotal + 1;
    for (int node = 0; node < bust; ++node) {
        State& state = states_[node];
        state.points = static_cast<std::uint8_t>(graph[node].total.points);
        for (int value = kAce; value <= kTen; ++value) {
            const int next = graph[node].next(value);
            state.next[value] = static_cast<std::uint16_t>(next == HandGraph::kNone ? bust : next);
        }
        const bool mayDouble = graph[node].draws == 2 && rules_.mayDouble(graph[node].total, true);
        for (int up = kAce; up <= kTen; ++up) {
            const HandSolver& solver = analysis.against(up);
            const auto bit = static_cast<std::uint16_t>(1U << static_cast<unsigned>(up));
            state.hits |= solver.hit(node) > solver.stand(node) ? bit : 0;
            if (mayDouble && solver.doubleDown(node) > std::max(solver.hit(node), solver.stand(node))) {
                state.doublesAfterSplit |= bit;
            }
        }
    }
}

Playbook::Opening Playbook::openingOf(const FullAnalysis& analysis, int first, int second, int up) const {
    Opening opening{.state = states_[states_.front().next[first]].next[second]};
    const int points = states_[opening.state].points;
    if (points > kBestTotal) {
        opening.settled = true;
    } else if (casino_ && points == kBestTotal) {
        opening.settled = true;
        opening.win = static_cast<std::int16_t>(rules_.naturalWin(kExactBet));
        opening.againstNatural = 0;
    } else {
        opening.action = analysis.opening(first, second, up).best();
    }
    return opening;
}

} // namespace reckoner::blackjack

#pragma once

#include "engines/blackjack/play/action.h"
#include "engines/blackjack/play/rules.h"

namespace reckoner::blackjack {

class FullAnalysis;

/// The rules and the best strategy for a full shoe as look-up tables, to play a round in a few dozen nanoseconds.
/// Hitting and standing depend on every card in the hand. A test holds playRound to what Round does.
class Playbook {
public:
    explicit Playbook(const Rules& rules);

    /// What one round wins on a bet of kExactBet. `table` has the `draw` and `drawIf` of ValueShoe;
    /// `table.note(action)` is told of each decision.
    template <typename Table>
    int playRound(Table& table) const {
        const int up = table.draw();
        const int first = table.draw();
        const int second = table.draw();
        const Opening opening = openings_[up][first][second];
        const int dealer = casino_ ? dealerNext_[dealerStart_[up]][table.draw()] : dealerStart_[up];
        if (opening.settled || (dealer == kDealerNatural && peek_)) [[unlikely]] {
            return dealer == kDealerNatural ? opening.againstNatural : opening.win;
        }
        if (opening.action == Action::Split) [[unlikely]] {
            return playSplit(first, up, dealer, table);
        }
        if (opening.action == Action::Surrender) [[unlikely]] {
            table.note(Action::Surrender);
            return dealer == kDealerNatural ? -kExactBet : -kExactBet / 2;
        }
        const Stake stake = playHand(opening.state, opening.action == Action::Double, up, table);
        return stake.points > kBestTotal ? -stake.amount : stake.against(playDealer(dealer, table));
    }

private:
    /// A dealer's state is a final total, one of these, or from kDealerDrawing up a total that draws again.
    static constexpr int kDealerBust = 0;
    static constexpr int kDealerNatural = 22;
    static constexpr int kDealerDrawing = 32;
    static constexpr int kDealerStates = 3 * kDealerDrawing;
    /// Tables are indexed by card value, and padded to a power of two.
    template <typename Entry>
    using ByValue = std::array<Entry, 16>;

    /// A hand, as a set of cards.
    struct alignas(32) State {
        std::array<std::uint16_t, kTen + 1> next{};
        /// A bit for each up card.
        std::uint16_t hits = 0;
        std::uint16_t doublesAfterSplit = 0;
        std::uint8_t points = 0;
    };

    struct Opening {
        std::uint16_t state = 0;
        Action action = Action::Stand;
        /// A natural or a bust, which wins `win` with no decision.
        bool settled = false;
        std::int16_t win = -kExactBet;
        std::int16_t againstNatural = -kExactBet;
    };

    struct Stake {
        int points = 0;
        int amount = 0;

        int against(int dealer) const {
            return amount * (static_cast<int>(points > dealer) - static_cast<int>(points < dealer));
        }
    };

    template <typename Table>
    Stake playHand(int state, bool doubles, int up, Table& table) const {
        if (doubles) {
            table.note(Action::Double);
            return {states_[states_[state].next[table.draw()]].points, 2 * kExactBet};
        }
        while ((states_[state].hits >> up & 1) != 0) {
            table.note(Action::Hit);
            state = states_[state].next[table.draw()];
        }
        if (states_[state].points < (casino_ ? kBestTotal : kBestTotal + 1)) {
            table.note(Action::Stand);
        }
        return {states_[state].points, kExactBet};
    }

    template <typename Table>
    int playDealer(int dealer, Table& table) const {
        // No predictor can tell when the dealer stops, so most draws go by without a branch.
        do {
            dealer = dealerNext_[dealer][table.drawIf(dealer >= kDealerDrawing)];
            dealer = dealerNext_[dealer][table.drawIf(dealer >= kDealerDrawing)];
        } while (dealer >= kDealerDrawing);
        return dealer;
    }

    template <typename Table>
    int playSplit(int pair, int up, int dealer, Table& table) const {
        std::array<Stake, kMaxSplitHands> standing{};
        int win = 0;
        bool contested = false;
        int hands = 2;
        table.note(Action::Split);
        for (int hand = 0; hand < hands; ++hand) {
            int second = table.draw();
            for (; second == pair && hands < rules_.mostHands(pair); second = table.draw()) {
                table.note(Action::Split);
                ++hands;
            }
            const int state = openings_[up][pair][second].state;
            const Stake stake = pair == kAce
                                    ? Stake{states_[state].points, kExactBet}
                                    : playHand(state, (states_[state].doublesAfterSplit >> up & 1) != 0, up, table);
            if (stake.points > kBestTotal) {
                win -= stake.amount;
            } else {
                standing[hand] = stake;
                contested = true;
            }
        }
        dealer = contested ? playDealer(dealer, table) : dealer;
        for (const Stake& stake : standing) {
            win += stake.against(dealer);
        }
        return win;
    }

    int dealerState(Total total) const;
    void tabulateDealer();
    void tabulateStates(const FullAnalysis& analysis);
    Opening openingOf(const FullAnalysis& analysis, int first, int second, int up) const;

    Rules rules_;
    bool casino_;
    bool peek_;
    /// The nodes of the analysis, then one state for every bust hand.
    std::vector<State> states_;
    std::array<std::array<ByValue<Opening>, kTen + 1>, kTen + 1> openings_{};
    /// An up card alone has a state of its own, from which the hole card can make a natural.
    ByValue<std::uint8_t> dealerStart_{};
    std::array<ByValue<std::uint8_t>, kDealerStates + kTen + 1> dealerNext_{};
};

} // namespace reckoner::blackjack

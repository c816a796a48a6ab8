#pragma once

#include "engines/blackjack/play/action.h"
#include "engines/blackjack/play/shoe.h"

namespace reckoner::blackjack {

enum class Phase : std::uint8_t { Insurance, Playing, Finished };
/// Returned is a split hand's stake that a dealer's natural may not take.
enum class HandResult : std::uint8_t { Pending, Natural, Win, Tie, Loss, Bust, Surrendered, Charlie, Returned };
/// Whether a casino's dealer takes the second card before the player acts. A table does so only in order to peek; a
/// list of a round's cards always has it fourth.
enum class HoleCard : std::uint8_t { ToPeek, Always };

struct Hand {
    std::vector<Card> cards;
    Total total;
    /// Twice the bet once doubled.
    Cents stake = 0;
    bool doubled = false;
    /// Bust, Surrendered and Charlie show at once, the others when the round is finished.
    HandResult result = HandResult::Pending;
    /// Won or lost, once the round is finished.
    Cents net = 0;
};

/// One step on the table. A view shows a round by playing these in order.
struct Event {
    enum class Kind : std::uint8_t {
        PlayerCard, ///< `card` goes to `hand`
        DealerCard, ///< `card` goes to the dealer, face up
        HoleCard,   ///< `card` goes to the dealer, face down
        Reveal,     ///< the hole card, `card`, is turned over
        Split,      ///< `card` leaves `hand` to start a new hand at `hand + 1`
    };
    Kind kind = Kind::PlayerCard;
    Card card;
    int hand = 0;
};

/// One round, from the deal to the settlement, under any rules. It is a value, and holds no shoe.
class Round {
public:
    /// `cash` is all the player has, the bet included. A failure leaves the shoe as it was.
    static Result<Round> deal(const Rules& rules, Cents bet, Cents cash, Shoe& shoe, HoleCard hole = HoleCard::ToPeek);
    /// Rebuilds a finished round from its listedCards() and actions(), or any from its dealtCards() and holeCard().
    static Result<Round> replay(const Rules& rules, Cents bet, Cents cash, std::span<const Card> cards,
                                std::span<const Action> actions, HoleCard hole = HoleCard::Always);

    /// Plays on to the next decision, or through the dealer's draw to the end. A failure changes nothing.
    Result<void> play(Action action, Shoe& shoe);
    bool allows(Action action) const { return refusal(action).empty(); }
    /// Why the action is not allowed now; empty when it is.
    std::string_view refusal(Action action) const;

    const Rules& rules() const { return rules_; }
    Phase phase() const { return phase_; }
    bool finished() const { return phase_ == Phase::Finished; }

    const std::vector<Hand>& hands() const { return hands_; }
    /// The hand being played; the last one when the round is finished.
    int activeIndex() const { return active_; }
    const Hand& activeHand() const { return hands_[active_]; }

    /// The up card first. The second is not for the player's eyes while holeHidden().
    const std::vector<Card>& dealerCards() const { return dealer_; }
    Card upCard() const { return dealer_.front(); }
    HoleCard holeCard() const { return hole_; }
    bool holeHidden() const { return hasHoleCard() && !finished(); }
    /// The dealer has looked for a natural, and has none.
    bool hasPeeked() const;
    /// Of the cards that are face up.
    Total dealerTotal() const;
    /// The dealer has shown a natural.
    bool dealerNatural() const { return finished() && dealerHoldsNatural(); }

    Cents bet() const { return bet_; }
    /// The bankroll before the round.
    Cents cash() const { return cash_; }
    /// The insurance stake: half the bet, or 0.
    Cents insurance() const { return insurance_; }
    /// Everything on the table.
    Cents staked() const;
    /// Won or lost on insurance, once the round is finished.
    Cents insuranceNet() const;
    /// Won or lost in all, once the round is finished.
    Cents net() const;

    const std::vector<Event>& events() const { return events_; }
    const std::vector<Action>& actions() const { return actions_; }
    /// In the order they left the shoe.
    std::vector<Card> dealtCards() const;
    /// As dealtCards(), but with a casino dealer's second card fourth, whenever it came.
    std::vector<Card> listedCards() const;
    /// The cards the player has not seen: those in the shoe, and the hole card while it is hidden.
    Composition unseen(const Shoe& shoe) const;

private:
    Round(const Rules& rules, Cents bet, Cents cash, HoleCard hole);

    std::string_view insuranceRefusal(Action action) const;
    std::string_view doubleRefusal() const;
    std::string_view splitRefusal() const;
    std::string_view surrenderRefusal() const;
    bool affords(Cents more) const { return staked() + more <= cash_; }
    bool hasHoleCard() const { return rules_.isCasino() && (rules_.peek || hole_ == HoleCard::Always); }
    bool isFirstDecision() const { return hands_.size() == 1 && activeHand().cards.size() == 2; }
    bool playsSplitAce() const { return hands_.size() > 1 && activeHand().cards.front().value() == kAce; }
    bool dealerHoldsNatural() const;
    bool playerHoldsNatural() const;

    Card draw(Shoe& shoe);
    void dealToPlayer(Shoe& shoe);
    void dealToDealer(Event::Kind kind, Shoe& shoe);
    void apply(Action action, Shoe& shoe);
    void split();
    void open(Shoe& shoe);
    bool needsDecision() const;
    void advance(bool handIsOver, Shoe& shoe);
    void finish(Shoe& shoe);
    void settle(Hand& hand) const;
    void settleAgainstNatural(Hand& hand) const;

    Rules rules_;
    Cents bet_;
    Cents cash_;
    HoleCard hole_;
    Cents insurance_ = 0;
    Phase phase_ = Phase::Playing;
    std::vector<Hand> hands_;
    int active_ = 0;
    std::vector<Card> dealer_;
    std::vector<Event> events_;
    std::vector<Action> actions_;
    bool outOfCards_ = false;
};

} // namespace reckoner::blackjack

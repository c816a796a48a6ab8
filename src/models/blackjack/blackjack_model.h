#pragma once

#include "engines/blackjack/play/hi_lo.h"
#include "models/blackjack/history/ledger.h"
#include "models/blackjack/scoring/adviser.h"
#include "models/blackjack/table/table_state.h"
#include "models/common/document.h"

namespace reckoner::models {

/// The player's seat at the table. Every change is in the store before it is signalled, and a refusal changes nothing.
class BlackjackModel : public QObject {
    Q_OBJECT

public:
    explicit BlackjackModel(storage::Store& store);

    const TableState& state() const { return state_; }
    const Adviser& adviser() const { return adviser_; }
    const Ledger& ledger() const { return ledger_; }

    bool inRound() const { return state_.round && !state_.round->finished(); }
    /// Changes with each deal.
    int roundSerial() const { return roundSerial_; }
    bool allows(blackjack::Action action) const { return state_.round && state_.round->allows(action); }
    /// Whether play() would take this action, and if not, why.
    Result<void> check(blackjack::Action action) const;
    /// Of the cards the player has seen.
    blackjack::HiLoCount count() const;

    /// The bankroll does not cover the smallest bet.
    bool isBroke() const;
    /// Broke, with the table cleared and no drill on.
    bool needsBuyIn() const { return isBroke() && !state_.round && state_.drill == Drill::None; }
    /// Adds dollars, as typed, to the bankroll. The classroom has no bet to choose, so it deals at once.
    Result<void> buyIn(const QString& dollars);
    /// Leaves with the whole bankroll, so that the table asks for a new one.
    Result<void> cashOut();

    blackjack::Cents smallestBet() const;
    /// What the next round will stake.
    blackjack::Cents bet() const;
    /// Whether setBet would take this amount, and if not, why.
    Result<void> checkBet(blackjack::Cents amount) const;
    Result<void> setBet(blackjack::Cents amount);

    Result<void> deal();
    Result<void> play(blackjack::Action action);
    /// Takes a finished round off the table.
    void clearTable();

    /// A round in progress is finished under the rules it was dealt by.
    void setRules(const blackjack::Rules& rules);
    /// Starts a new shoe. One seed always gives the same cards; with no text, nobody knows the seed.
    Result<void> shuffle(const QString& seed);

    bool offers(Drill drill) const;
    void setDrill(Drill drill);
    DrillHands drillHands(Drill drill) const;
    void enterDrill(std::span<const blackjack::Card> cards, const Decision& decision);

    /// From the next round on.
    void setStandard(Standard standard);
    /// For the rules and the standard now chosen.
    CellScores scores() const { return ledger_.scores(state_.rules.game, state_.standardUnder(state_.rules)); }
    void clearHistory();

signals:
    void changed();

private:
    void noteMistake(const Decision& decision);
    void sweep();
    void afterMove();
    void keepChoicesPossible();
    void considerDecision();
    void publish();

    Ledger ledger_;
    Document<TableState> document_;
    /// A move takes several steps here, and only then goes into the document.
    TableState state_;
    Adviser adviser_{this};
    /// Marks can arrive after the next deal, so each round has a list of its own.
    std::shared_ptr<std::vector<Decision>> marks_;
    Standard roundStandard_;
    int roundSerial_ = 0;
};

} // namespace reckoner::models

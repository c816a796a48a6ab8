#include "engines/blackjack/analysis/advice.h"
#include "tests/engines/blackjack/table.h"
#include "tests/support/test.h"

#include <rapidcheck.h>

#include <cmath>
#include <map>

namespace reckoner::blackjack {

/// Values a play by dealing every possible sequence of cards to a real Round.
class EveryDeal {
public:
    using Policy = std::function<Action(const Round&)>;

    EveryDeal(const Situation& start, Policy policy) : rules_(start.rules), policy_(std::move(policy)) {
        for (const int value : {start.up, start.hand[0], start.hand[1]}) {
            cards_.push_back({static_cast<Rank>(value)});
        }
        explore(start.unseen, 1);
    }

    /// Over the deals in which the player gets to act.
    double value() const { return gain_ / played_ / kExactBet; }

private:
    void explore(const Composition& unseen, double chance) {
        Shoe shoe = Shoe::scripted(cards_);
        Result<Round> round = Round::deal(rules_, kExactBet, 100 * kExactBet, shoe);
        while (round && !round->finished()) {
            if (!round->play(round->phase() == Phase::Insurance ? Action::Decline : policy_(*round), shoe)) {
                break;
            }
        }
        if (round && round->finished()) {
            const bool peekedOut = rules_.hasPeeked(true) && round->dealerNatural();
            played_ += peekedOut ? 0 : chance;
            gain_ += peekedOut ? 0 : chance * static_cast<double>(round->net());
            return;
        }
        for (int value = kAce; value <= kTen; ++value) {
            if (unseen[value] > 0) {
                Composition rest = unseen;
                rest.remove(value);
                cards_.push_back({static_cast<Rank>(value)});
                explore(rest, chance * unseen[value] / unseen.size());
                cards_.pop_back();
            }
        }
    }

    Rules rules_;
    Policy policy_;
    std::vector<Card> cards_;
    double gain_ = 0;
    double played_ = 0;
};

class AdviceTest : public QObject {
    Q_OBJECT

    static Situation situationFrom(const char* rules, const char* hand, int up, const char* shoe = nullptr) {
        const Rules table = rulesFrom(rules);
        return situationOf(table, valuesOf(cardsFrom(hand)), up,
                           shoe == nullptr ? table.fullShoe() : parseComposition(shoe).value())
            .value();
    }

    /// Plays `first`, and then whatever the adviser says.
    static double playedValue(const Situation& start, Action first) {
        std::map<std::vector<int>, Action> advised{{start.hand, first}};
        return EveryDeal(start,
                         [&](const Round& round) {
                             Situation now = start;
                             now.hand = valuesOf(round.activeHand().cards);
                             if (!advised.contains(now.hand)) {
                                 std::for_each(now.hand.begin() + 2, now.hand.end(),
                                               [&](int card) { now.unseen.remove(card); });
                                 advised[now.hand] = advise(now).values.best();
                             }
                             return advised[now.hand];
                         })
            .value();
    }

private slots:
    void eachValueIsWhatPlayingItWins() {
        QVERIFY(rc::check([](std::uint64_t seed) {
            Random random(seed);
            const auto anyValue = [&random] { return static_cast<int>(random.between(kAce, kTen)); };
            Situation start{
                .rules = randomRules(random), .hand = {anyValue(), anyValue()}, .up = anyValue(), .unseen = {}};
            RC_PRE(totalOf(start.hand, start.rules.softAces()).points < kBestTotal);
            start.unseen[kTen] = 3;
            for (int card = 0; card < 4; ++card) {
                start.unseen.add(anyValue());
            }
            start.rules.splitHands = 1;
            const Advice advice = advise(start);
            RC_PRE(advice.exact);
            for (const Action action : kActions) {
                RC_ASSERT(!advice.values[action] ||
                          std::abs(*advice.values[action] - playedValue(start, action)) < 1e-12);
            }
        }));
    }

    void resplitsAreWorthWhatPlayingThemWins() {
        // No hand here is ever worth a hit, so the one way to play is to split whenever allowed.
        const auto splitOrStand = [](const Round& round) {
            return round.allows(Action::Split) ? Action::Split : Action::Stand;
        };
        for (const char* rules :
             {"casino", "casino split-hands=3", "casino split-hands=2", "casino peek=no", "casino resplit-aces=yes",
              "casino peek=no original-bets-only=yes", "casino surrender=early"}) {
            for (const Situation& start : {situationFrom(rules, "T,T", 7, "0,0,0,0,0,0,1,0,7,12"),
                                           situationFrom(rules, "T,T", kAce, "1,0,0,0,0,0,0,3,7,12"),
                                           situationFrom(rules, "A,A", kTen, "5,0,0,0,0,2,0,0,7,12")}) {
                const double played = EveryDeal(start, splitOrStand).value();
                QVERIFY2(std::abs(advise(start).values[Action::Split].value() - played) < 1e-12, rules);
            }
        }
    }

    void splitAcesAndCharliesAreWorthWhatPlayingThemWins() {
        // A split ace that draws a two has to hit, and can then stand.
        const auto toSeventeen = [](const Round& round) {
            const bool hits = round.activeHand().total.points < kDealerStandsAt;
            return round.allows(Action::Split) ? Action::Split : (hits ? Action::Hit : Action::Stand);
        };
        const Situation aces = situationFrom("casino hit-split-aces=yes", "A,A", 7, "2,0,0,0,1,0,1,0,0,14");
        QVERIFY(std::abs(advise(aces).values[Action::Split].value() - EveryDeal(aces, toSeventeen).value()) < 1e-12);
        for (const char* rules : {"casino charlie=5", "casino charlie=5 peek=no", "casino charlie=6"}) {
            const Situation small = situationFrom(rules, "2,3", kTen, "2,3,3,1,0,0,0,0,0,6");
            QVERIFY2(std::abs(advise(small).values[Action::Hit].value() - playedValue(small, Action::Hit)) < 1e-12,
                     rules);
        }
    }

    void theChancesAllowForThePeek() {
        // The hole card is not the ace, so a hit takes the ace one time in five and busts otherwise.
        const Advice advice = advise(situationFrom("casino", "T,9", kTen, "1,0,0,0,0,0,0,0,1,7"));
        QCOMPARE(advice.bustChance, 0.8);
        QCOMPARE(advice.dealer.totals[20 - kDealerStandsAt], 1.0);
        QCOMPARE(advice.dealer.natural, 0.0);
        QCOMPARE(advise(situationFrom("casino peek=no", "T,9", kTen, "1,0,0,0,0,0,0,0,1,7")).dealer.natural, 1.0 / 6);
        QCOMPARE(advise(situationFrom("classroom", "T,6", 5)).bustChance, 9.0 / 13);
    }

    void insuranceIsWorthTakingWithMoreThanAThirdTens() {
        Situation situation = situationFrom("casino", "T,9", kAce, "1,0,0,0,0,0,0,0,7,5");
        situation.insuranceOffered = true;
        QCOMPARE(advise(situation).values[Action::Insure].value(), 0.1);
        situation.unseen[9] = 9;
        QCOMPARE(advise(situation).values.best(), Action::Decline);
    }

    void valuesExactlyTheAllowedActionsAtAnyTable() {
        QVERIFY(rc::check([](std::uint64_t seed) {
            Random random(seed);
            Rules rules = randomRules(random);
            rules.decks = 1;
            Shoe shoe(rules, seed);
            for (int played = 0; played < 20; ++played) {
                Round round = Round::deal(rules, 10, random.between(10, 50), shoe).value();
                while (!round.finished()) {
                    const Advice advice = advise(situationOf(round, shoe));
                    for (const Action action : kActions) {
                        RC_ASSERT(advice.values[action].has_value() == round.allows(action));
                        RC_ASSERT(std::abs(advice.values[action].value_or(0)) <= 8 + 1e-9);
                    }
                    const auto& totals = advice.dealer.totals;
                    const double all =
                        std::reduce(totals.begin(), totals.end(), advice.dealer.bust + advice.dealer.natural);
                    RC_ASSERT(std::abs(all - 1) < 1e-9);
                    RC_ASSERT(round.play(randomAction(round, random), shoe).has_value());
                }
            }
        }));
    }

    void aNaturalIsNeitherDoubledNorSurrendered() {
        // With so many tens, a double would be worth more than 3 to 2.
        const Advice advice = advise(situationFrom("casino surrender=late", "A,T", 6, "1,0,0,0,0,1,0,0,0,20"));
        QVERIFY(!advice.values[Action::Double] && !advice.values[Action::Surrender]);
        QCOMPARE(advice.values.best(), Action::Stand);
        QCOMPARE(advice.values.bestValue(), 1.5);
    }

    void aShoeThatCouldRunOutIsFlagged() {
        QVERIFY(!advise(situationFrom("casino", "2,3", 4, "0,2,2,2,0,0,0,0,0,0")).exact);
    }

    void impossibleHandsAreRefused() {
        const auto cause = [](const char* hand, int up, const char* shoe) {
            const auto refused = situationOf(Rules::casino(), valuesOf(cardsFrom(hand)), up, *parseComposition(shoe));
            return QString::fromStdString(refused ? "" : refused.error().message);
        };
        QVERIFY(cause("A,A,A,A", kAce, "4,4,4,4,4,4,4,4,4,16").contains("too many aces"));
        QVERIFY(cause("T,T,2", 5, "4,4,4,4,4,4,4,4,4,16").contains("bust"));
        QVERIFY(cause("T", 5, "4,4,4,4,4,4,4,4,4,16").contains("two cards"));
        QVERIFY(cause("T,T", kTen, "0,0,0,0,0,0,0,0,0,3").contains("empty"));
        QVERIFY(cause("T,T", kAce, "1,0,0,0,0,0,0,0,0,9").contains("blackjack"));
    }
};

RECKONER_TEST(AdviceTest)

} // namespace reckoner::blackjack

#include "advice_test.moc"

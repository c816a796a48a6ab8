#include "engines/blackjack/analysis/chart.h"
#include "engines/blackjack/simulation/playbook.h"
#include "engines/blackjack/simulation/simulation.h"
#include "engines/blackjack/simulation/value_shoe.h"
#include "tests/engines/blackjack/table.h"
#include "tests/support/test.h"

#include <cmath>

namespace reckoner::blackjack {

/// Keeps the cards and decisions of the simulator's round, in the form that Round takes them.
struct RecordingTable {
    ValueShoe& shoe;
    std::vector<Card> cards = {};
    std::vector<Action> actions = {};

    int draw() { return drawIf(true); }
    int drawIf(bool wanted) {
        const int value = shoe.drawIf(wanted);
        if (wanted) {
            cards.push_back({static_cast<Rank>(value)});
        }
        return value;
    }
    void note(Action action) { actions.push_back(action); }
};

class SimulationTest : public QObject {
    Q_OBJECT

    static SimulationSettings settingsFor(const char* rules, std::int64_t rounds, const char* spread = "") {
        return {rulesFrom(rules), rounds, 1, 2, parseBetSpread(spread).value()};
    }

private slots:
    void playsEveryRoundAsTheTableDoes() {
        Random random(4);
        std::size_t mostHands = 0;
        for (int trial = 0; trial < 16; ++trial) {
            const Rules rules = randomRules(random);
            const Playbook playbook(rules);
            ValueShoe shoe(rules, random);
            for (int played = 0; played < 20'000; ++played) {
                shoe.beginRound();
                RecordingTable table{shoe};
                const int win = playbook.playRound(table);
                if (rules.isCasino() && table.cards.front().value() == kAce) {
                    table.actions.insert(table.actions.begin(), Action::Decline);
                }
                const auto round = Round::replay(rules, kExactBet, 1000, table.cards, table.actions);
                if (!round || !round->finished() || round->net() != win || round->dealtCards() != table.cards) {
                    QFAIL((formatRules(rules) + ' ' + formatCards(table.cards) + ' ' + formatActions(table.actions))
                              .c_str());
                }
                mostHands = std::max(mostHands, round->hands().size());
            }
        }
        QCOMPARE(mostHands, std::size_t{kMaxSplitHands});
    }

    void agreesWithTheExactValue() {
        for (const char* rules : {"classroom", "classroom aces=soft odds=uniform", "single-deck penetration=0",
                                  "european surrender=late penetration=0"}) {
            const Estimate value = simulate(settingsFor(rules, 4'000'000))->value;
            QVERIFY2(std::abs(value.mean - computeChart(rulesFrom(rules)).roundValue) < 3.5 * value.standardError,
                     rules);
            QVERIFY(value.standardError > 0.00045 && value.standardError < 0.0006);
        }
    }

    void oneSeedGivesOneResultOnAnyNumberOfThreads() {
        SimulationSettings settings = settingsFor("casino", 300'007, "2:4");
        const SimulationResult two = simulate(settings).value();
        QCOMPARE(two.value.rounds, 300'007);
        for (const unsigned threads : {1U, 7U}) {
            settings.threads = threads;
            const SimulationResult other = simulate(settings).value();
            QVERIFY(std::ranges::equal(other.course, two.course, {}, &Estimate::mean, &Estimate::mean));
        }
        settings.seed = 2;
        QVERIFY(simulate(settings)->value.mean != two.value.mean);
    }

    void countingGainsAnEdge() {
        const SimulationResult result = simulate(settingsFor("double-deck", 5'000'000, "1:2,2:6,3:12")).value();
        QVERIFY(result.value.mean > 4 * result.value.standardError);
        QVERIFY(result.averageBet > 1.5);
        QVERIFY(riskOfRuin(result.value, 2000) < riskOfRuin(result.value, 200));
    }

    void ruinIsCertainWithoutAnEdge() {
        QCOMPARE(riskOfRuin({.mean = -0.001, .standardDeviation = 1}, 1e6), 1.0);
        // A coin that wins 51 times in 100 ruins a bankroll of 50 with chance (49/51)^50.
        QVERIFY(std::abs(riskOfRuin({.mean = 0.02, .standardDeviation = 1}, 50) - std::pow(49.0 / 51, 50)) < 1e-3);
    }

    void cancellingKeepsTheRoundsPlayed() {
        const std::stop_source stop;
        const auto result = simulate(settingsFor("classroom", kMaxRounds),
                                     {stop.get_token(), [&stop](double /*share*/) { stop.request_stop(); }});
        QVERIFY(result->value.rounds > 0 && result->value.rounds < 10'000'000);
    }

    void refusesWhatCannotBePlayed() {
        QVERIFY(!simulate(settingsFor("casino", 0)));
        QVERIFY(!simulate(settingsFor("casino", kMaxRounds + 1)));
        QVERIFY(!simulate(settingsFor("classroom", 10, "1:2")));
    }
};

RECKONER_TEST(SimulationTest)

} // namespace reckoner::blackjack

#include "simulation_test.moc"

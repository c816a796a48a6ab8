#include "engines/blackjack/analysis/full_analysis.h"
#include "engines/blackjack/counting/count_odds.h"
#include "engines/blackjack/counting/crossing.h"
#include "engines/blackjack/counting/removal.h"
#include "engines/blackjack/counting/strategy.h"
#include "engines/blackjack/play/hi_lo.h"
#include "engines/blackjack/report/chart_export.h"
#include "engines/blackjack/report/index_text.h"
#include "tests/engines/blackjack/table.h"
#include "tests/support/test.h"

#include <cmath>

namespace reckoner::blackjack {

class CountingTest : public QObject {
    Q_OBJECT

    Chart chart_;
    Indices indices_;

    /// From six decks, with so many fives gone; a negative number takes tens instead.
    static Situation afterFives(const char* hand, int up, int fives) {
        Composition shoe = Rules::casino().fullShoe();
        shoe[fives > 0 ? 5 : kTen] -= std::abs(fives);
        return situationOf(Rules::casino(), valuesOf(cardsFrom(hand)), up, shoe).value();
    }

    Action playOf(const Situation& situation, const Indices& indices) const {
        return bookPlay(chart_, indices, situation, advise(situation).values, hiLoCount(situation.unseen).trueCount());
    }

private slots:
    void initTestCase() {
        chart_ = computeChart(Rules::casino());
        indices_ = computeIndices(chart_, 2);
    }

    void aShoeAtATrueCountHasThatCountAndItsSize() {
        const CardMix cards = atTrueCount(afterFives("T,6", 9, 7).unseen, -3.5);
        double running = 0;
        for (int value = kAce; value <= kTen; ++value) {
            running -= hiLoTag(value) * cards[value];
        }
        QCOMPARE(cards.size(), 302.0);
        QCOMPARE(running * kDeckSize / cards.size(), -3.5);
    }

    // Don Schlesinger's Illustrious 18, for six decks, as commonly quoted.
    void theIndicesAreThosePublished() {
        const std::vector<std::pair<std::string, int>> published{
            {"Insurance", 3}, {"16 v 10", 0}, {"15 v 10", 4}, {"10,10 v 5", 5}, {"10,10 v 6", 4}, {"10 v 10", 4},
            {"12 v 3", 2},    {"12 v 2", 3},  {"11 v A", 1},  {"9 v 2", 1},     {"10 v A", 4},    {"9 v 7", 3},
            {"16 v 9", 5},    {"13 v 2", -1}, {"12 v 4", 0},  {"12 v 5", -2},   {"12 v 6", -1},   {"13 v 3", -2}};
        for (const auto& [hand, index] : published) {
            const auto found = std::ranges::find(indices_.plays, hand, indexHand);
            QVERIFY2(found != indices_.plays.end() && std::abs(found->crossing - index) < 0.75, hand.c_str());
            QVERIFY2(!found->below && found - indices_.plays.begin() < 30, hand.c_str());
        }
        QCOMPARE(indexRule(indices_.plays[0]), std::string("Insure at +3 or more, else decline"));
        QCOMPARE(indexHand(indices_.plays[1]), std::string("16 v 10"));
    }

    void anIndexIsWhereTwoPlaysDrawLevel() {
        const Situation twelve = afterFives("T,2", 3, 0);
        const double index = indexOf(twelve, Action::Stand)->value();
        const auto values = HandAnalysis(twelve).values(DealerOdds(twelve.rules, 3), atTrueCount(twelve.unseen, index));
        QVERIFY(std::abs(*values[Action::Stand] - *values[Action::Hit]) < 1e-5);
    }

    void theBookDepartsFromTheChartOnlyByAnIndex() {
        QCOMPARE(playOf(afterFives("T,2", 3, 20), {}), Action::Hit);
        QCOMPARE(playOf(afterFives("T,2", 3, 20), indices_), Action::Stand);
        QCOMPARE(playOf(afterFives("T,2", 3, 5), indices_), Action::Hit);
        QCOMPARE(playOf(afterFives("T,3", 2, -20), indices_), Action::Hit);
        QCOMPARE(playOf(afterFives("4,4,8", kTen, 0), {}), Action::Hit);
        QCOMPARE(playOf(afterFives("A,3,4", 4, 0), {}), Action::Stand);
        Situation offer = afterFives("T,9", kAce, 22);
        offer.insuranceOffered = true;
        QCOMPARE(playOf(offer, indices_), Action::Insure);
        QCOMPARE(playOf(offer, {}), Action::Decline);
    }

    void anEffectOfRemovalIsTheChangeInTheEdge() {
        const Rules rules = rulesFrom("single-deck split-hands=2");
        const RemovalEffects effects = removalEffects(rules, 2);
        QCOMPARE(std::ranges::max_element(effects) - effects.begin(), 5 - kAce);
        QCOMPARE(effects[0], roundValueOf(rules, *parseComposition("3,4,4,4,4,4,4,4,4,16"))->value -
                                 computeChart(rules).roundValue);
    }

    // From a separate program for an endless shoe, which so many cards come close to.
    void aCharlieCountsAfterASplitToo() {
        const Composition shoe = parseComposition("2500,2500,2500,2500,2500,2500,2500,2500,2500,10000").value();
        QVERIFY(std::abs(roundValueOf(rulesFrom("casino charlie=5"), shoe)->value - 0.0106595) < 1e-5);
    }

    // A separate simulation of 10^9 rounds gave 0.010916 ± 0.000036. The gain often quoted, 1.46%, would give 0.0103.
    void fiveCardCharlieWithEightDecks() {
        QVERIFY(std::abs(computeChart(rulesFrom("casino decks=8 charlie=5")).roundValue - 0.0109127) < 1e-7);
    }

    void aShoeMayLackSomeValues() {
        QCOMPARE(roundValueOf(Rules::casino(), *parseComposition("0,0,0,0,0,0,0,0,0,40"))->value + 1, 1.0);
        // The dealer busts with three eights, so a split wins four hands.
        QCOMPARE(roundValueOf(Rules::casino(), *parseComposition("0,0,0,0,0,0,0,40,0,0"))->value, 4.0);
    }

    void thePrintedChartShowsTheIndices() {
        const std::string page = chartSvg(chart_, indices_);
        QVERIFY(page.find("S≥0") != std::string::npos && page.find("Insure at +3") != std::string::npos);
        QVERIFY(chartCsv(chart_, indices_).find(",from,0\n") != std::string::npos);
    }

    void aCellThatSurrendersShowsTheIndexForThat() {
        const ChartKey sixteen{HandKind::Hard, 16, kTen};
        const Chart chart = computeChart(rulesFrom("las-vegas"));
        QCOMPARE(leadingIndex(computeIndices(chart), *chart.find(sixteen))->play, Action::Surrender);
        QCOMPARE(leadingIndex(indices_, *chart_.find(sixteen))->play, Action::Stand);
    }

    void cancelledWorkGivesNothing() {
        const std::stop_source stop;
        stop.request_stop();
        QVERIFY(computeChart(Rules::casino(), {stop.get_token()}).cells.empty());
        QVERIFY(computeIndices(chart_, 1, {stop.get_token()}).plays.empty());
    }
};

RECKONER_TEST(CountingTest)

} // namespace reckoner::blackjack

#include "counting_test.moc"

#include "models/blackjack/blackjack_trainer.h"
#include "models/blackjack/table_wording.h"
#include "tests/models/blackjack/seating.h"
#include "tests/support/test.h"

namespace reckoner::test {

class BlackjackTrainerTest : public QObject {
    Q_OBJECT

    using Action = blackjack::Action;
    using Rules = blackjack::Rules;

    static void standOut(models::BlackjackModel& table) {
        while (table.play(Action::Decline) || table.play(Action::Stand)) {
        }
    }

    static void playToAQuestion(models::BlackjackModel& table, const models::BlackjackTrainer& trainer) {
        for (int round = 0; round < models::BlackjackTrainer::kRoundsPerQuestion; ++round) {
            QVERIFY(trainer.question().isEmpty() && table.deal());
            standOut(table);
        }
    }

private slots:
    void aMistakeIsPricedInMoney() {
        storage::Store store;
        seatPlayer(store, Rules::classroom(), 100, "6,T,Q,5");
        models::BlackjackModel table(store);
        models::BlackjackTrainer trainer(store, table);
        QVERIFY(table.deal());
        // With an ace at 11 every card busts 20, so hitting is worth exactly one bet lost.
        const double stand = *table.adviser().adviceNow().values[Action::Stand];
        QVERIFY(table.play(Action::Hit));
        QCOMPARE(models::TableWording::judgement(*trainer.decisionToMention(), 500),
                 QString("Stand was best with hard 20 against 6. Hit costs $%1 on average.")
                     .arg(5 * (stand + 1), 0, 'f', 2));
        trainer.setOptions({.pointOutMistakes = false});
        QVERIFY(!trainer.decisionToMention());
    }

    void aMistakeThatFollowsTheChartSaysSo() {
        storage::Store store;
        // Every card left busts 16, and the dealer busts too when the hole card is the 8.
        seatPlayer(store, Rules::casino(), 100, "7,T,6,8, T,T,T,T,T,T");
        {
            models::BlackjackModel table(store);
            QVERIFY(table.deal() && table.play(Action::Hit));
        }
        const models::BlackjackModel reopened(store);
        const QString said = models::TableWording::judgement(reopened.state().decisions.at(0), 1000);
        QVERIFY2(said.startsWith("You followed the chart with hard 16 against 7, but for these cards Stand was best."),
                 qPrintable(said));
    }

    void aRequestForAdviceLastsOneDecision() {
        storage::Store store;
        seatPlayer(store, Rules::classroom(), 100, "6,2,3,4");
        models::BlackjackModel table(store);
        models::BlackjackTrainer trainer(store, table);
        QVERIFY(table.deal() && !trainer.showsAdvice());
        trainer.requestAdvice();
        QVERIFY(trainer.showsAdvice());
        QVERIFY(table.play(Action::Hit) && !trainer.showsAdvice());
        QVERIFY(!trainer.decisionToMention());
        trainer.setOptions({.alwaysAdvise = true});
        QVERIFY(models::BlackjackTrainer(store, table).showsAdvice());
    }

    void aDrillDealsOnlyItsHandsAndMovesNoMoney() {
        using blackjack::HandKind;
        storage::Store store;
        Rules rules = Rules::casino();
        rules.decks = 1;
        seatPlayer(store, rules, 1, "2");
        models::BlackjackModel table(store);
        QVERIFY(table.shuffle("1"));
        for (const auto& [drill, kind] :
             {std::pair(models::Drill::Hard, HandKind::Hard), std::pair(models::Drill::Soft, HandKind::Soft),
              std::pair(models::Drill::Pairs, HandKind::Pair)}) {
            table.setDrill(drill);
            for (int round = 0; round < 30; ++round) {
                QVERIFY(table.deal());
                const blackjack::Hand& hand = table.state().round->activeHand();
                QCOMPARE(hand.cards[0].value() == hand.cards[1].value(), kind == HandKind::Pair);
                QVERIFY(kind == HandKind::Pair || hand.total.soft == (kind == HandKind::Soft));
                standOut(table);
            }
        }
        const storage::HistoryTotals totals = table.ledger().history().totals();
        QCOMPARE(table.state().bankroll, 100);
        QCOMPARE(totals.drills, 90);
        QCOMPARE(totals.rounds, 0);
        QVERIFY(totals.mistakes > 0 && totals.mistakeCost == 0);
    }

    void theMissedDrillDealsWhatWasMissed() {
        storage::Store store;
        seatPlayer(store, Rules::classroom(), 100, "9,4,5,T");
        models::BlackjackModel table(store);
        QVERIFY(!table.offers(models::Drill::Missed) && !table.offers(models::Drill::Pairs));
        QVERIFY(table.deal() && table.play(Action::Stand) && table.shuffle("1"));
        table.setDrill(models::Drill::Missed);
        for (int round = 0; round < 5; ++round) {
            QVERIFY(table.deal());
            QCOMPARE(blackjack::describe(*blackjack::chartKeyOf(*table.state().round)),
                     std::string("hard 9 against 9"));
            standOut(table);
        }
        table.clearHistory();
        QCOMPARE(table.state().drill, models::Drill::None);
    }

    void theQuizAsksForTheRunningAndThenTheTrueCount() {
        storage::Store store;
        seatPlayer(store, Rules::casino(), 1000, "2");
        models::BlackjackModel table(store);
        models::BlackjackTrainer trainer(store, table);
        QVERIFY(table.shuffle("2"));
        trainer.setOptions({.count = models::CountMode::Quiz});

        playToAQuestion(table, trainer);
        QVERIFY(trainer.question().contains("running count"));
        QVERIFY(!trainer.answer("many") && !trainer.question().isEmpty());
        QVERIFY(trainer.answer(QString::number(table.count().running + 1)));
        QVERIFY(!trainer.mark()->right);

        playToAQuestion(table, trainer);
        QVERIFY(trainer.question().contains("true count"));
        QVERIFY(trainer.answer(QString::number(std::floor(table.count().trueCount()))));
        QVERIFY(trainer.mark()->right && trainer.mark()->text.contains("1 of 2"));
    }
};

RECKONER_TEST(BlackjackTrainerTest)

} // namespace reckoner::test

#include "blackjack_trainer_test.moc"

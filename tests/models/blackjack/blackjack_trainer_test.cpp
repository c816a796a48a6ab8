#include "engines/blackjack/report/chart_table.h"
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
        const double stand = *advisedValues(table)[Action::Stand];
        QVERIFY(table.play(Action::Hit) && isMarked(table));
        QCOMPARE(models::TableWording::judgement(*trainer.decisionToMention(), 500),
                 QString("The chart says Stand with hard 20 against 6. Hit costs $%1 on average.")
                     .arg(5 * (stand + 1), 0, 'f', 2));
        trainer.setOptions({.pointOutMistakes = false});
        QVERIFY(!trainer.decisionToMention());
    }

    void againstTheExactCardsFollowingTheChartCanBeAMistake() {
        storage::Store store;
        // Every card left busts 16, and the dealer busts too when the hole card is the 8.
        seatPlayer(store, Rules::casino(), 100, "7,T,6,8, T,T,T,T,T,T");
        {
            models::BlackjackModel table(store);
            table.setStandard(models::Standard::Exact);
            QVERIFY(table.deal() && table.play(Action::Hit) && isMarked(table));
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

    void againstTheChartTheExactPlayIsOnlyANote() {
        for (const auto& [action, note] :
             {std::pair(Action::Hit, "Right. Just for these cards, Stand was better"),
              std::pair(Action::Stand, "The chart says Hit with hard 16 against 7. For")}) {
            storage::Store store;
            seatPlayer(store, Rules::casino(), 100, "7,T,6,8, T,T,T,T,T,T");
            models::BlackjackModel table(store);
            const models::BlackjackTrainer trainer(store, table);
            QVERIFY(table.deal() && table.play(action) && isMarked(table));
            QCOMPARE(table.ledger().history().totals().mistakes, 0);
            QVERIFY(models::TableWording::judgement(trainer.decisionToMention().value(), 1000).startsWith(note));
        }
    }

    void withIndicesTheCountDecides() {
        storage::Store store;
        seatPlayer(store, Rules::casino(), 100, "3,T,2,T, T,T,T,T,T,T,T,T");
        models::BlackjackModel table(store);
        table.setStandard(models::Standard::Indices);
        QVERIFY(table.deal() && table.play(Action::Hit) && isMarked(table));
        QCOMPARE(models::TableWording::mistake(table.state().recentMistakes.at(0)),
                 "Hard 12 against 3: Stand, not Hit");
        QCOMPARE(table.ledger().history().accuracy().value(0).standard, "indices");
    }

    void aShoePlayedByThePrintedChartHasNoMistake() {
        const Rules rules = blackjack::presets()[2].rules;
        const blackjack::Chart chart = computeChart(rules);
        storage::Store store;
        seatPlayer(store, rules, 10'000, "2");
        models::BlackjackModel table(store);
        QVERIFY(table.shuffle("5"));
        for (int round = 0; round < 200; ++round) {
            QVERIFY(table.deal());
            while (table.inRound()) {
                const auto cell = chartKeyOf(*table.state().round);
                const QString code = QString::fromStdString(cell ? cellCode(*chart.find(*cell)) : "Nh").toUpper();
                QVERIFY(std::ranges::any_of(code, [&table](QChar letter) {
                    return table.play(blackjack::kActions.at(QString("SHDPRN").indexOf(letter))).has_value();
                }));
            }
        }
        QVERIFY(isMarked(table) && table.ledger().history().totals().decisions > 200);
        QCOMPARE(table.ledger().history().totals().mistakes, 0);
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
        QVERIFY2(trainer.mark()->reason.startsWith("You are 1 too high"), qPrintable(trainer.mark()->reason));
        QCOMPARE(trainer.mark()->reason.count("→"), models::BlackjackTrainer::kRoundsPerQuestion);

        playToAQuestion(table, trainer);
        QVERIFY(trainer.question().contains("true count"));
        QVERIFY(trainer.answer(QString::number(std::floor(table.count().trueCount()))));
        QVERIFY(trainer.mark()->right);
        QCOMPARE(trainer.record().scores["quiz"].text(), "1 of 2 right");
    }
};

RECKONER_TEST(BlackjackTrainerTest)

} // namespace reckoner::test

#include "blackjack_trainer_test.moc"

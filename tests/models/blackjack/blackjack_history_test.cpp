#include "models/blackjack/blackjack_model.h"
#include "models/blackjack/history/history_export.h"
#include "models/blackjack/history/play_statistics.h"
#include "tests/models/blackjack/seating.h"
#include "tests/support/test.h"

#include <QSignalSpy>
#include <QTemporaryDir>

namespace reckoner::test {

class BlackjackHistoryTest : public QObject {
    Q_OBJECT

    using Action = blackjack::Action;
    using Rules = blackjack::Rules;

    static void addRounds(storage::Store& store, int rounds) {
        storage::BlackjackHistory history(store);
        storage::RoundRecord record;
        record.rules = "classroom";
        record.cards = "TS,TH,9D,8C";
        record.actions = "stand";
        record.bet = record.net = 500;
        for (int round = 1; round <= rounds; ++round) {
            record.bankroll = round == 77 ? 1 : 10'000 + 500 * round;
            history.add(record);
        }
    }

private slots:
    void afterEveryMoveTheStoreHoldsTheSameTableAndEveryCent() {
        storage::Store store;
        Rules rules = Rules::casino();
        rules.decks = 1;
        rules.penetration = 1;
        rules.surrender = blackjack::Surrender::Late;
        seatPlayer(store, rules, 100'000, "2");
        models::BlackjackModel table(store);
        QVERIFY(table.shuffle("11"));
        Random random(5);
        int finished = 0;
        while (finished < 120) {
            const Action action = blackjack::kActions.at(random.below(blackjack::kActions.size()));
            if (table.inRound() ? table.play(action) : table.deal()) {
                finished += table.inRound() ? 0 : 1;
                const models::TableState stored = models::TableState::fromJson(store.load(models::kTableDocument));
                QCOMPARE(stored.toJson(), table.state().toJson());
                const storage::HistoryTotals totals = table.ledger().history().totals();
                QCOMPARE(totals.rounds, finished);
                QCOMPARE(stored.bankroll, 10'000'000 + totals.net);
            }
        }
    }

    void aSplitInProgressGoesOnAfterReopening() {
        const QTemporaryDir folder;
        {
            storage::Store store(folder.filePath("store"));
            seatPlayer(store, Rules::casino(), 100, "6,8,8,T,T,9,T");
            models::BlackjackModel table(store);
            QVERIFY(table.deal() && table.play(Action::Split) && table.play(Action::Stand) && isMarked(table));
        }
        storage::Store store(folder.filePath("store"));
        models::BlackjackModel table(store);
        QCOMPARE(table.state().round->activeIndex(), 1);
        QVERIFY(table.play(Action::Stand) && isMarked(table));
        QCOMPARE(table.state().bankroll, 12'000);
        QCOMPARE(table.ledger().history().totals().decisions, 3);
    }

    void aRoundThatCannotBeWrittenGoesOutWithTheNextChange() {
        storage::Store store;
        seatPlayer(store, Rules::classroom(), 100, "T,T,T,8,T,5,5");
        models::BlackjackModel table(store);
        QVERIFY(table.deal());
        store.run("CREATE TRIGGER full BEFORE INSERT ON documents BEGIN SELECT raise(ABORT, 'disk full'); END");
        QVERIFY(table.play(Action::Stand));
        QCOMPARE(table.ledger().history().totals().rounds, 0);
        QCOMPARE(models::TableState::fromJson(store.load(models::kTableDocument)).bankroll, 10'000);

        store.run("DROP TRIGGER full");
        QVERIFY(table.deal());
        QCOMPARE(table.ledger().history().totals().rounds, 1);
        QCOMPARE(models::TableState::fromJson(store.load(models::kTableDocument)).bankroll, 10'500);
    }

    void aDamagedFieldNeverCostsTheBankroll() {
        storage::Store store;
        seatPlayer(store, Rules::casino(), 100, "6,8,8,T,2,9,T");
        QJsonObject sound;
        {
            models::BlackjackModel table(store);
            QVERIFY(table.deal() && table.play(Action::Split));
            sound = table.state().toJson();
        }
        QList<QJsonObject> damaged;
        const QJsonObject round = sound["round"].toObject();
        const auto with = [](QJsonObject object, const QString& key, const QJsonValue& value) {
            object[key] = value;
            return object;
        };
        for (const QJsonValue& junk : {QJsonValue(), QJsonValue("junk"), QJsonValue(-1), QJsonValue(1e18)}) {
            for (const char* key : {"rules", "drill", "bet", "shoe", "round"}) {
                damaged << with(sound, key, junk);
            }
            for (const QString& key : round.keys()) {
                damaged << with(sound, "round", with(round, key, junk));
            }
        }
        for (const QJsonObject& document : std::as_const(damaged)) {
            store.save(models::kTableDocument, document);
            const models::BlackjackModel table(store);
            QCOMPARE(table.state().bankroll, 10'000);
            QVERIFY(!table.inRound() || table.state().round->staked() <= 10'000);
        }
    }

    void theResultIsLuckPlusMistakesPlusTheEdge() {
        storage::Store store;
        seatPlayer(store, Rules::classroom(), 100, "T,2,3,T,6,T,T,T,T");
        models::BlackjackModel table(store);
        QVERIFY(table.deal());
        const double cost = advisedValues(table).cost(Action::Stand);
        QVERIFY(table.play(Action::Stand) && table.deal() && table.play(Action::Stand) && isMarked(table));

        const auto statistics =
            models::PlayStatistics::of(table.ledger(), blackjack::Game::Classroom, models::Standard::Chart);
        QCOMPARE(statistics.totals.net, 0);
        QCOMPARE(statistics.mistakes, -std::llround(500 * cost));
        QCOMPARE(statistics.houseEdge, std::llround(1'000 * blackjack::computeChart({}).roundValue));
        QVERIFY(statistics.mistakes < 0);
        QCOMPARE(statistics.luck, -statistics.mistakes - statistics.houseEdge);
        QCOMPARE(statistics.worstCells.size(), 1U);
        QCOMPARE(blackjack::describe(statistics.worstCells[0].first), std::string("hard 5 against 10"));
        QVERIFY(table.ledger().scores(blackjack::Game::Casino, models::Standard::Chart).empty());

        table.clearHistory();
        QVERIFY(models::PlayStatistics::of(table.ledger(), blackjack::Game::Classroom, models::Standard::Chart)
                    .bankroll.isEmpty());
    }

    void aRoundIsSavedAtOnceAndItsMarksFollow() {
        storage::Store store;
        seatPlayer(store, Rules::classroom(), 100, "6,T,Q,5, 9,2,3");
        models::BlackjackModel table(store);
        QVERIFY(table.deal() && table.play(Action::Hit) && table.deal());
        QCOMPARE(table.ledger().history().totals().net, -500);
        QCOMPARE(table.ledger().history().totals().decisions, 0);
        QVERIFY(isMarked(table));
        QCOMPARE(table.ledger().history().totals().mistakes, 1);
        QVERIFY(table.state().decisions.empty());
        QCOMPARE(table.state().recentMistakes.size(), 1U);
    }

    void aRoundWithNoHoleCardReopensAndIsListedForReplay() {
        storage::Store store;
        Rules rules = Rules::casino();
        rules.peek = false;
        seatPlayer(store, rules, 100, "9S,TS,2S,7S,3S,6S");
        {
            models::BlackjackModel table(store);
            QVERIFY(table.deal() && table.play(Action::Hit));
        }
        models::BlackjackModel table(store);
        QVERIFY(table.play(Action::Stand));
        QCOMPARE(table.ledger().history().roundsAfter(0, 1).value(0).cards, "9S,TS,2S,3S,7S,6S");

        // Version 1.0 dealt a hole card at such a table too.
        const QJsonObject round{
            {"rules", "european"}, {"bet", 100}, {"cash", 500}, {"cards", "9S,TS,2S,3S,7S"}, {"actions", "hit"}};
        const auto old =
            models::TableState::fromJson({{"bankroll", 500}, {"shoe", "script 0 0 0 0 0 6S"}, {"round", round}});
        QCOMPARE(old.round.value().activeHand().total.points, 19);
    }

    void aRoundWithNoDecisionIsListedUnderTheStandardChosen() {
        storage::Store store;
        seatPlayer(store, blackjack::Rules::casino(), 100, "9,A,K,7");
        models::BlackjackModel table(store);
        QVERIFY(table.deal() && isMarked(table));
        QCOMPARE(table.ledger().history().roundsAfter(0, 1).value(0).standard, "chart");
    }

    // Version 1.0 wrote no standard, and dealt a hole card at every casino table.
    void anOlderRoundWithNoPeekKeepsItsHoleCard() {
        storage::Store store;
        blackjack::Rules rules = blackjack::Rules::casino();
        rules.peek = false;
        seatPlayer(store, rules, 100, "2,3");
        QJsonObject stored = store.load(models::kTableDocument);
        stored.remove("standard");
        stored["round"] = QJsonObject{
            {"rules", stored["rules"]}, {"bet", 1000}, {"cash", 10'000}, {"cards", "9S,TS,9H,8D"}, {"actions", ""}};
        store.save(models::kTableDocument, stored);
        models::BlackjackModel table(store);
        QVERIFY(table.play(blackjack::Action::Stand));
        QCOMPARE(table.state().round->dealerTotal().points, 17);
        QCOMPARE(table.state().bankroll, 11'000);
    }

    void aBuyInIsToldFromAWin() {
        storage::Store store;
        seatPlayer(store, Rules::classroom(), 5, "T,T,8,T, T,T,T,8");
        models::BlackjackModel table(store);
        QVERIFY(table.deal() && table.play(Action::Stand) && table.buyIn("50") && table.play(Action::Stand));
        const QList<storage::BankrollSpan> spans = table.ledger().history().bankroll(10);
        QCOMPARE(spans[1].boughtIn, 0);
        QCOMPARE(spans[2].boughtIn, 5'000);
    }

    void aLongGraphIsThinnedButKeepsItsExtremes() {
        storage::Store store;
        addRounds(store, 1'003);
        const QList<storage::BankrollSpan> spans = storage::BlackjackHistory(store).bankroll(50);
        QVERIFY(spans.size() <= 51);
        QCOMPARE(spans.first().last, 10'000);
        QCOMPARE(spans.last().rounds, 1'003);
        QCOMPARE(spans.last().last, 511'500);
        QCOMPARE(std::ranges::min(spans, {}, &storage::BankrollSpan::lowest).lowest, 1);
    }

    void theExportHasALineForEachRound() {
        const QTemporaryDir folder;
        storage::Store store;
        addRounds(store, 1'200);
        seatPlayer(store, Rules::casino(), 100, "6S,8S,8H,TS,TH,9D,KC");
        models::BlackjackModel table(store);
        QVERIFY(table.deal() && table.play(Action::Split) && table.play(Action::Stand) && table.play(Action::Stand));

        models::HistoryExport exporter(table.ledger().history());
        QSignalSpy finished(&exporter, &models::HistoryExport::finished);
        exporter.start(folder.filePath("history.csv"));
        QVERIFY(finished.wait());
        QFile file(folder.filePath("history.csv"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QByteArrayList lines = file.readAll().trimmed().split('\n');
        QCOMPARE(lines.size(), 1'202);
        QVERIFY(lines[1].startsWith("1,1970-01-01T00:00:00Z,classroom,no,5.00,"));
        QVERIFY2(lines.last().contains(",no,10.00,\"6S,TS,KC\",\"8S,TH | 8H,9D\",\"split,stand,stand\",20.00,120.00,"),
                 lines.last());
    }

    void aFailedSaveIsMadeUpOnceAnotherSucceeds() {
        const QTemporaryDir folder;
        storage::Store store(folder.filePath("store.sqlite"));
        models::BlackjackModel model(store);
        store.run("PRAGMA query_only = ON");
        QVERIFY(model.buyIn("85"));
        QCoreApplication::processEvents();
        QVERIFY(store.load("blackjack.table").isEmpty());

        store.run("PRAGMA query_only = OFF");
        QVERIFY(store.save("other", {}));
        QTRY_COMPARE(store.load("blackjack.table")["bankroll"].toInteger(), model.state().bankroll);
    }

    void aCancelledOrFailedExportLeavesNoFile() {
        const QTemporaryDir folder;
        storage::Store store;
        addRounds(store, 1'200);
        const storage::BlackjackHistory history(store);
        models::HistoryExport exporter(history);
        exporter.start(folder.filePath("history.csv"));
        connect(&exporter, &models::HistoryExport::progressed, &exporter, &models::HistoryExport::cancel);
        QTRY_VERIFY(!exporter.isRunning());
        QVERIFY(QDir(folder.path()).isEmpty());

        QSignalSpy failed(&exporter, &models::HistoryExport::failed);
        exporter.start(folder.filePath("missing/history.csv"));
        QVERIFY(failed.value(0).value(0).toString().contains("missing/history.csv"));
    }
};

RECKONER_TEST(BlackjackHistoryTest)

} // namespace reckoner::test

#include "blackjack_history_test.moc"

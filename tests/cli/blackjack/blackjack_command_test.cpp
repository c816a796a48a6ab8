#include "tests/support/reckon_process.h"
#include "tests/support/test.h"

#include <QJsonArray>

namespace reckoner::cli {

class BlackjackCommandTest : public QObject {
    Q_OBJECT

    static test::Run run(const QString& arguments, const QByteArray& input = {}) {
        return test::reckon(("blackjack " + arguments).split(' ', Qt::SkipEmptyParts), input);
    }

    static QJsonObject answer(const QString& arguments) { return run(arguments + " --json").json().value(0); }

private slots:
    void theTextGameReadsAnyReasonableTyping() {
        const QString expected = "How much money are you bringing: Dealer has 9\nPlayer has 5\nHIT or STAND: "
                                 "Player has 16\nHIT or STAND: Dealer has 19\nDealer wins! ($15 total)\n";
        for (const char* input : {"20\nHIT\nSTAND\n", "\xEF\xBB\xBF\r\n$20.00\r\n h \r\n\r\nStand"}) {
            const test::Run game = run("--cards 9,2,3,A,K", input);
            QCOMPARE(game.output, expected);
            QCOMPARE(game.status, 0);
        }
    }

    void anotherAnswerGetsAHintAndThePromptAgain() {
        const test::Run game = run("--cards T,T,T,T", "5\nmaybe\ns\n");
        QVERIFY(game.output.endsWith("HIT or STAND: HIT or STAND: Dealer has 20\nTie! ($5 total)\n"));
        QVERIFY(game.errors.contains("maybe"));
    }

    void theGameEndsWithTheMoneyOrTheInput() {
        QVERIFY(run("--cards 5,A,A", "9\n").output.endsWith("($4 total)\nNot enough money for a $5 bet.\n"));
        const test::Run cutShort = run("--aces soft --cards 5,A,A", "9\n");
        QVERIFY(cutShort.output.endsWith("Player has 12\nHIT or STAND: "));
        QCOMPARE(cutShort.status, 0);
    }

    void aSeedRepeatsAGame() {
        const QByteArray input = "500\n" + QByteArray("s\n").repeated(20);
        QCOMPARE(run("--seed 7", input).output, run("--seed 7", input).output);
        QVERIFY(run("--seed 7", input).output != run("--seed 8", input).output);
    }

    void evHasAFieldForEachAllowedAction() {
        const QJsonObject pair = answer("ev --rules casino --surrender late --hand 8,8 --up T");
        QCOMPARE(pair["best"].toString(), "split");
        QCOMPARE(pair["surrender"].toDouble(), -0.5);
        const QJsonObject three = answer("ev --rules casino --surrender late --hand 8,4,4 --up T");
        QVERIFY(three.contains("hit") && !three.contains("double") && !three.contains("surrender"));
        QCOMPARE(answer("ev --rules casino --hand A,K --up T")["stand"].toDouble(), 1.5);
    }

    void sixToFiveCostsThreeTenthsOfEachUnmatchedNatural() {
        const double natural = 2 * (4.0 / 52) * (16.0 / 51) * (1 - 2 * (3.0 / 50) * (15.0 / 49));
        const double cost = answer("edge --rules single-deck")["ev"].toDouble() -
                            answer("edge --rules single-deck --blackjack-pays 6:5")["ev"].toDouble();
        QVERIFY(qAbs(cost - 0.3 * natural) < 1e-12);
    }

    void chartSimulateAndReplayAnswer() {
        QCOMPARE(run("chart --rules casino --json").json().size(), 340);
        QVERIFY(run("chart --format svg").output.startsWith("<svg"));
        const QString simulation = "simulate --rules casino --rounds 50000 --seed 3 --spread 2:8 --threads ";
        QCOMPARE(answer(simulation + "1")["rounds"].toInt(), 50'000);
        QCOMPARE(answer(simulation + "1"), answer(simulation + "3"));
        const QJsonObject round = answer("replay --rules casino --bet 7.50 --cards 9,A,A,T,T,K --actions split");
        QCOMPARE(round["net_cents"].toInt(), 1500);
        QCOMPARE(round["hands"].toArray().size(), 2);
    }

    void theCountersCommandsAnswer() {
        QVERIFY(qAbs(answer("index --rules casino --play insure")["index"].toDouble() - 3.0) < 0.05);
        QVERIFY(answer("index --rules casino --hand T,T --up 6 --play hit")["index"].isNull());
        QCOMPARE(run("removal --rules single-deck --json").json().last()["card"].toString(), "T");
        QCOMPARE(run("chart --rules casino --indices --json").json().last()["kind"].toString(), "insurance");
        QVERIFY(answer("edge --rules double-deck --shoe 5,7,4,6,5,3,7,6,4,25")["ev"].toDouble() > 0.01);
        const QJsonObject plan = answer("bets --rules casino --bankroll 20000 --min 25 --max 100");
        QCOMPARE(plan["by_true_count"].toArray().last().toObject()["bet_cents"].toInt(), 10'000);
        QCOMPARE(run("simulate --rules casino --rounds 10 --indices --spread " + plan["spread"].toString()).status, 0);
    }

    void eachLimitItselfIsAllowed() {
        const QJsonObject simulation = answer("simulate --rules casino --decks 8 --penetration 1 --rounds 1 "
                                              "--bankroll 10000000 --threads 256 --seed 18446744073709551615");
        QCOMPARE(simulation["bankroll"].toInt(), 10'000'000);
        const QString fullest = QStringList(10, "10000").join(',');
        QVERIFY(answer("ev --rules casino --hand 2,2 --up 5 --shoe " + fullest)["exact"].toBool());
        const QString natural = "replay --rules casino --cards 9,A,K,7 --cash 1000000000000 --bet ";
        QCOMPARE(answer(natural + "1000000000000")["net_cents"].toInteger(), 150'000'000'000'000);
        QCOMPARE(answer(natural + "0.01")["net_cents"].toInt(), 1);
        QVERIFY(run("--cards 5,5,5", QByteArray("5").rightJustified(4096, ' ')).output.contains("Player has 10"));
    }

    void badInputNamesItsCause_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QByteArray>("input");
        const auto row = [](const char* cause, const char* arguments, const char* input = "") {
            QTest::newRow(cause) << arguments << QByteArray(input);
        };
        row("line 2", "", "\nlots\n");
        row("negative", "", "-5\n");
        row("card 2", "--cards 5,1");
        row("cards ran out", "--cards 5,5", "10\n");
        row("classroom rules only", "--rules casino");
        row("--seed", "--seed -1");
        row("--seed: ", "--seed 18446744073709551616");
        row("--aces is before edge", "--aces soft edge");
        row("--rules is before ev; options go after it", "--rules casino ev --hand T,6 --up T");
        row("--odds", "edge ++ --odds uniform");
        row("--split-hands", "edge --rules casino --split-hands 5");
        row("10,000", "ev --hand T,5 --up 5 --shoe 9,9,9,9,9,9,9,9,9,10001");
        row("$1,000,000,000,000", "replay --cash 1000000000000.01 --cards 5,5,5");
        row("a bet is from $0.01", "replay --bet 0 --cards 5,5,5");
        row("--threads", "simulate --rounds 1 --threads 257");
        QTest::newRow("4,096 bytes") << "" << QByteArray("5").rightJustified(4097, ' ');
        row("casino rules", "edge --decks 2");
        row("no count; add --rules casino", "removal");
        row("no count to play indices", "simulate --rounds 1 --indices");
        row("do not let this hand split", "index --rules casino --hand T,6 --up T --play split");
        row("only against an ace", "index --rules casino --up T --play insure");
        row("--hand and --up are needed", "index --rules casino --play stand");
        row("could run out", "edge --rules casino --shoe 1,1,1,1,1,0,0,0,0,1");
        row("below its minimum", "bets --rules casino --min 50 --max 25");
        row("already won", "ev --rules casino --charlie 5 --hand 2,2,2,2,2,2 --up 5");
        row("--decks", "edge --rules casino --decks 9");
        row("too many aces", "ev --rules casino --decks 1 --hand A,A,A,A --up A");
        row("bust", "ev --hand T,T,5 --up 5");
        row("one card", "ev --hand T,5 --up 5,6");
        row("10 counts", "ev --hand T,5 --up 5 --shoe 1,2,3");
        row("--rounds", "simulate --rounds 100000000001");
        row("--bankroll", "simulate --rounds 1 --bankroll 10000001");
        row("--penetration", "simulate --rules casino --rounds 1 --penetration 75");
        row("above the bankroll", "replay --cash 5 --bet 10 --cards 5,5,5");
        row("actions ran out", "replay --cards 5,5,5");
        row("too many eights", "replay --rules single-deck --cards 8,8,8,8,8 --actions hit");
    }

    void badInputNamesItsCause() {
        QFETCH(QString, arguments);
        QFETCH(QByteArray, input);
        const test::Run refused = run(arguments, input);
        QCOMPARE(refused.status, 2);
        QVERIFY2(refused.errors.contains(QTest::currentDataTag()), qPrintable(refused.errors));
    }
};

RECKONER_TEST(BlackjackCommandTest)

} // namespace reckoner::cli

#include "blackjack_command_test.moc"

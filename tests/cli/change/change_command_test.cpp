#include "tests/support/reckon_process.h"
#include "tests/support/test.h"

namespace reckoner::test {

class ChangeCommandTest : public QObject {
    Q_OBJECT

    static QJsonObject answer(const QString& arguments) {
        return reckon(("change --json " + arguments).split(' ')).json().at(0);
    }

private slots:
    void answersTheExerciseFromAWindowsFile() {
        QCOMPARE(reckon({"change"}, "\xEF\xBB\xBF\r\n32\r\n").output,
                 "Please enter amount of money you would like changed: 1 Quarter(s)\n0 Dimes(s)\n1 Nickel(s)\n2 "
                 "Penny(ies)\n");
    }

    void paysInTheFourCoinsUnlessGivenACurrency() {
        QCOMPARE(answer("--amount 5")["pieces"].toObject(), (QJsonObject{{"25", 20}}));
        QCOMPARE(answer("--amount 5 --currency usd")["pieces"].toObject(), (QJsonObject{{"500", 1}}));
    }

    void roundsPricesAlwaysOrWhenAsked() {
        QCOMPARE(answer("--price 0.93 --paid 1 --currency CAD")["amount"].toInt(), 5);
        QCOMPARE(answer("--price 0.93 --paid 1 --currency EUR")["amount"].toInt(), 7);
        QCOMPARE(answer("--price 0.93 --paid 1 --currency EUR --round")["rounding"].toInt(), 2);
        QCOMPARE(answer("--price 4.95 --paid 10 --currency NZD --half down")["amount"].toInt(), 510);
    }

    void addsUpAPriceAndAPayment() { QCOMPARE(answer("--price 3.50+1.20 --paid 5+20c")["amount"].toInt(), 50); }

    void aShortDrawerIsANo() {
        const Run run = reckon({"change", "--cents", "18", "--stock", "25:1,10:3", "--json"});
        QCOMPARE(run.status, 1);
        QVERIFY(run.json().at(0)["count"].isNull());
        QCOMPARE(run.json().at(0)["extra_payment"].toInt(), 2);
    }

    void cashesUp() {
        const QJsonObject json = answer("--currency GBP --stock 2000:3,100:12 --float 10 --expected 50+22.50");
        QCOMPARE(json["over"].toInt(), -50);
        QCOMPARE(json["float"]["pieces"].toObject(), (QJsonObject{{"100", 10}}));
        QCOMPARE(json["bank"]["amount"].toInt(), 6'200);
        QCOMPARE(reckon({"change", "--float", "10"}).status, 2);
    }

    void findsWhereGreedyFails() {
        QCOMPARE(answer("--denominations 1,3,4 --check-greedy")["counterexample"].toInt(), 6);
    }

    void namesTheOptionAtFault() {
        const Run run = reckon({"change", "--price", "4", "--paid", "€5"});
        QCOMPARE(run.status, 2);
        QVERIFY2(run.errors.contains("--paid: \"€\" is the sign of another currency"), qPrintable(run.errors));
        QCOMPARE(reckon({"change", "--cents", "1", "--amount", "1"}).status, 2);
        QCOMPARE(reckon({"change", "--currency", "XYZ", "--cents", "1"}).status, 2);
    }
};

RECKONER_TEST(ChangeCommandTest)

} // namespace reckoner::test

#include "change_command_test.moc"

#include "judge/exercises/blackjack/audit.h"
#include "tests/judge/programs.h"

namespace reckoner::judge {
namespace {

constexpr std::string_view kSampleAnswers = "85\nHIT\nHIT\nSTAND\n";
constexpr std::string_view kSampleTranscript =
    "How much money are you bringing: Dealer has 8\nPlayer has 4\nHIT or STAND: Player has 10\n"
    "HIT or STAND: Player has 20\nHIT or STAND: Dealer has 12\nDealer has 18\nPlayer wins! ($90 total)\n"
    "Dealer has 5\nPlayer has 22\nDealer wins! ($85 total)\nDealer has 2\nPlayer has 21\nHIT or STAND: ";

} // namespace

class AuditTest : public QObject {
    Q_OBJECT

private slots:
    void acceptsTheSample() {
        QVERIFY(!auditBlackjack(kSampleAnswers, kSampleTranscript, true));
        const std::string windows = replaceAll(kSampleTranscript, "\n", " \r\n");
        QVERIFY(!auditBlackjack(kSampleAnswers, windows, false));
        QVERIFY(auditBlackjack(kSampleAnswers, windows, true));
    }

    void onlyStrictModeInsistsOnTheFarewell() {
        const std::string prompt = "How much money are you bringing: ";
        const std::string lost = prompt + "Dealer has 5\nPlayer has 22\nDealer wins! ($4 total)\n";
        for (const auto& [input, game] : {std::pair{"4\n", prompt}, {"9\n", lost}}) {
            QVERIFY(!auditBlackjack(input, game + "Not enough money for a $5 bet.\n", true));
            for (const char* farewell : {"", "You are broke!\n", "\nBye"}) {
                QVERIFY(!auditBlackjack(input, game + farewell, false));
                QVERIFY(auditBlackjack(input, game + farewell, true));
            }
            QVERIFY(auditBlackjack(input, game + "Dealer has 7\n", false));
            QVERIFY(auditBlackjack(input, game + "Not enough money for a $5 bet.\nDealer has 7\n", false));
        }
    }

    void namesTheRuleThatWasBroken_data() {
        QTest::addColumn<QString>("right");
        QTest::addColumn<QString>("wrong");
        QTest::addColumn<QString>("reason");
        QTest::newRow("card") << "Player has 10" << "Player has 5" << "player cannot have 5";
        QTest::newRow("opening") << "Player has 4" << "Player has 3" << "player cannot have 3";
        QTest::newRow("draw") << "Dealer has 18\n" << "" << "must draw";
        QTest::newRow("stand") << "Dealer has 18\n" << "Dealer has 18\nDealer has 20\n" << "stands on 18";
        QTest::newRow("money") << "$90" << "$95" << "Player wins! ($90 total)";
        QTest::newRow("two aces") << "Dealer wins! ($85 total)\n" << "HIT or STAND: " << "loses at once";
        QTest::newRow("prompt") << "bringing: " << "bringing? " << "opens with exactly";
        QTest::newRow("huge") << "has 8" << "has 99999999999999999999" << "";
    }

    void namesTheRuleThatWasBroken() {
        QFETCH(QString, right);
        QFETCH(QString, wrong);
        QFETCH(QString, reason);
        const auto fault = auditBlackjack(
            kSampleAnswers, replaceAll(kSampleTranscript, right.toStdString(), wrong.toStdString()), false);
        QVERIFY(fault);
        QVERIFY2(QString::fromStdString(fault->reason).contains(reason), fault->reason.c_str());
        QVERIFY(fault->expected != fault->actual);
        QVERIFY(fault->beforeTheEnd);
    }

    void doesNotBlameTheRulesForOutputThatWasCutOff() {
        for (std::size_t length = 0; length + 1 < kSampleTranscript.size(); ++length) {
            const auto fault = auditBlackjack(kSampleAnswers, kSampleTranscript.substr(0, length), false);
            QVERIFY(fault && !fault->beforeTheEnd);
        }
    }
};

RECKONER_TEST(AuditTest)

} // namespace reckoner::judge

#include "audit_test.moc"

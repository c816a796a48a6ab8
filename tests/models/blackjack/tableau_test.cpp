#include "models/blackjack/table_wording.h"
#include "models/blackjack/tableau.h"
#include "tests/support/test.h"

namespace reckoner::test {

class TableauTest : public QObject {
    Q_OBJECT

    static blackjack::Round casinoRound(const QString& cards, const QString& actions) {
        blackjack::Rules rules = blackjack::Rules::casino();
        rules.surrender = blackjack::Surrender::Late;
        return blackjack::Round::replay(rules, 500, 10'000, blackjack::parseCards(cards.toStdString()).value(),
                                        blackjack::parseActions(actions.toStdString()).value())
            .value();
    }

private slots:
    void onlyTheCardOfADoubleLiesSideways() {
        const auto round =
            blackjack::Round::replay(blackjack::Rules::casino(), 10, 100, blackjack::parseCards("9,5,6,T,T").value(),
                                     std::array{blackjack::Action::Double})
                .value();
        const auto cards = models::Tableau::of(round, models::Tableau::stepCount(round)).hands.front().cards;
        QVERIFY(!cards[1].sideways && cards[2].sideways);
    }

    void theHoleCardIsNeitherShownNorCountedUntilItIsTurned() {
        const blackjack::Round round = casinoRound("9,T,8,7,4", "stand");
        QVERIFY(!models::Tableau::of(round, 4).dealer.cards[1].faceUp);
        QCOMPARE(models::Tableau::of(round, 4).dealer.total.points, 9);
        QCOMPARE(models::Tableau::of(round, 5).dealer.total.points, 16);
        QCOMPARE(models::Tableau::of(round, 6).dealer.total.points, 20);
        QVERIFY(!models::Tableau::of(round, 6).settled && models::Tableau::of(round, 7).settled);
    }

    void splitHandsSettleOneByOne() {
        const blackjack::Round round = casinoRound("T,8,8,8,3,T,9", "split,double,stand");
        const int steps = models::Tableau::stepCount(round);
        const models::Tableau first = models::Tableau::of(round, steps - 1);
        QCOMPARE(*first.hands[0].net, 1'000);
        QVERIFY(!first.hands[1].net && !first.settled);
        QCOMPARE(first.staked(), 1'500);
        QCOMPARE(*models::Tableau::of(round, steps).hands[1].net, -500);
    }

    void everyEndingIsPutIntoWords_data() {
        QTest::addColumn<QString>("cards");
        QTest::addColumn<QString>("actions");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* cards, const char* actions, const char* words) {
            QTest::newRow(words) << cards << actions << words;
        };
        row("9,A,K,9", "", "Blackjack! You win $7.50: An ace and a ten: 21 in two cards.");
        row("T,A,K,A", "", "Tie: You both have blackjack.");
        row("6,T,3,T,T", "stand", "You win $5: The dealer busts with 26.");
        row("T,T,6,9,T", "hit", "You lose $5: You bust with 26.");
        row("T,T,6,9", "surrender", "You lose $2.50: You gave up half the bet.");
        row("A,T,9,K", "insure", "You break even: The dealer has blackjack. Insurance pays $5.");
        row("A,T,9,7", "insure,stand", "You win $2.50: Your 19 beats the dealer's 18. Insurance loses $2.50.");
        row("T,9,9,8,9,T", "split,stand,stand", "You win $5: Of 2 hands, 1 won, 1 tied.");
    }

    void everyEndingIsPutIntoWords() {
        QFETCH(QString, cards);
        QFETCH(QString, actions);
        const blackjack::Round round = casinoRound(cards, actions);
        QTEST(QString(models::TableWording::outcome(round) + ": " + models::TableWording::reason(round)), "words");
    }
};

RECKONER_TEST(TableauTest)

} // namespace reckoner::test

#include "tableau_test.moc"

#include "tests/engines/blackjack/table.h"
#include "tests/support/test.h"

#include <rapidcheck.h>

namespace reckoner::blackjack {

class RoundTest : public QObject {
    Q_OBJECT

    static Result<Round> replayed(const QString& rules, const QString& cards, const QString& actions, Cents bet = 1000,
                                  Cents cash = 10'000) {
        return Round::replay(rulesFrom(rules), bet, cash, cardsFrom(cards),
                             parseActions(actions.toStdString()).value());
    }

    static void checkAccounts(const Round& round) {
        Cents paid = round.insuranceNet();
        for (const Hand& hand : round.hands()) {
            RC_ASSERT(hand.result != HandResult::Pending);
            RC_ASSERT(hand.stake == round.bet() * (hand.doubled ? 2 : 1));
            RC_ASSERT(hand.net >= -hand.stake);
            RC_ASSERT(hand.net <= (hand.result == HandResult::Natural ? hand.stake * 2 : hand.stake));
            paid += hand.net;
        }
        RC_ASSERT(round.staked() <= round.cash());
        RC_ASSERT(paid == round.net());
        RC_ASSERT(round.cash() + round.net() >= 0);
    }

private slots:
    void settles_data() {
        QTest::addColumn<QString>("rules");
        QTest::addColumn<QString>("cards");
        QTest::addColumn<QString>("actions");
        QTest::addColumn<int>("net");
        const auto row = [](const char* name, const char* rules, const char* cards, const char* actions, int net) {
            QTest::newRow(name) << rules << cards << actions << net;
        };
        row("two aces bust", "classroom", "5,A,A", "", -1000);
        row("two soft aces", "classroom aces=soft", "T,A,A,9,T", "hit,stand", 1000);
        row("asked at 21, and all 21s tie", "classroom", "T,A,T,5,6", "stand", 0);
        row("natural", "casino", "9,A,K,7", "", 1500);
        row("six to five", "casino blackjack-pays=6:5", "9,A,K,7", "", 1200);
        row("both naturals", "casino", "T,A,K,A", "", 0);
        row("even money", "casino", "A,A,K,5", "insure", 1000);
        row("insurance wins", "casino", "A,T,9,T", "insure", 0);
        row("insurance loses", "casino", "A,T,9,7", "insure,stand", 500);
        row("peek", "casino", "T,6,5,A", "", -1000);
        row("no peek takes a double", "casino peek=no", "T,6,5,A,T", "double", -2000);
        row("no peek takes a surrender", "casino peek=no surrender=late", "T,T,6,A", "surrender", -1000);
        row("two to one", "casino blackjack-pays=2:1", "9,A,K,7", "", 2000);
        row("seven to five", "casino blackjack-pays=7:5", "9,A,K,7", "", 1400);
        row("one to one", "casino blackjack-pays=1:1", "9,A,K,7", "", 1000);
        row("early surrender beats the peek", "casino surrender=early", "T,T,6,A", "surrender", -500);
        row("and an ace", "casino surrender=early peek=no", "A,T,6,K", "decline,surrender", -500);
        row("the peek then comes before a double", "casino surrender=early", "T,6,5,A", "double", -1000);
        row("original bets only", "casino peek=no original-bets-only=yes", "T,6,5,A,T", "double", -1000);
        row("even from a bust", "casino peek=no original-bets-only=yes", "T,8,8,A,5,K,6,Q", "split,hit,hit", -1000);
        row("five cards win at once", "casino charlie=5", "T,2,2,T,2,2,3", "hit,hit,hit", 1000);
        row("but not against a blackjack", "casino charlie=5 peek=no", "T,2,2,A,2,2,3", "hit,hit,hit", -1000);
        row("aces split again", "casino resplit-aces=yes", "9,A,A,T,A,T,T,T", "split,split", 3000);
        row("split aces draw", "casino hit-split-aces=yes", "9,A,A,T,4,5,T", "split,hit,stand", 2000);
        row("surrender", "casino surrender=late", "T,T,6,2", "surrender", -500);
        row("stands on soft 17", "casino", "6,T,8,A", "stand", 1000);
        row("hits soft 17", "casino soft17=hit", "6,T,8,A,4", "stand", -1000);
        row("stands by itself at 21", "casino", "T,T,6,T,5", "hit", 1000);
        row("no draw after a bust", "casino", "2,T,6,2,T", "hit", -1000);
        row("split aces", "casino", "9,A,A,T,A,K", "split", 0);
        row("four hands", "casino", "6,8,8,T,8,8,3,T,T,8,9,T,T", "split,split,split,double,stand,hit,stand", 3000);
    }

    void settles() {
        QFETCH(QString, rules);
        QFETCH(QString, cards);
        QFETCH(QString, actions);
        const auto round = replayed(rules, cards, actions);
        QVERIFY2(round, round ? "" : round.error().message.c_str());
        QVERIFY(round->finished());
        QVERIFY(round->dealtCards() == cardsFrom(cards));
        QTEST(static_cast<int>(round->net()), "net");
    }

    void refuses_data() {
        QTest::addColumn<QString>("rules");
        QTest::addColumn<QString>("cards");
        QTest::addColumn<QString>("actions");
        QTest::addColumn<int>("cash");
        const auto row = [](const char* cause, const char* rules, const char* cards, const char* actions,
                            int cash = 10'000) { QTest::newRow(cause) << rules << cards << actions << cash; };
        row("above the bankroll", "casino", "6,6,5,T", "", 999);
        row("cash to double", "casino", "6,6,5,T,T", "double", 1999);
        row("cash to split", "casino", "6,8,8,T,8", "split,split", 2999);
        row("cash to insure", "casino", "A,8,8,T", "insure", 1499);
        row("only hit and stand", "classroom", "6,6,5,T", "double");
        row("on this total", "casino double=9-11", "6,A,8,T,T", "double");
        row("after a split", "casino das=no", "6,8,8,T,3,T", "split,double");
        row("two cards can double", "casino", "6,2,3,T,4,T", "hit,double");
        row("one card only", "casino resplit-aces=yes", "6,A,A,T,A,5", "split,hit");
        row("ace cannot double", "casino hit-split-aces=yes", "6,A,A,T,5,5", "split,double");
        row("only a pair", "casino", "6,8,9,T", "split");
        row("more hands", "casino split-hands=2", "6,K,Q,T,J", "split,split");
        row("not allow surrender", "casino", "T,T,6,T", "surrender");
        row("first two cards", "casino surrender=late", "T,8,8,T,9", "split,surrender");
        row("insure or decline first", "casino", "A,T,6,5", "hit");
        row("only against an ace", "casino", "T,T,6,5", "insure");
        row("already over", "casino", "T,T,9,T", "stand,hit");
        row("ran out", "casino", "2,T,9,2", "stand");
    }

    void refuses() {
        QFETCH(QString, rules);
        QFETCH(QString, cards);
        QFETCH(QString, actions);
        QFETCH(int, cash);
        const auto round = replayed(rules, cards, actions, 1000, cash);
        QVERIFY(!round);
        QVERIFY2(round.error().message.find(QTest::currentDataTag()) != std::string::npos,
                 round.error().message.c_str());
    }

    void theHouseKeepsAFractionOfACent() {
        QCOMPARE(replayed("casino", "9,A,K,7", "", 101)->net(), 151);
        QCOMPARE(replayed("casino surrender=late", "T,T,6,2", "surrender", 101)->net(), -51);
        QCOMPARE(replayed("casino", "A,T,9,T", "insure", 101)->net(), -1);
    }

    void aFailedActionChangesNothing() {
        Shoe shoe = Shoe::scripted(cardsFrom("2,T,9,2,3"));
        Round round = Round::deal(Rules::casino(), 100, 100, shoe).value();
        QVERIFY(!round.play(Action::Stand, shoe));
        QCOMPARE(round.phase(), Phase::Playing);
        QCOMPARE(shoe.cardsLeft(), 1);
        QVERIFY(!Round::deal(Rules::casino(), 100, 100, shoe));
        QCOMPARE(shoe.draw()->value(), 3);
    }

    void theHoleCardIsUnseenUntilTheEnd() {
        Shoe shoe = Shoe::scripted(cardsFrom("9,T,7,8,2"));
        Round round = Round::deal(Rules::casino(), 100, 100, shoe).value();
        QCOMPARE(round.dealerTotal().points, 9);
        QCOMPARE(round.unseen(shoe)[8], 1);
        QVERIFY(round.play(Action::Stand, shoe));
        QCOMPARE(round.dealerTotal().points, 17);
        QCOMPARE(round.unseen(shoe)[8], 0);
    }

    void aTableWithNoPeekDealsNoHoleCard() {
        const Rules rules = rulesFrom("european");
        Shoe shoe = Shoe::scripted(cardsFrom("9S,TS,2S,7S,3S,6S"));
        Round round = Round::deal(rules, 100, 100, shoe).value();
        QCOMPARE(round.dealerCards().size(), 1U);
        QVERIFY(round.play(Action::Hit, shoe));
        QCOMPARE(Round::replay(rules, 100, 100, round.dealtCards(), round.actions(), round.holeCard())
                     ->activeHand()
                     .total.points,
                 19);
        QVERIFY(round.play(Action::Stand, shoe));
        QCOMPARE(round.dealerTotal().points, 18);
        QCOMPARE(formatCards(round.listedCards()), std::string("9S,TS,2S,3S,7S,6S"));
    }

    void moneyIsConservedAndEveryRoundReplays() {
        QVERIFY(rc::check([](std::uint64_t seed) {
            Random random(seed);
            const Rules rules = randomRules(random);
            Shoe shoe(rules, seed);
            for (Cents cash = 5000, played = 0; cash > 0 && played < 200; ++played) {
                Round round = Round::deal(rules, random.between(1, std::min<Cents>(cash, 999)), cash, shoe).value();
                while (!round.finished()) {
                    RC_ASSERT(round.play(randomAction(round, random), shoe).has_value());
                }
                checkAccounts(round);
                const auto again = Round::replay(rules, round.bet(), cash, round.listedCards(), round.actions());
                RC_ASSERT(again && again->finished() && again->net() == round.net());
                cash += round.net();
            }
        }));
    }
};

RECKONER_TEST(RoundTest)

} // namespace reckoner::blackjack

#include "round_test.moc"

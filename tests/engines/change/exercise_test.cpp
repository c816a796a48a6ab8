#include "engines/change/exercise.h"

#include "tests/support/test.h"

#include <array>
#include <climits>

extern "C" void makeChangeFromC(int cents, int coins[4]);

namespace reckoner::change {

class ChangeExerciseTest : public QObject {
    Q_OBJECT

    static std::array<int, 4> fromC(int cents) {
        std::array coins{-1, -1, -1, -1};
        makeChangeFromC(cents, coins.data());
        return coins;
    }

private slots:
    void makechangeIsCallableFromC() {
        QCOMPARE(fromC(32), (std::array{2, 1, 0, 1}));
        QCOMPARE(fromC(INT_MAX), (std::array{2, 0, 2, 85'899'345}));
        QCOMPARE(fromC(-5), (std::array{0, 0, 0, 0}));
    }

    void printsTheFourLines() {
        QCOMPARE(*answerExercise(" 32 "), "1 Quarter(s)\n0 Dimes(s)\n1 Nickel(s)\n2 Penny(ies)\n");
        QCOMPARE(*answerExercise("999999999999999"),
                 "39999999999999 Quarter(s)\n2 Dimes(s)\n0 Nickel(s)\n4 Penny(ies)\n");
    }

    void refusesWhatIsNotCents() {
        for (const char* typed : {"", "-5", "3.5", "abc", "1 2", "1e3"}) {
            QVERIFY2(!answerExercise(typed), typed);
        }
    }
};

RECKONER_TEST(ChangeExerciseTest)

} // namespace reckoner::change

#include "exercise_test.moc"

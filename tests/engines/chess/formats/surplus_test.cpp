#include "engines/chess/formats/surplus.h"
#include "tests/support/test.h"

namespace reckoner::chess {

class SurplusTest : public QObject {
    Q_OBJECT

private slots:
    void oneBareEntryHasNone() {
        QCOMPARE(surplusOf(""), Surplus::None);
        QCOMPARE(surplusOf("Shopping (today)\n"), Surplus::None);
        QCOMPARE(surplusOf("k7/8/8/8/8/8/8/K7 w - - id \"one!\";\n"), Surplus::None);
        QCOMPARE(surplusOf("[Event \"Open (A)\"]\n[Date \"????.??.??\"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n"), Surplus::None);
    }

    void findsWhatSavingWouldLose() {
        QCOMPARE(surplusOf("1. e4 *\n1. Ke3 *\n"), Surplus::OtherEntries);
        QCOMPARE(surplusOf("k7/8/8/8/8/8/8/K7 w\nk7/8/8/8/8/8/8/K7 b\n"), Surplus::OtherEntries);
        QCOMPARE(surplusOf("1. e4 e5 2. Ke3 Nc6 *"), Surplus::UnreadMoves);
        for (const char* text : {"1. e4 {best} *", "1. e4 (1. d4) *", "1. e4 $1 *", "1. e4! *", "1. e4 * {after}",
                                 "[Event \"?\"] 1. e4 ; best", "# Lesson 3\nk7/8/8/8/8/8/8/K7 w"}) {
            QVERIFY2(surplusOf(text) == Surplus::Annotations, text);
        }
    }
};

RECKONER_TEST(SurplusTest)

} // namespace reckoner::chess

#include "surplus_test.moc"

#include "models/chess/library/collection_check.h"
#include "tests/support/test.h"

namespace reckoner::models {

class SolvingLimitsTest : public QObject {
    Q_OBJECT

private slots:
    void aCheckGivesUpOnOneProblemAndGoesOn() {
        constexpr const char* kLongThenShort = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - dm 30;\n"
                                               "k7/8/8/8/8/8/8/K7 w - - dm 1;\n";
        CollectionCheck check;
        check.start(std::make_shared<const chess::Collection>(*chess::Collection::load(sourceOf(kLongThenShort))),
                    std::chrono::seconds(0));
        QTRY_VERIFY(!check.job().isRunning());
        QCOMPARE(check.findings().at(0).text, "Unknown after 0 seconds");
        QCOMPARE(check.findings().at(1).text, "No solution");
    }
};

RECKONER_TEST(SolvingLimitsTest)

} // namespace reckoner::models

#include "solving_limits_test.moc"

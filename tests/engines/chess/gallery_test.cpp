#include "engines/chess/explain/oddities.h"
#include "engines/chess/explain/verdict.h"
#include "engines/chess/game/gallery.h"
#include "tests/engines/chess/reference.h"
#include "tests/engines/chess/samples.h"
#include "tests/support/test.h"

namespace reckoner::chess {

class GalleryTest : public QObject {
    Q_OBJECT

private slots:
    void eachExampleIsWhatItSays() {
        for (const Example& example : gallery()) {
            const reference::Game game(example.setup());
            QVERIFY2(game.isCheckmate() != example.description.starts_with("Not mate"), example.name.data());
            QVERIFY2(game.legalSteps().size() <= 1, example.name.data());
            QVERIFY2(odditiesOf(example.setup()).empty() != example.description.starts_with("No game"),
                     example.name.data());
            QCOMPARE(toFen(example.setup()), std::string(example.fen));
        }
    }

    void theSampleIsTheExercisesMate() {
        QCOMPARE(exerciseAnswers(sampleMate())->check, 1);
        QCOMPARE(exerciseAnswers(sampleMate())->mate, 100);
    }
};

RECKONER_TEST(GalleryTest)

} // namespace reckoner::chess

#include "gallery_test.moc"

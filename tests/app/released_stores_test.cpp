#include "app/appearance.h"
#include "app/main_window.h"
#include "storage/blackjack_history.h"
#include "storage/store.h"
#include "tests/support/reckon_process.h"
#include "tests/support/showing.h"
#include "tests/support/test.h"

#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTemporaryDir>

namespace reckoner::app {

/// The fixtures were written by the real window, and are never rewritten.
class ReleasedStoresTest : public QObject {
    Q_OBJECT

    static QStringList textsIn(const QWidget& tab) {
        QStringList texts;
        for (const QLabel* label : tab.findChildren<QLabel*>()) {
            texts << label->text().simplified();
        }
        for (const QLineEdit* field : tab.findChildren<QLineEdit*>()) {
            texts << field->text();
        }
        for (const QPlainTextEdit* field : tab.findChildren<QPlainTextEdit*>()) {
            texts << field->toPlainText();
        }
        return texts;
    }

private slots:
    void version1OpensWhole() {
        const QTemporaryDir folder;
        const QByteArray fixture = test::readFile(test::sourcePath("tests/app/fixtures/version-1.sqlite"));
        storage::Store store(test::writeFile(folder.filePath("store.sqlite"), fixture));
        Appearance appearance;
        MainWindow window(store, appearance);
        QVERIFY(test::showForTest(window, {960, 640}));

        QTRY_VERIFY(textsIn(window.showTab("blackjack")).contains("You have 21. The dealer shows 8."));
        QVERIFY(textsIn(window.showTab("blackjack")).contains("$95"));
        QTRY_VERIFY(textsIn(window.showTab("change")).contains("432"));
        QTRY_VERIFY(textsIn(window.showTab("vectors")).contains("1/2, -7"));
        QVERIFY(textsIn(window.showTab("chess")).contains("3r3k/pp5n/2p5/8/Q7/P5RP/1PP3PK/8 b - - 0 1"));

        const storage::BlackjackHistory history(store);
        const auto rounds = history.roundsAfter(0, 10);
        QCOMPARE(rounds.size(), 2);
        QCOMPARE(rounds[1].cards, "6C,QC,TD,4D,2S,AD");
        QCOMPARE(history.totals().net, 1000);
        QCOMPARE(history.cells("classroom").size(), 2);
        QCOMPARE(store.problem(), "");
    }
};

RECKONER_TEST(ReleasedStoresTest)

} // namespace reckoner::app

#include "released_stores_test.moc"

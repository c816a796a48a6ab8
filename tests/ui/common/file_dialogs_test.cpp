#include "tests/support/file_name_accepter.h"
#include "tests/support/question_answerer.h"
#include "tests/support/reckon_process.h"
#include "tests/support/test.h"
#include "ui/common/file_dialogs.h"
#include "ui/common/tab.h"

#include <QSignalSpy>
#include <QTemporaryDir>

namespace reckoner::ui {

class FileDialogsTest : public QObject {
    Q_OBJECT

private slots:
    void onlyAWholeEndingCounts_data() {
        QTest::addColumn<QString>("path");
        QTest::addColumn<bool>("counts");
        QTest::newRow("of the first filter") << "game.pgn" << true;
        QTest::newRow("the second of a filter, in capitals") << "game.EPD" << true;
        QTest::newRow("the start of an ending") << "game.p" << false;
        QTest::newRow("longer than an ending") << "game.pgnx" << false;
        QTest::newRow("a dot within the name") << "Ann vs. Bo" << false;
        QTest::newRow("a dot at the end") << "game." << false;
        QTest::newRow("a dot in the folder") << "old.pgn/game" << false;
    }

    void onlyAWholeEndingCounts() {
        QFETCH(QString, path);
        QTEST(hasEndingOf(path, {"Games (*.pgn)", "Positions (*.fen *.epd)"}), "counts");
    }

    void aDottedNameGetsItsEndingInTheLastFolderAndAsksBeforeReplacing() {
        const QTemporaryDir folder;
        QWidget parent;
        const test::QuestionAnswerer answerer(QMessageBox::DestructiveRole);
        const test::FileNameAccepter user;
        rememberFolderOf(folder.filePath("opened.pgn"));
        const auto ask = [&parent] { return askSavePath(parent, {"Save", "Ann vs. Bo", {"Games (*.pgn)"}}); };

        QCOMPARE(ask(), folder.filePath("Ann vs. Bo.pgn"));
        QCOMPARE(answerer.asked().size(), 0);
        test::writeFile(folder.filePath("Ann vs. Bo.pgn"), "1. e4");
        QCOMPARE(ask(), folder.filePath("Ann vs. Bo.pgn"));
        QCOMPARE(answerer.asked().size(), 1);
    }

    void savingIsReportedToTheTab() {
        const QTemporaryDir folder;
        rememberFolderOf(folder.filePath("earlier.txt"));
        Tab tab;
        QWidget page(&tab);
        const QSignalSpy messages(&tab, &Tab::message);
        const QSignalSpy problems(&tab, &Tab::problem);
        const test::FileNameAccepter user;
        SaveRequest request{"Export", "plot", {"Text (*.txt)"}};
        QCOMPARE(saveAs(page, request, [](const QString&) { return Result<void>(); }), folder.filePath("plot.txt"));
        const auto failToSave = [](const QString&) -> Result<void> { return fail("the disk is full"); };
        QCOMPARE(saveAs(page, request, failToSave), "");
        request.confirm = [](const QString&) { return false; };
        QCOMPARE(saveAs(page, request, failToSave), "");
        QCOMPARE(QList<QVariantList>(messages), QList<QVariantList>{{"Saved plot.txt"}});
        QCOMPARE(QList<QVariantList>(problems), QList<QVariantList>{{"The disk is full."}});
    }
};

RECKONER_TEST(FileDialogsTest)

} // namespace reckoner::ui

#include "file_dialogs_test.moc"

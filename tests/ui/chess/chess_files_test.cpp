#include "tests/support/question_answerer.h"
#include "tests/support/reckon_process.h"
#include "tests/support/test.h"
#include "tests/ui/chess/chess_player.h"

#include <QClipboard>
#include <QFileDialog>
#include <QMenu>
#include <QSvgRenderer>
#include <QTemporaryDir>
#include <QTimer>

namespace reckoner::test {
namespace {

constexpr const char* kThreeGames = "[White \"Ann\"]\n[Black \"Bo\"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n\n"
                                    "[White \"Cy\"]\n[Black \"Di\"]\n\n1. e4 e5 2. Ke3 1-0\n\n"
                                    "[White \"Ed\"]\n[Black \"Flo\"]\n\n1. d4 d5 1/2-1/2\n";

/// Presses the keys, and answers the file dialog that they open.
void answerDialog(ChessPlayer& user, const QString& keys, const QString& path) {
    QTimer::singleShot(0, &user.tab(), [path] {
        QWidget* dialog = QApplication::activeModalWidget();
        qobject_cast<QFileDialog*>(dialog)->setOption(QFileDialog::DontConfirmOverwrite);
        child<QLineEdit>(*dialog, "fileNameEdit").setText(path);
        QMetaObject::invokeMethod(dialog, "accept");
    });
    user.keys(keys);
    user.tab().activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&user.tab()));
}

/// Saves over a file, and answers the question that follows with a button of that role. Returns the question.
QString saveOver(ChessPlayer& user, const QString& path, QMessageBox::ButtonRole answer) {
    const QuestionAnswerer answerer(answer);
    user.find<QAction>("saveBoardAs").setShortcut(QKeySequence("F12"));
    answerDialog(user, "F12", path);
    return answerer.asked().value(0);
}

} // namespace

class ChessFilesTest : public QObject {
    Q_OBJECT

private slots:
    void pastesEveryFormat_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("placement");
        const QString rook = "7k/8/8/8/8/8/8/K6R";
        QTest::newRow("grid") << "-------k\r\n" + QString("--------\r\n").repeated(6) + "K------R" << rook;
        QTest::newRow("FEN") << rook + " b" << rook;
        QTest::newRow("EPD") << rook + " b - - id \"rook\";" << rook;
        QTest::newRow("address") << "https://lichess.org/analysis/" + rook + "_b_-_-_0_1" << rook;
        QTest::newRow("PGN") << "1. e4 c5" << "rnbqkbnr/pp1ppppp/8/2p5/4P3/8/PPPP1PPP/RNBQKBNR";
    }

    void pastesEveryFormat() {
        QFETCH(QString, text);
        QFETCH(QString, placement);
        ChessPlayer user;
        QGuiApplication::clipboard()->setText(text);
        user.keys("Ctrl+V");
        QTRY_COMPARE(user.placement(), placement);
    }

    void copiesTextAndDiagram() {
        ChessPlayer user;
        user.keys("Ctrl+C");
        QCOMPARE(QGuiApplication::clipboard()->text(), ChessPlayer::kSampleFen);
        user.keys("Ctrl+G");
        QVERIFY(QGuiApplication::clipboard()->text().startsWith("---r---k\npp----Qn\n"));
        user.keys("Ctrl+Shift+D");
        QCOMPARE(QGuiApplication::clipboard()->image().size(), QSize(960, 960));
    }

    void copiesTheAnswerOfThePageInView() {
        ChessPlayer user("k7/8/1K6/8/8/8/8/7R w");
        user.keys("Ctrl+Shift+C");
        QVERIFY(QGuiApplication::clipboard()->text().startsWith(user.fen() + "\n\nNot in check. White is to move"));
        user.keys("Alt+3");
        QTRY_VERIFY(user.find("copySolution").isEnabled());
        user.keys("Ctrl+Shift+C");
        QVERIFY(QGuiApplication::clipboard()->text().contains("Rh8#"));
        user.keys("Alt+1, Ctrl+N, Ctrl+Shift+C");
        QCOMPARE(user.text("notice"), "There is no answer to copy yet.");
    }

    void aGridCanBePastedIntoTheFenField() {
        ChessPlayer user;
        user.keys("Ctrl+G, Ctrl+N");
        user.find("fen").setFocus();
        user.keys("Ctrl+V");
        QTRY_COMPARE(user.fen(), ChessPlayer::kSampleFen);
    }

    void aLongAddressInTheFenFieldIsReadWholeOrRefused() {
        const auto paste = [](ChessPlayer& user, qsizetype length) {
            const QString end = "&fen=k7/8/8/8/8/8/8/K7_w";
            const QString start = QString("https://lichess.org/editor?x=").leftJustified(length - end.size(), 'x');
            QGuiApplication::clipboard()->setText(start + end);
            user.find("fen").setFocus();
            user.keys("Ctrl+A, Ctrl+V");
        };
        ChessPlayer user;
        paste(user, 100'001);
        QCOMPARE(user.text("status"), "The address is longer than the limit of 100,000 bytes.");
        QCOMPARE(user.text("verdict"), "Checkmate");
        paste(user, 100'000);
        user.keys("Return");
        QCOMPARE(user.placement(), "k7/8/8/8/8/8/8/K7");
    }

    void savesTheSolution() {
        const QTemporaryDir folder;
        ChessPlayer user("k7/8/1K6/8/8/8/8/7R w");
        user.keys("Alt+3");
        QTRY_VERIFY(user.find("saveSolution").isEnabled());
        answerDialog(user, "Ctrl+Shift+S", folder.filePath("solution.pgn"));
        QVERIFY(readFile(folder.filePath("solution.pgn")).contains("Rh8#"));
    }

    void badInputIsNamedAndLosesNothing() {
        const QTemporaryDir folder;
        ChessPlayer user;
        user.tab().openText("8/8/8/8/8/8/8/7X w");
        QTRY_VERIFY(user.text("notice").contains("\"X\""));
        user.tab().openFile(folder.filePath("<b>gone.pgn"));
        QTRY_VERIFY(user.text("notice").startsWith("Cannot open <b>gone.pgn."));
        user.tab().openFile(folder.path());
        QTRY_VERIFY(user.text("notice").contains("not a file"));
        QCOMPARE(user.fen(), ChessPlayer::kSampleFen);
        user.drag("a3", "a4");
        QVERIFY(!user.find("notice").isVisible());
    }

    void aFileOfGamesBecomesASearchableList() {
        const QTemporaryDir folder;
        ChessPlayer user;
        answerDialog(user, "Ctrl+O", writeFile(folder.filePath("club.pgn"), kThreeGames));
        QTRY_COMPARE(user.text("status"), "Ann – Bo");
        QCOMPARE(user.text("counts"), "3 entries, 1 with errors");
        user.keys("Left");
        QCOMPARE(user.text("lastMove"), "2. g4");
        user.keys("Down");
        QVERIFY(user.text("notice").startsWith("Line 9") && user.text("notice").contains("Ke3"));
        user.type("search", "flo");
        QTRY_COMPARE(user.rows("entries"), QStringList{"Ed – Flo"});
        user.keys("Return");
        QCOMPARE(user.text("lastMove"), "1... d5");

        user.restart();
        QTRY_COMPARE(user.rows("entries").size(), 3);
        QCOMPARE(user.find<QAbstractItemView>("entries").currentIndex().row(), 2);
        auto& recent = user.find<QMenu>("recentFiles");
        emit recent.aboutToShow();
        QVERIFY(recent.actions().first()->text().startsWith("club.pgn"));
    }

    void aFileThatIsNotUtf8IsSaidToBeSoAndCanBeReadAnotherWay() {
        const QTemporaryDir folder;
        ChessPlayer user;
        user.tab().openFile(writeFile(folder.filePath("old.pgn"),
                                      QByteArray("[White \"R\xE8ti\"]\n[Black \"Bo\"]\n1. Nf3 *\n\n").repeated(2)));
        QTRY_VERIFY(user.text("notice").startsWith("old.pgn is not plain UTF-8"));
        user.find<QAction>("windows-1250").trigger();
        QTRY_COMPARE(user.text("status"), "Rčti – Bo");
        QTRY_VERIFY(!user.find("notice").isVisible());
        user.restart();
        QTRY_COMPARE(user.rows("entries").value(1), "Rčti – Bo");
    }

    void anExampleIsOneClickAway() {
        ChessPlayer user;
        user.open(ChessPlayer::Library);
        user.click(user.rowWith("entries", "Stalemate"));
        QCOMPARE(user.text("verdict"), "Stalemate");
        user.keys("Return");
        QVERIFY(user.find("reasons").isVisible());
    }

    void savesWhatItCanOpenAgain_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("part");
        QTest::newRow("FEN") << "a.fen" << QByteArray("/8 b - - 0 1\n");
        QTest::newRow("grid") << "a.txt" << QByteArray("pp----Qn\n");
        QTest::newRow("EPD") << "a.epd" << QByteArray("/8 b - -\n");
        QTest::newRow("PGN") << "a.pgn" << QByteArray("[SetUp \"1\"]");
    }

    void savesWhatItCanOpenAgain() {
        QFETCH(QString, name);
        QFETCH(QByteArray, part);
        const QTemporaryDir folder;
        ChessPlayer user;
        answerDialog(user, "Ctrl+S", folder.filePath(name));
        QVERIFY(readFile(folder.filePath(name)).contains(part));
        user.keys("Ctrl+N");
        user.tab().openFile(folder.filePath(name));
        QTRY_COMPARE(user.fen(), ChessPlayer::kSampleFen);
    }

    void asksBeforeSavingOverOtherGames() {
        const QTemporaryDir folder;
        const QString path = writeFile(folder.filePath("club.pgn"), kThreeGames);
        ChessPlayer user;
        user.tab().openFile(path);
        QTRY_COMPARE(user.text("status"), "Ann – Bo");
        QVERIFY(saveOver(user, path, QMessageBox::RejectRole).startsWith("club.pgn holds several games"));
        QCOMPARE(readFile(path), kThreeGames);
        QVERIFY(!saveOver(user, path, QMessageBox::DestructiveRole).isEmpty());
        QVERIFY(readFile(path).endsWith("Qh4# 0-1\n\n"));
        QCOMPARE(saveOver(user, path, QMessageBox::RejectRole), "");
    }

    void aListIsSavedUnderANameOnceAndThenWithoutAsking() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("week 1.olv");
        ChessPlayer user("k7/8/1K6/8/8/8/8/7R w");
        user.keys("Ctrl+D");
        answerDialog(user, "Ctrl+S", path);
        QTRY_COMPARE(user.text("name"), "week 1.olv");
        user.drag("h1", "g1");
        QCOMPARE(user.text("name"), "• week 1.olv");
        user.keys("Ctrl+S");
        QTRY_COMPARE(user.text("name"), "week 1.olv");
        QVERIFY(readFile(path).contains("Rg1"));
    }

    void aGameKeepsItsMovesUnderANameWithADot() {
        const QTemporaryDir folder;
        ChessPlayer user;
        user.tab().openText("[White \"Ann\"]\n[Black \"Bo\"]\n1. e4 c5");
        QTRY_COMPARE(user.text("status"), "Ann – Bo");
        user.board().setFocus();
        answerDialog(user, "Ctrl+S", folder.filePath("Ann vs. Bo"));
        QVERIFY(readFile(folder.filePath("Ann vs. Bo.pgn")).contains("1. e4 c5"));
    }

    void exportsTheDiagramWithItsArrows() {
        const QTemporaryDir folder;
        ChessPlayer user("7k/8/8/8/8/8/8/K6R b");
        answerDialog(user, "Ctrl+Shift+E", folder.filePath("board.svg"));
        QVERIFY(QSvgRenderer(folder.filePath("board.svg")).isValid());
        answerDialog(user, "Ctrl+Shift+E", folder.filePath("board.png"));
        const QColor onTheFile = QImage(folder.filePath("board.png")).pixelColor(900, 500);
        QVERIFY(onTheFile.red() > 2 * onTheFile.green());
    }
};

RECKONER_TEST(ChessFilesTest)

} // namespace reckoner::test

#include "chess_files_test.moc"

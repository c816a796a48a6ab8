#include "engines/chess/notation/fen.h"
#include "models/chess/board/game_edits.h"
#include "models/chess/chess_models.h"
#include "storage/store.h"
#include "tests/support/reckon_process.h"
#include "tests/support/test.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>
#include <QTemporaryDir>

namespace reckoner::models {

/// No work is lost, whatever the user does next.
class CollectionDocumentTest : public QObject {
    Q_OBJECT

    static constexpr const char* kClub = "[Event \"Club: A\"]\n[Board \"7\"]\n\n1. e4 {Best.} e5 (1... c5) *\n\n"
                                         "[Event \"Club: B\"]\n[FEN \"k7/8/1K6/8/8/8/8/7R w\"]\n\n*\n\n"
                                         "[Event \"Club: C\"]\n\n1. d4 d5 2. Ke3 Kd7 *\n";

    QTemporaryDir folder_;
    QString path_;
    std::unique_ptr<storage::Store> store_;
    std::unique_ptr<ChessModels> tab_;

    void settle() const { QTRY_VERIFY(!tab_->files.loading().isRunning() && !tab_->files.saving().isRunning()); }
    void restart() {
        tab_.reset();
        tab_ = std::make_unique<ChessModels>(*store_);
        settle();
    }
    void open(const QString& path) const {
        tab_->files.openFile(path);
        settle();
    }
    void rename(const std::string& title) const { tab_->board.setCredits({.title = title}); }

    QString rows() const {
        QStringList titles;
        for (int row = 0; row < tab_->library.entries().rowCount(); ++row) {
            titles << tab_->library.entries().index(row).data().toString();
        }
        return titles.join('|');
    }

    /// Gives the objections.
    QString save(const QString& path, bool consents) const {
        QString asked;
        tab_->files.save(path, formatByEnding(path).value(), [&](const QStringList& objections) {
            asked = objections.join('\n');
            return consents;
        });
        settle();
        return asked;
    }

private slots:
    void init() {
        tab_.reset();
        store_ = std::make_unique<storage::Store>();
        path_ = test::writeFile(folder_.filePath("club.pgn"), kClub);
        restart();
        open(path_);
    }

    void entriesAreAddedCopiedMovedAndDeleted() {
        Library& library = tab_->library;
        const QAbstractItemModelTester tester(&library.entries());
        QCOMPARE(rows(), "A|B|C");
        library.choose(1);
        library.duplicate();
        library.moveTo(0);
        QCOMPARE(rows(), "B (version)|A|B|C");
        library.choose(2);
        library.erase();
        library.add();
        QCOMPARE(rows(), "B (version)|A|C|Untitled");
        QVERIFY(library.isModified());
        tab_->board.undoStack().setIndex(0);
        QCOMPARE(rows(), "A|B|C");
        QVERIFY(!library.isModified());
    }

    void creditsSurviveEveryEdit() {
        tab_->library.choose(1);
        const chess::Credits credits{"T", "Loyd", "Era", "1859-04", "1st Prize", "One\nTwo"};
        tab_->board.setCredits(credits);
        tab_->board.edit("Mirror", chess::mirroredLeftRight(tab_->board.setup()));
        tab_->board.setTurn(chess::Color::Black);
        QVERIFY(tab_->board.play(QString("Kg8")));
        QCOMPARE(save(path_, false), "");
        QVERIFY(!tab_->library.isModified());
        restart();
        const chess::Entry saved = tab_->library.collection()->at(1);
        QVERIFY(chess::creditsOf(saved) == credits);
        QCOMPARE(chess::toShortFen(saved.finalSetup()), "6k1/8/6K1/8/8/8/8/R7 w - -");
        for (const char* kept : {"[Board \"7\"]", "Best.", "c5", "Ke3 Kd7"}) {
            QVERIFY2(test::readFile(path_).contains(kept), kept);
        }
    }

    void anEditThatWouldCostAGameItsMovesLeavesTheListAlone() {
        tab_->board.setTurn(chess::Color::Black);
        QVERIFY(!tab_->library.isModified() && tab_->isOutsideList());
        tab_->library.choose(2);
        QVERIFY(tab_->board.play(QString("c4")));
        QVERIFY(!tab_->library.isModified());
        tab_->library.choose(1);
        tab_->board.clear();
        QVERIFY(!tab_->library.isModified());
        restart();
        tab_->library.showOwn();
        QCOMPARE(rows(), "A|C");
    }

    void aComposedPositionIsKeptOnce() {
        tab_->board.replace("Set up", chess::startSetup());
        restart();
        tab_->library.choose(1);
        tab_->board.undoStack().undo();
        tab_->library.choose(2);
        QCOMPARE(tab_->library.drafts().own().size(), 1U);
        QVERIFY(tab_->library.drafts().own().at(0).start == chess::startSetup());
    }

    void unsavedChangesOutlastAnotherFileAndARestart() {
        tab_->library.moveTo(2);
        rename("Club: New");
        tab_->library.showExamples();
        restart();
        open(path_);
        QCOMPARE(rows(), "B|C|New");
        tab_->library.choose(2);
        restart();
        QCOMPARE(rows(), "B|C|New");
        QCOMPARE(tab_->board.state().place, 2U);
        QCOMPARE(test::readFile(path_), kClub);
        tab_->library.revert();
        restart();
        QCOMPARE(rows(), "A|B|C");
    }

    void undoPastASaveIsKeptToo() {
        tab_->library.erase();
        save(path_, false);
        tab_->board.undoStack().undo();
        restart();
        QCOMPARE(rows(), "A|B|C");
        QCOMPARE(tab_->library.collection()->at(0).game.children(1).size(), 2U);
    }

    void aFileChangedBySomeoneElseIsNotOverwrittenUnasked() {
        rename("Mine");
        const QByteArray theirs = QByteArray(kClub) + "\n1. c4 *\n";
        test::writeFile(path_, theirs);
        QVERIFY(save(path_, false).startsWith("Something else has changed club.pgn"));
        QCOMPARE(test::readFile(path_), theirs);
        restart();
        QCOMPARE(tab_->library.collection()->size(), 4U);
        tab_->library.showOwn();
        QCOMPARE(rows(), "Mine");
    }

    void theEditsOfAFileThatIsGoneAreKept() {
        rename("Mine");
        QVERIFY(QFile::remove(path_));
        restart();
        tab_->library.showOwn();
        QCOMPARE(rows(), "Mine");
    }

    void aFormatThatLosesSomethingSaysSoAndMakesOnlyACopy() {
        rename("Mine");
        const QString epd = folder_.filePath("club.epd");
        QVERIFY(save(epd, false).contains("EPD cannot hold the moves"));
        QVERIFY(!QFile::exists(epd));
        save(epd, true);
        QVERIFY(QFile::exists(epd) && tab_->library.isModified());
        QCOMPARE(tab_->library.name(), "club.pgn");
    }

    void aFailedSaveLeavesTheChangesUnsaved() {
        rename("Mine");
        std::optional<Error> failure;
        connect(&tab_->files, &LibraryFiles::saved, this,
                [&](const QString& /*path*/, const std::optional<Error>& error) { failure = error; });
        save(folder_.filePath("no such folder/club.pgn"), true);
        QVERIFY(failure && tab_->library.isModified());
    }

    void anEditedPasteComesBackWholeAndThenMovesToMyPositions() {
        tab_->files.openText("1. e4 *\n\n1. d4 *");
        settle();
        rename("First");
        restart();
        QCOMPARE(rows(), "First|Untitled");
        tab_->library.startNew();
        QCOMPARE(rows(), "");
        tab_->library.showOwn();
        QCOMPARE(rows(), "First|Untitled");
    }

    void anEditedEntryStaysInTheSearchResults() {
        tab_->library.entries().search("1K6");
        QTRY_COMPARE(rows(), "B");
        tab_->library.choose(0);
        tab_->board.movePiece(41, 42);
        tab_->library.moveTo(0);
        QCOMPARE(rows(), "B");
        QCOMPARE(tab_->library.entries().placeOf(0), 0U);
    }

    void thePlaceInAVariationIsKept() {
        tab_->board.stepAside(1);
        GameEdits(tab_->board).setComment("Sharp");
        restart();
        QCOMPARE(tab_->board.state().annotation().text(), "Sharp");
        QCOMPARE(tab_->board.state().place, 0U);
    }
};

RECKONER_TEST(CollectionDocumentTest)

} // namespace reckoner::models

#include "collection_document_test.moc"

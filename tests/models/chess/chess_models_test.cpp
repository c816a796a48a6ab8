#include "engines/chess/formats/reader.h"
#include "engines/chess/game/gallery.h"
#include "engines/chess/notation/fen.h"
#include "models/chess/library/library_files.h"
#include "models/chess/library/sources.h"
#include "models/chess/play/score_sheet.h"
#include "models/chess/solve/problem_model.h"
#include "models/chess/solve/solution_tree.h"
#include "storage/store.h"
#include "tests/support/test.h"

#include <QAbstractItemModelTester>
#include <QJsonDocument>
#include <QSignalSpy>

namespace reckoner::models {

class ChessModelsTest : public QObject {
    Q_OBJECT

private slots:
    void aDamagedDocumentGivesWhatCanBeRead_data() {
        QTest::addColumn<QByteArray>("json");
        QTest::addColumn<QString>("fen");
        const QString sample = QString::fromStdString(chess::toFen(chess::sampleMate()));
        const QByteArray start = "{\"fen\": \"k7/8/8/8/8/8/8/K7 w\", ";
        QTest::newRow("no position") << QByteArray("{\"fen\": 7}") << sample;
        QTest::newRow("illegal move") << start + "\"moves\": \"a1a2 a8h1\", \"ply\": 2}"
                                      << "k7/8/8/8/8/8/K7/8 b - - 1 1";
        QTest::newRow("wrong types") << start + "\"ply\": -4, \"tags\": [1, [2]], \"problem\": []}"
                                     << "k7/8/8/8/8/8/8/K7 w - - 0 1";
    }

    void aDamagedDocumentGivesWhatCanBeRead() {
        QFETCH(QByteArray, json);
        storage::Store store;
        store.save("chess", QJsonDocument::fromJson(json).object());
        QTEST(QString::fromStdString(chess::toFen(ChessModel(store).setup())), "fen");
    }

    void anEditIsStoredWithoutWaitingForTheEnd() {
        storage::Store store;
        ChessModel model(store);
        model.open(exampleProblem());
        QTRY_VERIFY(BoardState::fromJson(store.load("chess")) == model.state());
    }

    void aGameKeepsItsTagsAndMovesWhenAnotherMoveIsPlayed() {
        storage::Store store;
        ChessModel model(store);
        model.open({.tags = {{"White", "Ann"}},
                    .start = chess::startSetup(),
                    .game = chess::GameTree(std::vector<chess::Move>{{12, 28}, {52, 36}})});
        model.goToStart();
        QVERIFY(model.play(QString("e4")));
        QVERIFY(model.toText(chess::Format::Pgn).find("1. e4 e5") != std::string::npos);
        QVERIFY(model.toText(chess::Format::Fen).starts_with("rnbqkbnr/pppppppp/8/8/4P3/"));
        QVERIFY(model.play(QString("c5")));
        QCOMPARE(model.state().entry.setupAfter(2).board.at(36),
                 (chess::Piece{chess::Color::Black, chess::PieceType::Pawn}));
        QCOMPARE(model.state().entry.tag("White"), "Ann");
    }

    void aGameKeepsItsResultUntilItsMovesSayOtherwise() {
        storage::Store store;
        ChessModel model(store);
        model.open({.tags = {{"White", "Ann"}, {"Result", "1-0"}},
                    .start = chess::startSetup(),
                    .game = chess::GameTree(std::vector<chess::Move>{{12, 28}})});
        QVERIFY(model.play(QString("c5")));
        QVERIFY(model.toText(chess::Format::Pgn).ends_with("1. e4 c5 1-0\n\n"));
        model.changeGame("Replace", [](chess::GameTree& game, BoardState::Node& node) {
            node = game.play(chess::GameTree::kRoot, {11, 27});
            game.makeMainLine(node);
        });
        QCOMPARE(model.state().entry.tag("Result"), "");
        QCOMPARE(model.state().entry.tag("White"), "Ann");
        for (const std::string result : {"1-0", "0-1"}) {
            model.open(chess::readEntries("[Result \"" + result + "\"]\n1. f3 e5 2. g4 " + result)->front());
            QVERIFY(model.play(QString("Qh4")));
            QCOMPARE(model.state().entry.tag("Result"), result == "0-1" ? result : "");
        }
    }

    void aProblemWithItsSolutionOpensOnItsDiagram() {
        storage::Store store;
        ChessModel model(store);
        model.open(chess::readEntries("[FEN \"k7/8/1K6/8/8/8/8/7R w\"]\n[Stipulation \"#1\"]\n1. Rh8# *")->front());
        QCOMPARE(model.state().entry.game.mainLine().size(), 1U);
        QVERIFY(model.state().isAtStart());
    }

    void aPuzzleKeepsTheTaskThatItsLineImplies() {
        storage::Store store;
        ChessModel model(store);
        model.open(chess::readEntries("[FEN \"k7/8/1K6/8/8/8/8/7R w\"]\n1. Rh8# *")->front());
        QCOMPARE(model.state().problem().stipulation, "#1");
        model.edit("Mirror", chess::mirroredLeftRight(model.setup()));
        QCOMPARE(model.state().entry.problem.stipulation, "#1");
    }

    void aQuestionAlongTheMovesLeavesTheEntryAsItWas() {
        storage::Store store;
        ChessModel model(store);
        model.open(chess::readEntries("[FEN \"k7/8/2K5/8/8/8/8/7R w\"]\n[Stipulation \"#2\"]\n"
                                      "[Twins \"b: Move h1 g1\"]\n1. Kc7 Ka7 2. Ra1# *")
                       ->front());
        const chess::Entry opened = model.state().entry;
        model.step(2);
        model.setStipulation({.moves = 1});
        QVERIFY(model.state().problem() == chess::ProblemDetails{.stipulation = "#1"});
        QVERIFY(model.state().entry == opened);
        QCOMPARE(BoardState::fromJson(model.state().toJson()).problem().stipulation, "#1");
        model.goToStart();
        QVERIFY(model.state().problem() == opened.problem);
        model.replace("Start Position", chess::startSetup());
        QVERIFY(model.state().entry.problem.twins.empty());
    }

    void aScoreSheetNumbersBlacksMoveWhenBlackBegins() {
        const QList<SheetParagraph> sheet =
            scoreSheetOf(chess::readEntries("[FEN \"k7/8/8/8/8/8/8/K7 b - - 0 12\"]\n12... Kb8 13. Kb1 *")->front());
        QCOMPARE(sheet.value(0).words.value(0).text, "12...Kb8");
        QCOMPARE(sheet.value(0).words.value(1).text, "13.Kb1");
    }

    void anAnswerAlwaysBelongsToThePositionInView() {
        storage::Store store;
        ChessModel model(store);
        Workspace workspace(store);
        workspace.setActivity(Activity::Solve);
        const ProblemModel problem(model, workspace);
        SolutionTree tree;
        const QAbstractItemModelTester tester(&tree);
        int stale = 0;
        const auto look = [&] {
            const auto& solution = problem.solution();
            stale += solution != nullptr && solution->problem.position.board() != model.setup().board ? 1 : 0;
        };
        connect(&problem, &ProblemModel::changed, this, look);
        model.open(exampleProblem());
        model.setStipulation({.moves = 5});
        for (chess::Square square = 0; square < 8; ++square) {
            model.put(square, chess::Piece{chess::Color::Black, chess::PieceType::Knight}, square);
            look();
            QTest::qWait(square);
        }
        model.open(exampleProblem());
        QTRY_VERIFY(!problem.isSolving());
        QCOMPARE(stale, 0);
        tree.show(problem.solution(), nullptr, chess::Knight::N);
        QCOMPARE(tree.lineTo(*tree.partsAt(tree.index(0, 0, tree.index(0, 0))).front().node), "1.Bc1!");
        QVERIFY(problem.toPgn().find("Bc1") != std::string::npos);
    }

    void aCancelledLoadKeepsTheListThatWasOpen() {
        storage::Store store;
        ChessModel board(store);
        Library library(store, board);
        LibraryFiles files(library);
        QCOMPARE(library.collection()->size(), chess::gallery().size() + 6);
        QCOMPARE(library.collection()->faultCount(), 0U);
        files.openText(QString("1. e4 e5 *\n\n").repeated(50'000));
        files.loading().cancel();
        int opened = 0;
        connect(&files, &LibraryFiles::opened, this, [&opened] { ++opened; });
        files.openText("1. d4");
        QTRY_VERIFY(!files.loading().isRunning());
        QCOMPARE(opened, 1);
        QCOMPARE(library.source().kind, Library::Kind::Examples);
    }

    void recentFilesAreTheNewestTenOnceEach() {
        storage::Store store;
        ChessModel board(store);
        Library library(store, board);
        for (const int number : {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 5}) {
            library.addRecentFile(QString::number(number));
        }
        QTRY_COMPARE(Library(store, board).recentFiles().join(' '), "5 10 9 8 7 6 4 3 2 1");
    }
};

RECKONER_TEST(ChessModelsTest)

} // namespace reckoner::models

#include "chess_models_test.moc"

#include "app/appearance.h"
#include "app/main_window.h"
#include "engines/chess/game/credits.h"
#include "judge/classroom/stored_results.h"
#include "models/blackjack/blackjack_model.h"
#include "models/blackjack/blackjack_trainer.h"
#include "models/blackjack/scoring/practice_record.h"
#include "models/blackjack/study/counter_settings.h"
#include "models/change/change_practice.h"
#include "models/change/change_state.h"
#include "models/chess/board/chess_model.h"
#include "models/chess/board/workspace.h"
#include "models/chess/engine/engine_model.h"
#include "models/chess/library/library.h"
#include "models/chess/practice/practice_progress.h"
#include "models/chess/print/worksheet_model.h"
#include "models/judge/classroom/class_state.h"
#include "models/judge/judge_state.h"
#include "models/vectors/vectors_state.h"
#include "storage/blackjack_history.h"
#include "storage/store.h"
#include "tests/support/reckon_process.h"
#include "tests/support/showing.h"
#include "tests/support/test.h"
#include "ui/common/painted_widget.h"

#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTemporaryDir>

namespace reckoner::app {

/// The fixtures were written by the real window, and are never rewritten.
class ReleasedStoresTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    QString copyOf(const QString& fixture) const {
        const QString copy = folder_.filePath(QTest::currentTestFunction());
        return test::writeFile(copy, test::readFile(test::sourcePath("tests/app/fixtures/" + fixture)));
    }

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

    template <class State>
    static bool keepsEveryField(storage::Store& store, const QString& document) {
        const QJsonObject stored = store.load(document);
        const QJsonObject kept = State::fromJson(stored).toJson();
        return !stored.isEmpty() &&
               std::ranges::all_of(stored.keys(), [&](const QString& field) { return kept[field] == stored[field]; });
    }

private slots:
    void version1OpensWhole() {
        storage::Store store(copyOf("version-1.sqlite"));
        Appearance appearance;
        MainWindow window(store, appearance);
        QVERIFY(test::showForTest(window, {960, 640}));

        QTRY_VERIFY(textsIn(window.showTab("blackjack")).contains("You have 21. The dealer shows 8."));
        const auto onCloth = test::child<ui::PaintedWidget>(window.showTab("blackjack"), "felt").parts();
        QCOMPARE(std::ranges::count(onCloth, "Bankroll: $95", &ui::PaintedPart::name), 1);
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

    void version1KeepsTheCasinoTableAndTheTrainer() {
        storage::Store store(copyOf("version-1-every-document.sqlite"));
        const models::BlackjackModel table(store);
        QVERIFY(table.inRound());
        QCOMPARE(table.state().bankroll, 8500);
        const QJsonObject stored = store.load(models::kTableDocument);
        const QJsonObject kept = table.state().toJson();
        for (const char* field : {"rules", "drill", "bankroll", "bet", "shoe"}) {
            QCOMPARE(kept[field], stored[field]);
        }
        for (const char* field : {"rules", "bet", "cash", "cards", "actions", "decisions"}) {
            QCOMPARE(kept["round"][field], stored["round"][field]);
        }
        QVERIFY(!models::BlackjackTrainer(store, table).options().pointOutMistakes);

        const storage::BlackjackHistory history(store);
        QCOMPARE(history.totals().net, -1500);
        QCOMPARE(history.totals().mistakes, 2);
        QCOMPARE(history.accuracy().size(), 1);
        QCOMPARE(history.accuracy().first().standard, "exact");
        QVERIFY(history.roundsAfter(1, 10).value(0).rules.startsWith("casino decks=6"));
        QCOMPARE(history.cells("casino").size(), 1);
    }

    void version1KeepsDrawersAndOwnCoins() {
        storage::Store store(copyOf("version-1-every-document.sqlite"));
        const auto till = models::ChangeState::fromJson(store.load("change"));
        QVERIFY(till.isSale() && till.usesDrawer);
        QCOMPARE(till.setId, "GBP");
        QCOMPARE(till.drawer().at(500), 11);
        QCOMPARE(till.drawer().at(50), 9);
        QCOMPARE(till.ownSets.value("Tokens"), (change::OwnCurrency{.coins = {4, 3, 1}}));
        QCOMPARE(till.toJson()["own_sets"], store.load("change")["own_sets"]);
    }

    void version1KeepsTheProblemAndTheLibrary() {
        storage::Store store(copyOf("version-1-every-document.sqlite"));
        models::ChessModel board(store);
        QCOMPARE(board.state().entry.problem.stipulation, "#1");
        QCOMPARE(chess::creditsOf(board.state().entry).source, "Two rooks");

        const models::Workspace workspace(store);
        QCOMPARE(workspace.activity(), models::Activity::Library);
        QVERIFY(workspace.isFlipped() && workspace.showsAttacks(chess::Color::White));
        QVERIFY(models::Library(store, board).recentFiles().value(0).endsWith("/problems.olv"));
    }

    void version1KeepsTheJudgesSettings() {
        storage::Store store(copyOf("version-1-every-document.sqlite"));
        const judge::Settings mate = models::JudgeState::fromJson(store.load("judge")).settings.at("mate");
        QCOMPARE(mate.seed, 7U);
        QVERIFY(mate.strict && !mate.groups.at("checks"));
    }

    void version2KeepsEveryField() {
        using namespace models;
        storage::Store store(copyOf("version-2.sqlite"));
        QVERIFY(keepsEveryField<TableState>(store, "blackjack.table"));
        QVERIFY(keepsEveryField<TrainerOptions>(store, "blackjack.trainer"));
        QVERIFY(keepsEveryField<PracticeRecord>(store, "blackjack.practice"));
        QVERIFY(keepsEveryField<CounterSettings>(store, "blackjack.counter"));
        QVERIFY(keepsEveryField<ChangeState>(store, "change"));
        QVERIFY(keepsEveryField<ChangePracticeState>(store, "change-practice"));
        QVERIFY(keepsEveryField<VectorsState>(store, "vectors"));
        QVERIFY(keepsEveryField<BoardState>(store, "chess"));
        QVERIFY(keepsEveryField<EngineSettings>(store, "chess.engine"));
        QVERIFY(keepsEveryField<WorksheetStyle>(store, "chess.worksheet"));
        QVERIFY(keepsEveryField<JudgeState>(store, "judge"));
        QVERIFY(keepsEveryField<ClassSetup>(store, "judge.class"));
        QVERIFY(keepsEveryField<ClassMarks>(store, "judge.marks"));
    }

    void version2KeepsTheHistoryThePuzzlesAndTheClass() {
        storage::Store store(copyOf("version-2.sqlite"));
        const storage::BlackjackHistory history(store);
        QCOMPARE(history.totals().net, -2200);
        QCOMPARE(history.accuracy().first().standard, "chart");

        QCOMPARE(models::Drafts(store, nullptr).own().size(), 11U);
        QCOMPARE(models::PracticeProgress(store).of("own").solved.size(), 10U);

        const QString folder = store.load("judge.class")["assignment"].toString();
        const auto graded = models::StoredClass::fromJson(store.load("judge.results:" + folder));
        const QByteArray packed = qUncompress(QByteArray::fromBase64(graded.packedResults.toLatin1()));
        const auto grades = judge::unpackResults(packed.toStdString(), 1).value().grades;
        QCOMPARE(grades.size(), 5U);
        QVERIFY(grades[0].attempts.at(0).isAccepted());
        QCOMPARE(grades[1].attempts.at(0).verdict(), "wrong answer");
    }
};

RECKONER_TEST(ReleasedStoresTest)

} // namespace reckoner::app

#include "released_stores_test.moc"

#include "engines/chess/notation/fen.h"
#include "models/chess/engine/board_link.h"
#include "storage/store.h"
#include "tests/support/reckon_process.h"
#include "tests/support/test.h"

#include <QFile>
#include <QSignalSpy>
#include <QTemporaryDir>

namespace reckoner::models {

using namespace std::chrono_literals;

/// An engine that says what the test tells it to.
class ScriptedEngine : public QIODevice {
public:
    ScriptedEngine() { open(ReadWrite); }

    void say(const QByteArray& text) {
        unread_ += text;
        emit readyRead();
    }
    QByteArray takeHeard() { return std::exchange(heard_, {}); }

    bool isSequential() const override { return true; }
    bool canReadLine() const override { return unread_.contains('\n') || QIODevice::canReadLine(); }
    qint64 bytesAvailable() const override { return unread_.size() + QIODevice::bytesAvailable(); }

protected:
    qint64 readData(char* data, qint64 most) override {
        const qint64 count = std::min<qint64>(most, unread_.size());
        std::copy_n(unread_.constData(), count, data);
        unread_.remove(0, count);
        return count;
    }
    qint64 writeData(const char* data, qint64 size) override {
        heard_.append(data, size);
        return size;
    }

private:
    QByteArray unread_;
    QByteArray heard_;
};

class EngineTest : public QObject {
    Q_OBJECT

    static constexpr int kAmple = 120'000;
    static constexpr chess::Move kE4{12, 28};

    struct Table {
        storage::Store store;
        ChessModel board{store};
        EngineModel engine{store};

        explicit Table(const char* fen) {
            board.open({.start = chess::parseFen(fen).value()});
            linkToBoard(engine, board);
        }
    };

private slots:
    void init() {
        if (QSysInfo::productType() == "windows" && QByteArray(QTest::currentTestFunction()).startsWith("stockfish")) {
            QSKIP("Stockfish is installed for Linux alone.");
        }
    }

    void hearsNothingMoreOfAReplacedSearch() {
        ScriptedEngine fake;
        UciSession session(fake, 1h);
        std::vector<chess::uci::Line> lines;
        connect(&session, &UciSession::lineFound, [&](const chess::uci::Line& line) { lines.push_back(line); });
        QSignalSpy chosen(&session, &UciSession::moveChosen);
        session.search({.time = 5s, .lines = 3});
        fake.say("id name Fake 1\r\noption name MultiPV type spin\r\nuciok\r\nreadyok\r\n");
        QCOMPARE(session.name(), "Fake 1");
        QVERIFY(fake.takeHeard().startsWith("uci\nisready\nsetoption name MultiPV value 3\nposition fen rnb"));

        session.search({.moves = {kE4}, .time = 1s, .depth = 2});
        fake.say("info depth 9 score cp 1 pv d2d4\nbestmove d2d4\nreadyok\n");
        QVERIFY(fake.takeHeard().endsWith(" moves e2e4\ngo movetime 1000 depth 2\n"));
        QVERIFY(lines.empty() && chosen.isEmpty());

        fake.say("info depth 2 score cp 70 lowerbound pv a7a6\ninfo depth 2 score cp 60 pv e7e5 e1e8\nbestm");
        fake.say("ove e7e5 ponder g1f3\n");
        QVERIFY(lines == (std::vector<chess::uci::Line>{{1, 2, {-60, 0}, {{52, 36}}}}));
        QCOMPARE(describe(lines[0].score), "Black seems slightly better");
        QCOMPARE(chosen.size(), 1);
    }

    void everyFaultGetsItsMessage_data() {
        QTest::addColumn<QByteArray>("said");
        QTest::addColumn<QString>("message");
        QTest::newRow("no engine") << QByteArray("hello\n") << "does not answer as a UCI engine";
        QTest::newRow("never ready") << QByteArray("uciok\n") << "stopped answering";
        QTest::newRow("never moves") << QByteArray("uciok\nreadyok\n") << "stopped answering";
        QTest::newRow("cheats") << QByteArray("uciok\nreadyok\nbestmove e2e5\n") << "not legal";
        QTest::newRow("babbles") << QByteArray(UciSession::kMostLineBytes + 1, 'x') << "limit";
    }
    void everyFaultGetsItsMessage() {
        QFETCH(QByteArray, said);
        QFETCH(QString, message);
        ScriptedEngine fake;
        UciSession session(fake, 10ms);
        QSignalSpy failed(&session, &UciSession::failed);
        session.search({});
        fake.say(said);
        QTRY_COMPARE_WITH_TIMEOUT(failed.size(), 1, kAmple);
        QVERIFY(failed[0][0].toString().contains(message));
    }

    void anEngineThatIsMissingOrDiesIsNamed() {
        const QTemporaryDir folder;
        Table table("k7/8/1K6/8/8/8/8/7R w");
        table.engine.setProgram(folder.filePath("gone"));
        table.engine.setOn(true);
        QTRY_VERIFY_WITH_TIMEOUT(table.engine.failure().contains("gone cannot be started"), kAmple);
        if (QSysInfo::productType() == "windows") {
            QSKIP("The rest needs a shell.");
        }
        const QString quitter = test::writeFile(folder.filePath("quitter"), "#!/bin/sh\nread -r _\necho uciok\n");
        QFile::setPermissions(quitter, QFile::ReadOwner | QFile::ExeOwner);
        table.engine.setProgram(quitter);
        QTRY_COMPARE_WITH_TIMEOUT(table.engine.failure(), "The engine quitter has quit.", kAmple);
        QVERIFY(!table.engine.canPlay());
    }

    void stockfishEstimatesButNeverSeesAnOddBoard() {
        QVERIFY2(!EngineModel::installedEngine().isEmpty(), "Stockfish is needed");
        Table table("K7/8/1k6/8/8/8/8/7r b");
        table.engine.setOn(true);
        QTRY_COMPARE_WITH_TIMEOUT(std::ssize(table.engine.lines()), EngineModel::kLines, kAmple);
        QTRY_COMPARE_WITH_TIMEOUT(toString(table.engine.lines()[0].score), "#\u22121", kAmple);
        QVERIFY(table.engine.name().startsWith("Stockfish"));
        table.board.open({.start = chess::parseFen("kP6/8/8/8/8/8/8/K7 w").value()});
        QVERIFY(table.engine.lines().empty() && table.engine.remark().contains("that a game can reach"));
    }

    void stockfishAnswersAMoveThatTheGameHasAlready() {
        Table table("K7/8/2k5/1r6/8/8/8/7r w");
        QVERIFY(table.board.play("Ka7") && table.board.play("Rb4"));
        table.board.goToStart();
        table.engine.setOn(true);
        table.engine.setPlaying(true);
        table.board.step(1);
        QVERIFY(!table.engine.isThinking());
        table.board.step(-1);
        QVERIFY(table.board.play("Ka7"));
        QTRY_COMPARE_WITH_TIMEOUT(table.board.setup().turn, chess::Color::White, kAmple);
    }

    void stockfishPlaysAPositionOutAndWaitsAfterUndo() {
        Table table("K7/8/2k5/1r6/8/8/8/7r w");
        table.engine.setStrength(4);
        table.engine.setOn(true);
        table.engine.setPlaying(true);
        QVERIFY(table.board.play("Ka7"));
        QTRY_COMPARE_WITH_TIMEOUT(table.engine.remark(), "White is checkmated, and Black wins.", kAmple);
        table.board.undoStack().undo();
        QVERIFY(table.engine.side() == chess::Color::Black && !table.engine.isThinking());
    }
};

RECKONER_TEST(EngineTest)

} // namespace reckoner::models

#include "engine_test.moc"

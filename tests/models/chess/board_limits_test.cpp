#include "engines/chess/formats/reader.h"
#include "engines/chess/notation/fen.h"
#include "models/chess/board/chess_model.h"
#include "storage/store.h"
#include "tests/support/test.h"

#include <QSignalSpy>

namespace reckoner::models {

class BoardLimitsTest : public QObject {
    Q_OBJECT

private slots:
    void undoKeepsFiveHundredSteps() {
        storage::Store store;
        ChessModel model(store);
        const chess::Color first = model.setup().turn;
        for (int edit = 0; edit < 501; ++edit) {
            model.setTurn(chess::opposite(model.setup().turn));
        }
        QCOMPARE(model.undoStack().count(), 500);
        model.undoStack().setIndex(0);
        QCOMPARE(model.setup().turn, chess::opposite(first));
    }

    void aGameStopsAtTheLengthThatCanBeReadAgain() {
        storage::Store store;
        ChessModel model(store);
        const QSignalSpy refusals(&model, &ChessModel::refused);
        model.open(chess::readEntries(QByteArray("Nf3 Nf6 Ng1 Ng8 ").repeated(5'000).toStdString())->front());
        model.step(-1);
        QVERIFY(model.play(QString("e5")));
        QVERIFY(refusals.isEmpty());
        QVERIFY(model.play(QString("e4")));
        QCOMPARE(refusals.value(0).value(0), "The game has reached the limit of 10,000 moves.");
        const chess::Entry saved = chess::readEntries(model.toText(chess::Format::Pgn))->front();
        QVERIFY(!saved.error);
        QCOMPARE(saved.game.mainLine().size(), 20'000U);
    }

    void anEditPastTheLargestCounterCanBeStored() {
        storage::Store store;
        ChessModel model(store);
        model.open({.start = *chess::parseFen("k7/8/8/8/8/8/8/K7 b - - 1000000 1000000")});
        QVERIFY(model.play(QString("Kb8")));
        model.setTurn(chess::Color::Black);
        QCOMPARE(model.toText(chess::Format::Fen), "1k6/8/8/8/8/8/8/K7 b - - 1000000 1000000\n");
        QVERIFY(BoardState::fromJson(model.state().toJson()) == model.state());
    }
};

RECKONER_TEST(BoardLimitsTest)

} // namespace reckoner::models

#include "board_limits_test.moc"

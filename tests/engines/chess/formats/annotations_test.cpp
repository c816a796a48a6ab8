#include "engines/chess/formats/collection.h"
#include "engines/chess/formats/writers.h"
#include "engines/chess/game/puzzle.h"
#include "tests/engines/chess/formats/reading.h"
#include "tests/support/test.h"

namespace reckoner::chess {

class AnnotationsTest : public QObject {
    Q_OBJECT

    static Entry first(const QString& text) { return readEntries(text.toStdString()).value().front(); }
    static QString movetextOf(const Entry& entry) {
        return QString::fromStdString(toMovetext(entry.start, entry.game)).replace('\n', ' ');
    }
    static void row(const char* name, const QString& text, const QString& expected) {
        QTest::newRow(name) << text << expected;
    }
    static QString morphy(const QString& solution) {
        return "algebraic: {white: [Kc8, Ra1, Pb6], black: [Ka8, Bb8, Pa7, Pb7]}\nstipulation: '#2'\nsolution: |\n  " +
               QString(solution).replace("\n", "\n  ");
    }

private slots:
    void readsTheTree_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        row("marks", "1. e4!? e5 ± 2. Nf3N $14 +- Nc6?? ; why\n*", "1. e4 $5 e5 $16 2. Nf3 $146 $14 $18 Nc6 $4 {why}");
        row("variations", "{a} 1. e4 ({b} 1. d4 d5 (1... f5)) {c} e5 * {d}",
            "{a} 1. e4 ({b} 1. d4 d5 (1... f5)) {c} 1... e5 {d}");
        row("German in a variation", "1. Sf3 (1. Sc3 d5) d5", "1. Nf3 (1. Nc3 d5) 1... d5");
        row("a variation that cannot be played", "1. e4 (1. d4 Ke7! 2. c4 (2. c3)) e5",
            "1. e4 (1. d4 {Ke7! 2. c4 (2. c3)}) 1... e5");
        row("a default is no move", "[Result \"0-0\"]\n1. Nf3 d5 2. g3 c6 3. Bg2 {x} Bg4 0-0",
            "1. Nf3 d5 2. g3 c6 3. Bg2 {x} 3... Bg4");
        row("Popeye's output", morphy("\"1.Ra1-a6 ! zugzwang.\n 1...b7*a6\n  2.b6-b7 #\n 1...Bb8-c7\n  2.Ra6*a7 #\""),
            "1. Ra6 $1 bxa6 (1... Bc7 2. Rxa7#) 2. b7#");
        row("tries, set play and alternatives",
            morphy("1...Bc7/Bd6 2.Rxa7#[A]\n1.Rxa7+?\nbut 1...Bxa7!\n1.Ra6! zz, on a6\n1...bxa6 2.b7#\nb) 1.Ra2"),
            "1. Ra6 $1 (1. -- Bc7 (1... Bd6 2. Rxa7#) 2. Rxa7#) (1. Rxa7+ $2 Bxa7 $1) 1... bxa6 2. b7#");
        row("a threat alone", "algebraic: {white: [Kg6, Rb1], black: [Kg8, Pa5]}\nsolution: 1.Rc1! (2.Rc8#)",
            "1. Rc1 $1 Kh8 (1... -- 2. Rc8#) 2. Rc8#");
        row("a helpmate", "algebraic: {white: [Kg6, Rb1], black: [Kh8]}\nstipulation: h#1\nsolution: 1.Kg8 Rb8#",
            "1... Kg8 2. Rb8#");
    }
    void readsTheTree() {
        QFETCH(QString, text);
        QFETCH(QString, expected);
        QCOMPARE(movetextOf(first(text)), expected);
    }

    void shapesAreToldFromTextAndKeepTheirPlaceUntilEdited() {
        Entry entry = first("1. e4 {[%cal Ge2e4,Rd1h5]} {good [%clk 0:01:00]} {[%csl Yd5]}");
        Annotation annotation = entry.game.annotation(1);
        QCOMPARE(annotation.text(), "good");
        QVERIFY(annotation.shapes ==
                (std::vector<Shape>{{35, 35, ShapeColor::Yellow}, {12, 28}, {3, 39, ShapeColor::Red}}));
        QCOMPARE(movetextOf(entry), "1. e4 {[%cal Ge2e4,Rd1h5]} {good [%clk 0:01:00]} {[%csl Yd5]}");
        annotation.toggle({12, 28});
        annotation.setText("a {b}");
        entry.game.annotate(1, annotation);
        QCOMPARE(movetextOf(entry), "1. e4 {a (b)} {[%clk 0:01:00] [%csl Yd5][%cal Rd1h5]}");
    }

    void variationsAreAddedPromotedAndDeletedInOneCopyOnly() {
        const Entry before = first("1. e4 e5 (1... c5 2. Nf3 (2. c3)) 2. Nf3");
        Entry entry = before;
        const GameTree::Node alapin = entry.game.follow(std::vector<Move>{{12, 28}, {50, 34}, {10, 18}});
        QCOMPARE(entry.game.play(entry.game.parent(alapin), {10, 18}), alapin);
        entry.game.promote(alapin);
        QCOMPARE(movetextOf(entry), "1. e4 e5 (1... c5 2. c3 (2. Nf3)) 2. Nf3");
        QVERIFY(!entry.game.isMainLine(alapin));
        entry.game.promote(alapin);
        QCOMPARE(movetextOf(entry), "1. e4 c5 (1... e5 2. Nf3) 2. c3 (2. Nf3)");
        entry.game.remove(entry.game.parent(alapin));
        entry.game.play(GameTree::kRoot, {11, 27});
        QCOMPARE(movetextOf(entry), "1. e4 (1. d4) 1... e5 2. Nf3");
        QCOMPARE(movetextOf(before), "1. e4 e5 (1... c5 2. Nf3 (2. c3)) 2. Nf3");
    }

    void aRowHasOnlyTheMainLine() {
        const Collection collection = Collection::load(sourceOf("1. e4 {best} (1. Ke2) e5")).value();
        QCOMPARE(movetextOf(collection.row(0)), "1. e4 e5");
        QCOMPARE(movetextOf(collection.at(0)), "1. e4 {best} {1. Ke2} 1... e5");
        QCOMPARE(collection.at(0).warnings.size(), 1U);
    }

    void aProblemStandsForItsDiagramThoughItHasASolution() {
        QCOMPARE(digest(morphy("1.Ra6! bxa6 2.b7#")), "kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1");
    }

    void recognisesPuzzles() {
        const QString start = "[FEN \"kbK5/pp6/1P6/8/8/8/8/R7 w\"]\n";
        QVERIFY(isPuzzle(first(start + "1. Ra6 bxa6 2. b7#")));
        QCOMPARE(impliedStipulation(first(start + "1. Ra6 bxa6 2. b7#")), "#2");
        QCOMPARE(impliedStipulation(first(start + "[Termination \"mate in 2\"]\n1. Ra6")), "#2");
        QCOMPARE(impliedStipulation(first(start + "1. Rxa7+ Bxa7")), "");
        QVERIFY(!isPuzzle(first("1. f3 e5 2. g4 Qh4#")));
        QVERIFY(!isPuzzle(first(start + QString("Ra2 Bd6 Ra1 Bb8 ").repeated(13))));
    }
};

RECKONER_TEST(AnnotationsTest)

} // namespace reckoner::chess

#include "annotations_test.moc"

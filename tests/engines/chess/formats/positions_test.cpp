#include "engines/chess/game/gallery.h"
#include "engines/chess/notation/grid.h"
#include "tests/engines/chess/formats/reading.h"
#include "tests/support/test.h"

namespace reckoner::chess {

class PositionsTest : public QObject {
    Q_OBJECT

    static void row(const char* name, const QString& text, const QString& expected) {
        QTest::newRow(name) << text << expected;
    }

    static void addGrids() {
        const QString grid = QString::fromStdString(toGrid(sampleMate().board));
        const QString fen = QString::fromStdString(toFen(sampleMate()));
        const auto edited = [&](const char* from, const char* to) { return QString(grid).replace(from, to); };
        row("no last newline", grid.trimmed(), fen);
        row("Windows", "\uFEFF" + edited("\n", "\r\n") + "\x1A", fen);
        row("blank lines", "\n" + edited("\n", "\n \n"), fen);
        row("dots and spaces", edited("-", " . "), fen);
        row("dashes and figurines", edited("-", "–").replace("Q", "♕"), fen);
        row("labels", QString::fromStdString(toTextDiagram(sampleMate().board)), fen);
        row("borders", "+--------+\n" + edited("\n", "|\n") + "+--------+", fen);
        row("two grids", grid + grid, fen + " | " + fen);
        row("a short row", edited("--p-----", "--p----") + grid,
            "line 3: the row for rank 6 has 7 squares, not 8 | " + fen);
        row("a very short first row", edited("---r---k", "k"), "line 1: the row for rank 8 has 1 square, not 8");
        row("a strange letter", edited("Qn", "Xn"),
            R"(line 2, column 7: "X" is neither a piece (KQRBNP, kqrbnp) nor an empty square ('-' or '.'))");
        row("seven rows", grid.chopped(9), "line 7: the grid ends after 7 rows; it needs 8 lines of 8 squares");
        row("a missing row before the next grid", grid.chopped(9) + "\n" + grid,
            "line 7: the grid ends after 7 rows; it needs 8 lines of 8 squares | " + fen);
        row("nine rows", grid + "--------",
            fen + " | line 9: the grid ends after 1 row; it needs 8 lines of 8 squares");
    }

    static void addFens() {
        const QString board = "4k2r/8/8/3pP3/8/8/8/4K3";
        const QString full = board + " w k d6 0 1";
        row("four fields", board + " w k d6", full);
        row("a label and quotes", "FEN: \"" + full + "\"", full);
        row("odd spaces", "  " + board + "\tW\u00A0k  d6 ", full);
        row("Shredder castling", board + " w h d6", full);
        row("comments", "# a test\n\n" + full, full);
        row("a remark", board + " w k d6 # tricky", full);
        row("EPD", board + R"( w k d6 id "a; b"; hmvc 0; fmvn 9;)", board + " w k d6 0 9");
        row("UCI", "position fen " + full + " moves e5d6 e8g8", "5rk1/8/3P4/8/8/8/8/4K3 w - - 1 2");
        row("the board alone", board,
            "warning: line 1, column 24: the side to move is not given, so White moves | " + board + " w - - 0 1");
        row("no rook", board + " w Kk d6",
            "warning: line 1, column 27: castling right K is dropped: it needs the white king on e1 and a rook on h1 "
            "| " +
                full);
        row("no pawn", board + " w - a6",
            "warning: line 1, column 29: the en-passant square a6 is dropped: no black pawn can just have passed it "
            "| " +
                board + " w - - 0 1");
        row("a long rank", "k8/8/8/8/8/8/8/K7 w\n" + full, "line 1, column 1: rank 8 has 9 squares, not 8 | " + full);
        row("seven ranks", "k7/8/8/8/8/8/K7 w", "line 1, column 1: a FEN has 8 ranks divided by '/', but this has 7");
        row("two ranks", "k7/K7 w - -", "line 1, column 1: a FEN has 8 ranks divided by '/', but this has 2");
        row("a bad side", board + " x", R"(line 1, column 25: the side to move is "x", not w or b)");
        row("bad castling", board + " w Kx",
            R"(line 1, column 27: the castling rights are "Kx", not letters from KQkq or '-')");
        row("a bad square", board + " w - e9",
            R"(line 1, column 29: the en-passant square is "e9", not a square or '-')");
        row("a huge counter", board + " w - - 0 1000001",
            R"(line 1, column 33: the move number is "1000001", not a number from 0 to 1,000,000)");
        row("prose", "Dear all,\nhello\n" + full,
            R"(line 1: "Dear all," is not a row of a grid, FEN, EPD, PGN or a lichess address | )" + full);
        row("nothing", " \n", "refused: the input is empty: it holds no grid, FEN, EPD or PGN");
    }

    static void addAddresses() {
        const QString fen = "k7/8/8/8/8/8/8/K7 b - - 0 1";
        row("editor", "https://lichess.org/editor/k7/8/8/8/8/8/8/K7_b_-_-_0_1?color=white", fen);
        row("analysis", "lichess.org/analysis/standard/k7/8/8/8/8/8/8/K7%20b#0", fen);
        row("query", "https://lichess.org/editor?color=black&fen=k7%2F8%2F8%2F8%2F8%2F8%2F8%2FK7+b+-+-", fen);
        row("moves", "https://lichess.org/analysis/pgn/e4_e5+Ke2",
            "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPPKPPP/RNBQ1BNR b kq - 1 2");
        row("bare", "https://lichess.org/analysis", QString::fromStdString(toFen(startSetup())));
        row("variant", "https://lichess.org/analysis/atomic/k7/8/8/8/8/8/8/K7_b",
            R"(line 1: the variant "atomic" is not supported)");
        row("a game's page", "https://lichess.org/abcd1234",
            "line 1: the address holds no position; use that of a lichess editor or analysis board");
    }

private slots:
    void reads_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        addGrids();
        addFens();
        addAddresses();
    }
    void reads() {
        QFETCH(QString, text);
        QFETCH(QString, expected);
        QCOMPARE(digest(text), expected);
    }

    void readsAnOliveCollection() {
        const std::vector<Entry> entries =
            readEntries("# mine\n\n---\nauthors: [Anon]\nalgebraic:\n  white: [Ka1, Sb1]\n"
                        "  black: [Ka8]\nstipulation: h#2\n")
                .value();
        QCOMPARE(entries.size(), 1U);
        QCOMPARE(toShortFen(entries[0].start), "k7/8/8/8/8/8/8/KN6 b - -");
        QCOMPARE(entries[0].title(), "Anon");
        QVERIFY(entries[0].line >= 3);
    }

    void keepsEpdOperations() {
        const Entry entry = readEntries(R"(k7/8/8/8/8/8/8/K7 w - - bm Ka2 Kb1; dm 3; id "one; two";)")->front();
        QCOMPARE(entry.tags, (std::vector<Tag>{{"bm", "Ka2 Kb1"}, {"dm", "3"}, {"id", "one; two"}}));
        QCOMPARE(entry.problem.stipulation, "#3");
        QCOMPARE(entry.title(), "one; two");
    }
};

RECKONER_TEST(PositionsTest)

} // namespace reckoner::chess

#include "positions_test.moc"

#include "engines/common/encoding.h"
#include "tests/engines/chess/formats/reading.h"
#include "tests/support/test.h"

namespace reckoner::chess {

class GamesTest : public QObject {
    Q_OBJECT

    static inline const QString kScholar = "r1bqkb1r/pppp1Qpp/2n2n2/4p3/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 0 4";
    static inline const QString kMoves = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7#";
    static inline const QString kGame = "[Event \"?\"]\n\n" + kMoves + " 1-0\n";

    static void row(const char* name, const QString& text, const QString& expected) {
        QTest::newRow(name) << text << expected;
    }

    static void addSpellings() {
        row("no tags", kMoves, kScholar);
        row("no numbers", "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7", kScholar);
        row("tight", "1.e4,e5 2.Bc4{x}2...Nc6 3.Qh5$1 3…Nf6?? 4.Qxf7++1-0", kScholar);
        row("figurines", "1. e4 e5 2. ♗c4 ♞c6 3. ♕h5 ♞f6 4. ♕xf7#", kScholar);
        row("annotated",
            "{Start} 1. e4 ; to the end (\n% skipped\ne5 (1... c5 (1... e6 {)} *) 2. Nf3) 2. Bc4 ± Nc6 "
            "{two\n\n[lines]} "
            "3. Qh5!? +/- Nf6∞ 4. Qxf7# 1–0 {after}",
            kScholar);
        row("careless tags", "[White \"a \"b\" c\"][Site \"C:\\\"]\n\n[Black \"\\\"]x\"]\n" + kMoves, kScholar);
        row("spaced results", kMoves + " 1 - 0\n" + kMoves + " 1/2 - 1/2\n" + kMoves + " ½ – ½",
            kScholar + " | " + kScholar + " | " + kScholar);
        row("half a spaced result", kMoves + " 1 -",
            kScholar + R"( | line 1: "1 -" is not a row of a grid, FEN, EPD, PGN or a lichess address)");
        row("no results", kMoves + "\n\n" + kMoves + "\n" + kGame, kScholar + " | " + kScholar + " | " + kScholar);
        row("a repeated number", "1. e4\n\n1. ... e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7#", kScholar);
        row("a start and a pass", "[FEN \"4k2r/8/8/8/8/8/8/4K3 b k - 0 9\"]\n9...0-0 10. -- Kh8 ½-½",
            "5r1k/8/8/8/8/8/8/4K3 w - - 3 11");
        row("tags alone", "[FEN \"k7/8/8/8/8/8/8/K7 w\"]\n\n" + kGame, "k7/8/8/8/8/8/8/K7 w - - 0 1 | " + kScholar);
        row("false captures", "1. e4 e5\n2. Bxc4 N:c6 3. Qh5 Nf6 4. Qxf7#",
            R"(warning: line 2: move 2: "Bxc4" captures nothing, and is read as Bc4 | )" + kScholar);
        row("en passant is a capture", "1. e4 a6 2. e5 d5 3. exd6",
            "rnbqkbnr/1pp1pppp/p2P4/8/8/8/PPPP1PPP/RNBQKBNR b KQkq - 0 3");
        row("a preface", "My games\n" + kGame,
            R"(warning: line 1: the text "My games" before the game is ignored | )" + kScholar);
    }

    static void addLanguages() {
        const QString read = "warning: line 1: the piece letters are read as ";
        const QString german = "1. e4 e5 2. Lc4 Sc6 3. Dh5 Sf6 4. Dxf7# 1-0\n";
        row("German, said once", german + german,
            read + "German (L bishop, S knight, D queen) | " + kScholar + " | " + kScholar);
        row("French", "1. e4 e5 2. Fc4 Cc6 3. Dh5 Cf6 4. Dxf7#",
            read + "French (F bishop, C knight, D queen) | " + kScholar);
        row("Spanish", "1. e4 e5 2. Ac4 Cc6 3. Dh5 Cf6 4. Dxf7#",
            read + "Spanish (A bishop, C knight, D queen) | " + kScholar);
        row("a knight, not the c-pawn", "1. Cc3",
            read + "French (C knight) | rnbqkbnr/pppppppp/8/8/8/2N5/PPPPPPPP/R1BQKBNR b KQkq - 1 1");
        const QString ending = "[FEN \"k7/8/8/8/8/8/7R/4K3 w\"]\n1. Re2 *\n";
        const QString rookMoved = "k7/8/8/8/8/8/4R3/4K3 b - - 1 1";
        row("rook or king", ending,
            "warning: line 2: the language is in doubt; the piece letters are read as English (R rook) | " + rookMoved);
        row("settled by an earlier game", kGame + ending, kScholar + " | " + rookMoved);
        row("mixed letters", "1. Nf3 Nf6 2. Sc3", R"(line 1: move 2: "Sc3" is not a move)");
    }

    static void addFaults() {
        const auto fault = [](const char* name, const QString& text, const QString& message) {
            row(name, text + "\n\n" + kGame, message + " | " + kScholar);
        };
        fault("illegal", "1. e4 e5\n2. Ke3 Nc6 *", R"(line 2: move 2: "Ke3" is not a legal move for White)");
        fault("open comment", "1. e4 {oops\ne5 *", "line 1: the comment that opens here with '{' is never closed");
        fault("open variation", "1. e4\n(1. d4 e5 *", "line 2: the variation that opens here with '(' is never closed");
        fault("stray bracket", "1. e4 ) *", "line 1: ')' closes nothing");
        fault("broken tag", "[Event \"x\n1. e4 *", "line 1: \"[Event \"x\" is not a tag of the form [Name \"value\"]");
        fault("bad FEN", "[Event \"x\"]\n[FEN \"8/8\"]\n*",
              "line 2: in the FEN tag, a FEN has 8 ranks divided by '/', but this has 2");
        fault("variant", "[Variant \"Atomic\"]\n1. e4 *", R"(line 1: the variant "Atomic" is not supported)");
    }

private slots:
    void reads_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        addSpellings();
        addLanguages();
        addFaults();
    }
    void reads() {
        QFETCH(QString, text);
        QFETCH(QString, expected);
        QCOMPARE(digest(text), expected);
    }

    void readsEveryEncodingOneByteAtATime() {
        const QString text = "[White \"Réti\"]\r\n[Black \"?\"]\r\n[Date \"1910.??.??\"]\r\n" + kMoves;
        const QByteArray utf16 = "\xFF\xFE" + QByteArray(reinterpret_cast<const char*>(text.utf16()), 2 * text.size());
        for (const QByteArray& bytes : {text.toUtf8(), text.toLatin1(), utf16}) {
            const ByteSource whole = sourceOf({bytes.data(), static_cast<std::size_t>(bytes.size())});
            Entry game;
            Transcoder transcoder;
            QVERIFY(readEntries(transcoder.reading([&](char* buffer, std::size_t) { return whole(buffer, 1); }),
                                [&](Entry& entry) {
                                    game = entry;
                                    return true;
                                }));
            QCOMPARE(game.title(), "Réti, 1910");
            QCOMPARE(game.game.mainLine().size(), 7U);
        }
    }
};

RECKONER_TEST(GamesTest)

} // namespace reckoner::chess

#include "games_test.moc"

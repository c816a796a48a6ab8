#include "engines/chess/formats/writers.h"
#include "engines/chess/game/credits.h"
#include "tests/engines/chess/formats/reading.h"
#include "tests/support/test.h"

namespace reckoner::chess {

/// What other programs, and the people who use them, really write.
class OtherProgramsTest : public QObject {
    Q_OBJECT

    static void row(const QString& text, const QString& expected) {
        QTest::addRow("%s", qPrintable(text.simplified().left(300))) << text << expected;
    }
    /// `plain` says the same in standard form.
    static void same(const QString& text, const QString& plain) { row(text, digest(plain)); }
    static inline const QString kMate = "6rk/5Npp/8/8/8/8/8/K7 b";

    static void addResults() {
        const QString game = "1. Nf3 d5 2. g3 c6 3. Bg2 Bg4";
        for (const char* result :
             {"1/2-0", "0-1/2", "½-0", "0-½", "0.5-0", "+:-", "-:-", "0:0", "1F-0F", "0-0", "--+"}) {
            same(game + ' ' + result, game);
        }
        same("[Result \"0-0\"]\n" + game + " 4. 0-0 Nf6 0-0", game + " 4. O-O Nf6");
        same("[Result \"0-0\"]\n1. e4 e6 2. d4 Be7 3. c4 Nf6 4. a3 0-0", "1. e4 e6 2. d4 Be7 3. c4 Nf6 4. a3");
        same(game + " 4. 0-0", game + " 4. O-O");
        same("Nf3 d5 g3 c6 Bg2 Bg4 0-0", game + " 4. O-O");
        same("[Result \"0-0\"]\n0-0", "position startpos");
    }

    static void addMoves() {
        const QString rooks = "[FEN \"r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 0\"]\n";
        same(rooks + "e1h1 e8a8", rooks + "O-O O-O-O");
        same(rooks + "Kxa1 О-О", rooks + "O-O-O O-O");
        same(rooks + "0. Kf1 Kd8 1. Kg1 Kc8", rooks + "Kf1 Kd8 Kg1 Kc8");
        row("[FEN \"4k3/8/8/8/8/8/8/4K2R w\"]\ne1h1", R"(line 2: move 1: "e1h1" is not a legal move for White)");
        for (const char* mark : {" N", "N", "!N", " TN", " ch"}) {
            same(QString("1. d4 h5%1 2. e3").arg(mark), "1. d4 h5 2. e3");
        }
        same("1. d4 N h5", "1. d4 h5");
        row("1. d4 N f6", R"(line 1: move 1: the N before "f6" may be a knight or a novelty mark)");
        row("1. d4 d5 2. N f3", R"(line 1: move 2: "N" is not a move)");
        for (const char* variant : {"Regular", "orthodox", "Standard Chess", "fromPosition", "-"}) {
            same(QString("[Variant \"%1\"]\n1. f4").arg(variant), "1. f4");
        }
        row("[Variant \"Chess960\"]\n1. f4", R"(line 1: the variant "Chess960" is not supported)");
        same("position startpos moves g2g4 e7e6", "1. g4 e6");
        const QString unclosed = "line 1: the comment that opens here with '{' is never closed | ";
        row("1. e4 {good) 1-0\n\n[White \"B\"]\n1. d4 {x} *", unclosed + digest(QString("1. d4")));
        row("1. e4 {good) 1-0\n\n1. d4 {x} *", unclosed + digest(QString("1. d4")));
        row("1. e4 {good) e5 2. Nf3 {x} Nc6",
            "warning: line 1: the comment that opens here holds another '{'; if a '}' is missing, the moves between "
            "are not played | " +
                digest(QString("1. e4 Nc6")));
        same("1. e4 {compare\n[White \"B\"]\n1. d4} e5", "1. e4 e5");
    }

    static void addBoards() {
        const QString rule = " +---+---+---+---+---+---+---+---+\n";
        QString ruled =
            rule + " |   |   |   |   |   |   | r | k | 8\n" + rule + " |   |   |   |   |   | N | p | p | 7\n";
        for (int rank = 6; rank > 0; --rank) {
            ruled += rule + QString(" | %1 |   |   |   |   |   |   |   | %2\n").arg(rank == 1 ? 'K' : ' ').arg(rank);
        }
        ruled += rule + "   a   b   c   d   e   f   g   h\n";
        same("# Stockfish's board\n" + ruled, kMate);
        same("# with its FEN\n" + ruled + "\nFen: " + kMate + " - - 4 9\nKey: 8F8F01D4562F59FB\nCheckers: f7\n",
             kMate + " - - 4 9");
        same("# boxed\n" + QString(ruled).replace(rule, "├───┼───┤\n").replace("|", "│"), kMate);
        same("⭘ ⭘ ⭘ ⭘ ⭘ ⭘ ♜ ♚\n⭘ ⭘ ⭘ ⭘ ⭘ ♘ ♟\uFE0E ♟\n" + QString("⭘ ⭘ ⭘ ⭘ ⭘ ⭘ ⭘ ⭘\n").repeated(5) + "♔ ⭘ ⭘ ⭘ ⭘ ⭘ ⭘ ⭘",
             kMate);
        same("6rk/5Spp/8/8/8/8/8/K7 b", kMate);
        row("6rk/5Spp/8/8/8/8/8/KN6 b", "line 1, column 21: the board has both S and N; if S is the knight, N is a "
                                        "nightrider, which is not supported");
        same("# zero bytes\n" + kMate + " - - 0 1" + QChar(0) + '\n' + QChar(0) + kMate, kMate + '\n' + kMate);
        row("https://lichess.org/editor/k7/8/8/8/8/8/8/K7_w?variant=antichess",
            R"(line 1: the variant "antichess" is not supported)");
        row("https://lichess.org/analysis/atomic?fen=k7/8/8/8/8/8/8/K7_w",
            R"(line 1: the variant "atomic" is not supported)");
        same("https://lichess.org/analysis/pgn/e4_e5_Nf3_Nc6?color=black#2", "1. e4 e5");
        same("https://lichess.org/analysis/pgn/f3_e5_g4_Qh4#", "1. f3 e5 2. g4 Qh4");
    }

    static void addProblems() {
        const QString pieces = "algebraic: {white: [Kc7, Qb6], black: [Ka8]}\nstipulation: ";
        for (const char* stipulation : {"'= black to move'", "'+ (Black plays)'", "\"=\" Black to move",
                                        "'#2 by Black'", "Ser-h#3", "'#2'\noptions: [HalfDuplex]"}) {
            same(pieces + stipulation, "k7/2K5/1Q6/8/8/8/8/8 b");
        }
        for (const char* stipulation : {"'#2 b) Black to move'", "h#2.5", "'h#2 White begins'"}) {
            same(pieces + stipulation, "k7/2K5/1Q6/8/8/8/8/8 w");
        }
        same("Begi\nStip h#2\nPiec Whit Ke1 Ra1h1 Pc4\n Blac Ke8\nOpti Vari NoCa a1 EnPa c2c3c4\nNext\nfors "
             "6rk/5Spp/8/8/8/8/8/K7\nEndp",
             "4k3/8/8/8/2P5/8/8/R3K2R b K c3\n6rk/5Npp/8/8/8/8/8/K7 w");
        same("Stipulation #2\nPieces white Ka1 black Ka8", "k7/8/8/8/8/8/8/K7 w");
        row("BeginProblem\nPieces white Ka1 Qa1\nEndProblem", "line 2: two pieces stand on a1");
        row("AnfangProblem\nSteine weiss Ka1", R"(line 1: "AnfangProblem" is not a command of Popeye's English input)");
    }

private slots:
    void reads_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        addResults();
        addMoves();
        addBoards();
        addProblems();
    }
    void reads() {
        QFETCH(QString, text);
        QFETCH(QString, expected);
        QCOMPARE(digest(text), expected);
    }

    void readsPopeyesTwinsOptionsAndCredits() {
        const Entry entry = readEntries("BeginProblem\nAuthor A\nAuthor B\nOrigin Paper, 1908\nStip # 2\n"
                                        "Pieces White Ka1 Royal Gb2 Black Ka8\nOption Set KeepMatingPiece Defence 1\n"
                                        "Condition Circe\nZero rem a1 stip #3\nTwin Cont Move a8 b8\nRem a note\nEnd")
                                ->front();
        QVERIFY(creditsOf(entry) == (Credits{.author = "A & B", .source = "Paper", .date = "1908", .notes = "a note"}));
        QCOMPARE(entry.problem.stipulation, "#2");
        QVERIFY(entry.problem.twins == (std::vector<Tag>{{"a", "rem a1 stip #3"}, {"b", "Cont Move a8 b8"}}));
        QCOMPARE(entry.problem.unsupported, "it has fairy pieces (Royal Gb2) and the condition \"Circe\"");
        QVERIFY(readEntries(toText(entry, Format::Popeye))->front().problem == entry.problem);
    }

    void epdHasQuotesAroundAllButNumbersAndMoves() {
        const std::string board = "k7/8/8/8/8/8/8/KQ6 w - - ";
        const auto written = [&](const std::string& operations) {
            return toEpd(readEntries(board + operations)->front()).substr(board.size());
        };
        QCOMPARE(written("bm Qb8 dm 1"), "bm Qb8+; dm 1;\n");
        QCOMPARE(written("dm\u00A02;\u00A0id \"a\u00A0b\";"), "id \"a\u00A0b\"; dm 2;\n");
        QCOMPARE(written("bm #3; id one dm 2;"), "id \"one dm 2\"; dm 3;\n");
        QCOMPARE(written("v0 \"Ruy Lopez\"; D1 20; who Ann Lee;"), "v0 \"Ruy Lopez\"; D1 20; who \"Ann Lee\";\n");
        QCOMPARE(written("Stipulation h#2;"), "Stipulation \"h#2\";\n");
        QCOMPARE(written(R"(c0 "a \"b\" C:\";)"), "c0 \"a 'b' C:\\\\\";\n");
    }

    void controlCodesInNamesBecomeSpaces() {
        const Entry entry = readEntries("[White \"a\x1B[2Jb\xC2\x9B"
                                        "c\x7F"
                                        "d\"]\n1. e4")
                                ->front();
        QCOMPARE(entry.title(), "a [2Jb c d");
        QVERIFY(toPgn(entry).find("[White \"a [2Jb c d\"]") != std::string::npos);
    }

    void anEndlessEntryMeetsItsLimit() {
        for (const auto& [head, line] : {std::pair<std::string_view, std::string_view>{"", "[A \"b\"]\n"},
                                         {"1. e4 {", "on and on\n"},
                                         {"1. e4", "\n"},
                                         {"BeginProblem\n", "Remark more\n"}}) {
            std::string waiting(head);
            const std::string many = QByteArray(line.data()).repeated(1000).toStdString();
            const ByteSource endless = [&](char* buffer, std::size_t capacity) -> Result<std::size_t> {
                const std::size_t count = waiting.append(waiting.empty() ? many : "").copy(buffer, capacity);
                waiting.erase(0, count);
                return count;
            };
            QCOMPARE(describe(readEntries(endless, [](Entry&) { return true; }).error()),
                     "line 1: the entry that begins here is longer than the limit of 8,000,000 bytes");
        }
    }
};

RECKONER_TEST(OtherProgramsTest)

} // namespace reckoner::chess

#include "other_programs_test.moc"

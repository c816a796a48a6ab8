#include "engines/chess/formats/reader.h"
#include "engines/chess/formats/writers.h"
#include "engines/chess/game/credits.h"
#include "tests/engines/chess/samples.h"
#include "tests/support/test.h"

namespace reckoner::chess {

class WritersTest : public QObject {
    Q_OBJECT

private slots:
    void everyFormatReadsBack() {
        Random random(8);
        for (int i = 0; i < 1000; ++i) {
            const Position start = i % 2 == 0 ? Position() : samples::randomPosition(random);
            const Entry entry{.start = start.setup(), .game = GameTree(samples::randomGame(random, i % 90, start))};
            for (const Format format : {Format::Grid, Format::Fen, Format::Epd, Format::Pgn}) {
                const std::string text = toText(entry, format);
                const std::vector<Entry> read = readEntries(text + text).value();
                QVERIFY2(read.size() == 2 && !read[1].error, text.c_str());
                const Setup end = entry.finalSetup();
                const Setup expected = format == Format::Grid ? Setup{.board = end.board, .turn = Color::Black} : end;
                QCOMPARE(toFen(read[1].finalSetup()), toFen(expected));
            }
        }
    }

    void writesStandardPgn() {
        const Entry entry = readEntries("[ECO \"A00\"]\n[White \"a \\\"b\\\" \\\\\"]\nf3 e5 g4 Dh4 0-1")->front();
        QCOMPARE(toPgn(entry), "[Event \"?\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n"
                               "[White \"a \\\"b\\\" \\\\\"]\n[Black \"?\"]\n[Result \"0-1\"]\n[ECO \"A00\"]\n\n"
                               "1. f3 e5 2. g4 Qh4# 0-1\n\n");
    }

    void aProblemStaysTheSameProblem() {
        const std::string head = "authors: [Ann]\nsource: Paper\ndate: 1908\nalgebraic: {white: [Kb6], black: [Ka8]}\n";
        for (const char* rest : {"stipulation: '#2'", "stipulation: h#2\nintended-solutions: 3",
                                 "stipulation: '#1'\ntwins: {b: move b6 c7}"}) {
            const Entry problem = readEntries(head + rest)->front();
            for (const Format format : {Format::Epd, Format::Pgn}) {
                const std::string text = toText(problem, format);
                const Entry read = readEntries(text)->front();
                QCOMPARE(read.title(), "Ann, Paper, 1908");
                QCOMPARE(read.problem.stipulation, problem.problem.stipulation);
                QCOMPARE(read.problem.intendedSolutions, problem.problem.intendedSolutions);
                QCOMPARE(read.problem.unsupported, problem.problem.unsupported);
                QVERIFY(read.problem.twins == problem.problem.twins);
                QCOMPARE(toText(read, format).size(), text.size());
            }
        }
    }

    void writesAsMuchOfADateAsIsKnown() {
        for (const auto& [date, written] : {std::pair{"1908-01-31", "1908.01.31"},
                                            {"1908-01", "1908.01.??"},
                                            {"1908-1909", "1908.??.??"},
                                            {"spring", "????.??.??"}}) {
            Entry entry;
            setCredits(entry, {.date = date});
            QCOMPARE(readEntries(toPgn(entry))->front().tag("Date"), written);
            QCOMPARE(creditsOf(readEntries(toPgn(entry))->front()).date, date);
        }
    }

    void keepsEpdOperations() {
        const std::string epd = "k7/8/8/8/8/8/8/K7 w - - bm Ka2 Kb1; id \"one; two\"; dm 3;\n";
        QCOMPARE(toEpd(readEntries(epd)->front()), epd);
        QCOMPARE(toEpd(readEntries("k7/8/8/8/8/8/8/K7 w - - 0 1 3rd try")->front()),
                 "k7/8/8/8/8/8/8/K7 w - - c0 \"3rd try\";\n");
    }
};

RECKONER_TEST(WritersTest)

} // namespace reckoner::chess

#include "writers_test.moc"

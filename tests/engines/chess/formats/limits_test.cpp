#include "engines/chess/game/limits.h"
#include "tests/engines/chess/formats/reading.h"
#include "tests/support/test.h"

namespace reckoner::chess {

class LimitsTest : public QObject {
    Q_OBJECT

    static void verifyLimit(const std::function<QString(qsizetype)>& make, std::size_t limit) {
        QVERIFY(digest(make(limit)).endsWith(" 1"));
        QVERIFY2(digest(make(limit + 1)).contains("limit of"), qPrintable(digest(make(limit + 1))));
    }

private slots:
    void nesting() {
        verifyLimit([](qsizetype n) { return "1. e4 " + QString(n, '(') + QString(n, ')'); }, limits::kVariationDepth);
    }
    void lineLength() {
        verifyLimit([](qsizetype n) { return QString("1. e4").leftJustified(n) + '\n'; }, limits::kLineBytes);
    }
    void tags() {
        verifyLimit([](qsizetype n) { return QString("[A \"\"]\n").repeated(n); }, limits::kTags);
        verifyLimit([](qsizetype n) { return "[A \"" + QString(n - 1, 'x') + "\"]"; }, limits::kTagBytes);
        verifyLimit([](qsizetype n) { return "k7/8/8/8/8/8/8/K7 w - -" + QString(" a;").repeated(n); }, limits::kTags);
    }
    void addressLength() {
        verifyLimit([](qsizetype n) { return QString("lichess.org/editor?").leftJustified(n, '&'); },
                    limits::kAddressBytes);
    }
    void wordLength() {
        const auto padded = [](qsizetype n) { return digest("1. e4 " + QString("e5").insert(1, QString(n - 2, '-'))); };
        QVERIFY(padded(limits::kMoveBytes).endsWith(" 2"));
        QVERIFY(padded(limits::kMoveBytes + 1).endsWith("is not a move"));
        QVERIFY(digest("1. e4 " + QString(1'000'000, '1')).endsWith("is not a move"));
    }
    void oliveSize() {
        const auto entry = [](qsizetype n) { return QString("algebraic: {}\nsolution: ").leftJustified(n, 'x'); };
        verifyLimit(entry, limits::kOliveEntryBytes);
        const QString seven = (entry(limits::kOliveEntryBytes - 5) + "\n---\n").repeated(7);
        verifyLimit([&](qsizetype n) { return seven + entry(n - seven.size() - 9) + "\n---\n---\n"; },
                    limits::kOliveBytes);
    }
    void strayLines() {
        const auto after = [](qsizetype n) { return digest(QString("hello\n").repeated(n) + "k7/8/8/8/8/8/8/K7 w"); };
        QVERIFY(after(limits::kStrayLines).endsWith("K7 w - - 0 1"));
        QVERIFY(after(limits::kStrayLines + 1).endsWith("the reading stops"));
    }
    void counters() {
        const QString kings = "k7/8/8/8/8/8/8/K7 b - - ";
        QCOMPARE(digest(kings + "1000000 1000000"), kings + "1000000 1000000");
        QVERIFY(digest(kings + "1000001 1").contains("not a number from 0 to 1,000,000"));
        QCOMPARE(digest(kings + "hmvc 1000000;"), kings + "1000000 1");
        QVERIFY(digest(kings + "hmvc 1000001;").startsWith("warning: line 1: hmvc is ignored"));
        QVERIFY(digest(kings + "1000000 1000000 moves a8b8").endsWith("w - - 1000000 1000000"));
    }
    void intendedSolutions() {
        for (const QString text : {"[IntendedSolutions \"%1\"]", "algebraic: {}\nintended-solutions: %1"}) {
            const auto read = [&](int count) { return readEntries(text.arg(count).toStdString()).value().front(); };
            QCOMPARE(read(limits::kIntendedSolutions).problem.intendedSolutions, limits::kIntendedSolutions);
            QCOMPARE(read(limits::kIntendedSolutions + 1).problem.intendedSolutions, 0);
            QCOMPARE(read(limits::kIntendedSolutions + 1).warnings.size(), 1U);
        }
    }
    void gameLength() {
        const QString game = QString("Nf3 Nf6 Ng1 Ng8\n").repeated(limits::kPlies / 4);
        QVERIFY(digest(game).endsWith(" 10001"));
        QVERIFY(digest(game + "e4").contains("limit of 10,000 moves"));
        const QString listed = "k7/8/8/8/8/8/8/K7 w moves " + QString("Kb1 Kb8 Ka1 Ka8 ").repeated(limits::kPlies / 4);
        QVERIFY(digest(listed).endsWith(" 10001"));
        QVERIFY(digest(listed + "Kb1").contains("limit of 10,000 moves"));
    }

    void endlessRubbishIsRefused() {
        for (const std::string_view pattern :
             {std::string_view("\0", 1), std::string_view("y\n"), std::string_view("x")}) {
            const ByteSource endless = [&](char* buffer, std::size_t capacity) -> Result<std::size_t> {
                for (std::size_t i = 0; i < capacity; ++i) {
                    buffer[i] = pattern[i % pattern.size()];
                }
                return capacity;
            };
            bool faulty = false;
            const Result<void> read =
                readEntries(endless, [&](Entry& entry) { return faulty = entry.error.has_value(); });
            QVERIFY(faulty || !read);
        }
    }
};

RECKONER_TEST(LimitsTest)

} // namespace reckoner::chess

#include "limits_test.moc"

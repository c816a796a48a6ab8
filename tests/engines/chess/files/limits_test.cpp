#include "engines/chess/files/limits.h"
#include "tests/engines/chess/files/reading.h"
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
    void wordLength() { QVERIFY(digest("1. e4 " + QString(1'000'000, '1')).endsWith("is not a move")); }
    void oliveSize() {
        QVERIFY(digest("---\nalgebraic:" + QString(limits::kOliveBytes, '\n')).contains("limit of 8,000,000 bytes"));
    }
    void gameLength() {
        const QString game = QString("Nf3 Nf6 Ng1 Ng8\n").repeated(limits::kPlies / 4);
        QVERIFY(digest(game).endsWith(" 10001"));
        QVERIFY(digest(game + "e4").contains("limit of 10,000 moves"));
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

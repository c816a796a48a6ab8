#include "engines/chess/formats/collection.h"
#include "engines/chess/formats/collection_writer.h"
#include "engines/chess/formats/reader.h"
#include "tests/support/test.h"

namespace reckoner::chess {

class CollectionTest : public QObject {
    Q_OBJECT

    static constexpr std::string_view kMixed = "[White \"Réti\"]\n[Black \"Tartakower\"]\n1. e4 c6 *\n"
                                               "k7/8/8/8/8/8/8/K7 b K - 3 300 dm 2; id \"Corner\";\n"
                                               "[White \"Tartakower\"]\n1. e4 Ke7 *\n";

private slots:
    void givesBackWhatWasRead() {
        std::string text(kMixed);
        for (int i = 0; i < 300; ++i) {
            text += "[Tag" + std::to_string(i) + " \"x\"]\n";
        }
        const Collection collection = Collection::load(sourceOf(text)).value();
        const std::vector<Entry> entries = readEntries(text).value();
        QCOMPARE(collection.size(), 4U);
        QCOMPARE(collection.faultCount(), 1U);
        for (std::size_t i = 0; i < entries.size(); ++i) {
            QVERIFY(collection.at(i) == entries[i]);
        }
    }

    void findsEveryWordInAnyCase() {
        const Collection collection = Collection::load(sourceOf(kMixed)).value();
        using Found = std::vector<std::size_t>;
        QCOMPARE(collection.search("tarta"), (Found{0, 2}));
        QCOMPARE(collection.search("tarta RÉTI"), Found{0});
        QCOMPARE(collection.search("#2 corner"), Found{1});
        QCOMPARE(collection.search("").size(), 3U);
        const Collection foreign =
            Collection::load(sourceOf("[White \"Réti\"]\n[Black \"Šulc\"]\n[Site \"Москва\"]\n*")).value();
        for (const char* query : {"reti", "šulc", "SULC", "москва", "Re\u0301ti"}) {
            QVERIFY2(foreign.search(query) == Found{0}, query);
        }
        QCOMPARE(foreign.search("rati"), Found{});
    }

    void aPuzzleIsSavedAsItsDiagramAndTask() {
        const Collection puzzles = Collection::load(sourceOf("[FEN \"6k1/5ppp/8/8/8/8/8/R3K3 w\"]\n1. Ra8# *")).value();
        for (const Format format : {Format::Epd, Format::Olive, Format::Popeye}) {
            std::string text;
            QVERIFY(writeCollection(puzzles, format, [&](std::string_view part) {
                text += part;
                return Result<void>();
            }));
            const Entry read = readEntries(text).value().at(0);
            QVERIFY2(read.start.board == puzzles.row(0).start.board && read.problem.stipulation == "#1", text.c_str());
        }
    }

    void reportsProgressAndStopsWhenAsked() {
        const QByteArray games = QByteArray("1. e4 e5 *\n").repeated(50'000);
        std::stop_source stop;
        double reached = 0;
        const JobControl control{stop.get_token(), [&](double share) {
                                     reached = share;
                                     if (share > 0.3) {
                                         stop.request_stop();
                                     }
                                 }};
        QVERIFY(!Collection::load(sourceOf(games.constData()), control, games.size()));
        QVERIFY(reached > 0.3 && reached < 0.5);
    }

    void keepsWhatCameBeforeADamagedPart() {
        const std::string text = std::string(kMixed) + std::string(9, '\0');
        const Collection collection = Collection::load(sourceOf(text)).value();
        QCOMPARE(collection.size(), 4U);
        QCOMPARE(describe(*collection.at(3).error), "line 7: this is not a text file: it holds a zero byte");
    }

    void saysWhenMemoryRunsOut() {
        const ByteSource refused = [](char*, std::size_t) -> Result<std::size_t> { throw std::bad_alloc(); };
        QCOMPARE(Collection::load(refused).error().message, "there is not enough free memory for it");
    }

    void findsAProblemAfterManyGames() {
        const std::string games = QByteArray("1. e4 *\n").repeated(2000).toStdString();
        QVERIFY(!Collection::load(sourceOf(games))->holdsProblems());
        QVERIFY(Collection::load(sourceOf(games + std::string(kMixed)))->holdsProblems());
    }

    void refusesPastItsLimits() {
        QVERIFY(Collection::load(sourceOf(kMixed), {}, Collection::kMostBytes));
        QVERIFY(!Collection::load(sourceOf(kMixed), {}, Collection::kMostBytes + 1));
        const QByteArray lines = QByteArray("8/8/8/8/8/8/8/8 w\n").repeated(Collection::kMostEntries + 5);
        const Collection collection = Collection::load(sourceOf(lines.constData())).value();
        QCOMPARE(collection.size(), Collection::kMostEntries + 1);
        QCOMPARE(collection.faultCount(), 1U);
    }
};

RECKONER_TEST(CollectionTest)

} // namespace reckoner::chess

#include "collection_test.moc"

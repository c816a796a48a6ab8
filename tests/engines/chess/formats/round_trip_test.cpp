#include "engines/chess/formats/collection_writer.h"
#include "engines/chess/formats/entry_record.h"
#include "engines/chess/formats/reader.h"
#include "engines/chess/formats/writers.h"
#include "tests/engines/chess/formats/random_entries.h"
#include "tests/support/test.h"

namespace reckoner::chess {

class RoundTripTest : public QObject {
    Q_OBJECT

    static std::string saved(const Collection& collection, Format format) {
        std::string file;
        const Result<void> written = writeCollection(collection, format, [&](std::string_view piece) {
            file += piece;
            return Result<void>();
        });
        return written ? file : written.error().message;
    }

    static bool saysTheSame(const Entry& a, const Entry& b) {
        return a.start == b.start && a.game == b.game && creditsOf(a) == creditsOf(b) &&
               a.problem.stipulation == b.problem.stipulation && a.problem.twins == b.problem.twins && !b.error;
    }

private slots:
    void randomCollectionsComeBackWhole() {
        Random random(14);
        for (int round = 0; round < 60; ++round) {
            Collection collection;
            for (int i = 0; i < 10; ++i) {
                collection.insert(random.below(collection.size() + 1), samples::randomEntry(random));
            }
            for (const Format format : {Format::Pgn, Format::Olive}) {
                QVERIFY(lossesOf(collection, format).empty());
                const std::string file = saved(collection, format);
                const Collection read = Collection::load(sourceOf(file)).value();
                QCOMPARE(read.size(), collection.size());
                for (std::size_t i = 0; i < read.size(); ++i) {
                    QVERIFY2(saysTheSame(collection.at(i), read.at(i)), toText(collection.at(i), format).c_str());
                }
                QCOMPARE(saved(read, format), file);
            }
        }
    }

    void randomEntriesComeBackFromTheStore() {
        Random random(15);
        for (int round = 0; round < 300; ++round) {
            const Entry entry = samples::randomEntry(random);
            QVERIFY2(entryFromRecord(toRecord(entry)) == entry, toRecord(entry).c_str());
        }
        QVERIFY(!entryFromRecord("{\"fen\": 3}"));
    }

    void randomProblemsComeBackFromPopeyesInput() {
        Random random(16);
        for (int round = 0; round < 300; ++round) {
            Entry entry = samples::randomEntry(random);
            entry.game = {};
            entry.setTag("DateText", "");
            const std::string text = toText(entry, Format::Popeye);
            QVERIFY2(saysTheSame(entry, readEntries(text).value().front()), text.c_str());
        }
    }

    void editsAgreeWithAPlainList() {
        Random random(17);
        std::vector<std::string> names;
        std::string file;
        for (int i = 0; i < 30; ++i) {
            names.push_back(std::to_string(i));
            file += "[Event \"" + names.back() + "\"]\n*\n";
        }
        const Collection loaded = Collection::load(sourceOf(file)).value();
        Collection collection = loaded;
        for (int step = 0; step < 400; ++step) {
            const auto from = static_cast<std::ptrdiff_t>(random.below(names.size()));
            const auto to = static_cast<std::ptrdiff_t>(random.below(names.size()));
            const std::string name = step % 2 == 0 ? names[from] : "new " + std::to_string(step);
            names.erase(names.begin() + from);
            names.insert(names.begin() + to, name);
            if (step % 2 == 0) {
                collection.move(from, to);
            } else {
                collection.erase(from);
                collection.insert(to, {.tags = {{"Event", name}}});
            }
            for (std::size_t i = 0; i < names.size(); ++i) {
                QCOMPARE(collection.row(i).title(), names[i]);
            }
        }
        QCOMPARE(saved(loaded, Format::Pgn), saved(Collection::load(sourceOf(file)).value(), Format::Pgn));
    }

    void anOliveEntryChangesOnlyWhereItWasEdited() {
        const std::string head = "---\n# mine\nauthors: [Ann]\nsource: {name: Paper, issue: 4}\nflavour:  {odd: key}\n";
        const std::string rest = "algebraic:\n  white: [Kb6, Rh1, Gc2]\n  black: [Ka8]\nstipulation: '#1'\n"
                                 "comments:\n  - \"broken \\q\"\n";
        Entry entry = readEntries(head + rest)->front();
        QCOMPARE(toText(entry, Format::Olive), head + rest);
        Credits credits = creditsOf(entry);
        credits.source = "Book";
        credits.award = "1st Prize";
        setCredits(entry, credits);
        const std::string edited = toText(withSetup(entry, mirroredTopBottom(entry.start)), Format::Olive);
        for (const char* kept :
             {"# mine\nauthors: [Ann]\n", "issue: 4", "flavour:  {odd: key}\n", "broken \\q", "Kb3, Rh8, Gc2"}) {
            QVERIFY2(edited.find(kept) != std::string::npos, edited.c_str());
        }
        QVERIFY(creditsOf(readEntries(edited)->front()) == credits);
    }

    void aBadGameIsSavedAsItWasRead() {
        const std::string bad = "[Event \"Bad\"]\n\n1. e4 Ke7 {still} 2. d4 *\n\n";
        const Collection collection = Collection::load(sourceOf(bad)).value();
        QCOMPARE(saved(collection, Format::Pgn), bad);
        QCOMPARE(toMovetext(startSetup(), collection.at(0).game), "1. e4 {Ke7 still 2. d4}");
        QCOMPARE(lossesOf(collection, Format::Olive).front(),
                 "An Olive collection cannot hold 1 entry that could not be read.");
    }

    void saysWhatAFormatCannotHold() {
        const auto lost = [](std::string_view file, Format format) {
            return lossesOf(Collection::load(sourceOf(file)).value(), format);
        };
        using Sentences = std::vector<std::string>;
        QCOMPARE(lost("[White \"A\"]\n[ECO \"C20\"]\n[Site \"?\"]\n1. e4 {x} *", Format::Popeye),
                 (Sentences{"Popeye's input cannot hold the moves of 1 entry.",
                            "Popeye's input cannot hold the comments, glyphs or variations of 1 entry.",
                            "Popeye's input cannot hold the tags ECO and White."}));
        QCOMPARE(lost("keywords: [Switchback]\nalgebraic: {white: [Ka1, Gc2], black: [Ka8]}", Format::Pgn),
                 (Sentences{"PGN cannot hold the fairy pieces or conditions of 1 entry.",
                            "PGN cannot hold the Olive key keywords."}));
    }

    void searchesEveryCredit() {
        Collection collection;
        Entry entry{.start = startSetup()};
        setCredits(entry, {"alpha", "beta", "gamma", "1908-01", "delta", "one\nomega"});
        collection.insert(0, {});
        collection.insert(1, entry);
        QCOMPARE(collection.search("alpha beta gamma 1908-01 delta omega"), std::vector<std::size_t>{1});
    }
};

RECKONER_TEST(RoundTripTest)

} // namespace reckoner::chess

#include "round_trip_test.moc"

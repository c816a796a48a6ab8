#include "engines/chess/formats/olive/olive_reader.h"
#include "engines/chess/formats/reader.h"
#include "engines/chess/notation/fen.h"
#include "engines/chess/solver/collection_check.h"
#include "tests/support/test.h"

namespace reckoner::chess {

class OliveTest : public QObject {
    Q_OBJECT

    static std::string entryText(const std::string& white, const std::string& rest = "stipulation: '#1'") {
        return "---\nalgebraic:\n  white: [" + white + "]\n  black: [Ka8]\n" + rest + "\n";
    }
    static Entry firstOf(const std::string& text) { return readEntries(text).value().front(); }

private slots:
    void readsCreditsInOldAndNewForms() {
        const Entry old = firstOf(entryText("Kb6", "authors: [A, B]\nsource: Paper\ndate: 1906\nstipulation: \"#2\""));
        QCOMPARE(old.title(), "A & B, Paper, 1906");
        const Entry recent = firstOf(entryText("Kb6", "authors: C\nsource: {name: N, date: {year: 2001, month: 3}}"));
        QCOMPARE(recent.title(), "C, N, 2001-03");
        QCOMPARE(firstOf(entryText("Kb6", "stipulation: #2")).problem.stipulation, "#2");
    }

    void setsTheSideToMoveAndTheRights() {
        const auto fenOf = [](const std::string& white, const std::string& rest) {
            return toShortFen(firstOf(entryText(white, rest)).start);
        };
        QCOMPARE(fenOf("Ke1, Rh1, Sb1", "stipulation: s#2"), "k7/8/8/8/8/8/8/1N2K2R w K -");
        QCOMPARE(fenOf("Ke1, Rh1", "stipulation: H#2\noptions: [NoCastling h1]"), "k7/8/8/8/8/8/8/4K2R b - -");
        QCOMPARE(fenOf("Ke1, Pc4", "stipulation: h#2\noptions: [EnPassant c2c3c4]"), "k7/8/8/8/2P5/8/8/4K3 b - c3");
        const Entry directmate = firstOf(entryText("Kb6, Rh1"));
        QCOMPARE(problemOf(directmate, Stipulation{Play::Help})->position.turn(), Color::Black);
    }

    void readsTheIntendedSolutions() {
        const auto intended = [](const std::string& rest) {
            return firstOf(entryText("Kb6", rest)).problem.intendedSolutions;
        };
        QCOMPARE(intended("stipulation: h#2\nintended-solutions: 2.1.2.1"), 4);
        QCOMPARE(intended("stipulation: '#2'\nintended-solutions: 1.4.1"), 1);
        QCOMPARE(intended("stipulation: h#2\nintended-solutions: many"), 0);
    }

    void givesTheReasonForWhatItDoesNotSolve() {
        const auto reasonFor = [](const std::string& text) { return problemOf(firstOf(text)).error().message; };
        QCOMPARE(reasonFor(entryText("Kb6, Nh1, Gc2")), "it has fairy pieces (nightrider Nh1, Gc2)");
        QCOMPARE(reasonFor(entryText("Kb6", "  neutral: [Rh1]")), "it has fairy pieces (neutral Rh1)");
        QVERIFY(reasonFor(entryText("Kb6", "options: [SetPlay, Circe]")).find("Circe") != std::string::npos);
        QVERIFY(reasonFor(entryText("Kb6", "stipulation: x#2")).find("x#2") != std::string::npos);
        QCOMPARE(reasonFor(entryText("Kb6", "twins: {}")), "no stipulation is given");
        QVERIFY(problemOf(firstOf(entryText("Kb6", "options: [Defence 1, SetPlay]\nstipulation: '#1'"))));
    }

    void aDamagedEntryNamesItsLineAndCostsNoOther() {
        for (const char* white : {"Kb6, Rj9", "Kb6, Ra8", "Kb6, h1", "Kb6, [Rh1]", "Kb6]]: ["}) {
            const auto entries = readEntries(entryText("Kb6") + entryText(white) + entryText("Kc6")).value();
            QCOMPARE(entries.size(), 3U);
            QVERIFY2(entries[1].error && entries[1].error->line >= 8 && entries[1].error->line <= 10, white);
            QVERIFY(!entries[0].error && !entries[2].error);
        }
        QVERIFY(firstOf(entryText("Kb6") + entryText("Kc6").substr(4)).error);
        QVERIFY(firstOf(entryText(std::string(100'000, '['))).error);
    }

    void namesOnlyTheFirstAuthorsAndConditionsOfAGreatMany() {
        const auto listOf = [](const char* key, const std::string& item, int count) {
            std::string list = key + std::string(":\n");
            for (int i = 0; i < count; ++i) {
                list += "  - " + item + "\n";
            }
            return firstOf(entryText("Kb6", list));
        };
        QCOMPARE(listOf("authors", std::string(1999, 'a'), 2).tag("Composer").size(), 2 * 1999U + 3);
        QCOMPARE(listOf("authors", std::string(2000, 'a'), 2).tag("Composer").size(), 2000U);
        QVERIFY(listOf("options", "Circe", 7).problem.unsupported != listOf("options", "Circe", 8).problem.unsupported);
        QCOMPARE(listOf("options", "Circe", 9).problem.unsupported, listOf("options", "Circe", 8).problem.unsupported);
        QVERIFY(!firstOf(entryText(std::string(78, 'G') + "b6")).error);
        QVERIFY(firstOf(entryText(std::string(79, 'G') + "b6")).error);
    }

    void aBrokenSolutionTextDoesNoHarm() {
        QVERIFY(problemOf(firstOf(entryText("Kb6", "solution: \"1.\\Dh8\n  mate\nstipulation: '#1'"))));
    }

    void isToldFromOtherFormats() {
        QVERIFY(looksLikeOlive("%YAML 1.1\n# mine\n\n--- \nauthors:"));
        QVERIFY(looksLikeOlive("algebraic:\n"));
        QVERIFY(!looksLikeOlive("---r---k\npp----Qn\n"));
        QVERIFY(!looksLikeOlive("--------\n--------\n"));
        QVERIFY(!looksLikeOlive("[Event \"algebraic:\"]\n"));
    }

    void checksAWholeCollection() {
        const std::string text =
            entryText("Kb6, Rh1") + entryText("Kb6, Rh1, Rg1") + entryText("Kb6") + entryText("Kb6", "stipulation: +");
        std::vector<std::size_t> unsound;
        const auto note = [&](std::size_t index, const EntryCheck& check, const std::string& /*twin*/) {
            if (isUnsound(check)) {
                unsound.push_back(index);
            }
        };
        const CheckTally tally = checkCollection(Collection::load(sourceOf(text)).value(), {}, {}, note);
        QCOMPARE(describe(tally), "4 problems: 1 sound, 2 unsound, 1 unsupported");
        QCOMPARE(unsound, (std::vector<std::size_t>{1, 2}));
    }
};

RECKONER_TEST(OliveTest)

} // namespace reckoner::chess

#include "olive_test.moc"

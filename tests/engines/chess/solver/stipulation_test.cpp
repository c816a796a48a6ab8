#include "engines/chess/game/stipulation.h"
#include "tests/support/test.h"

namespace reckoner::chess {

class StipulationTest : public QObject {
    Q_OBJECT

private slots:
    void readsTheUsualSpellings() {
        const std::vector<std::pair<std::string, std::string>> spellings{
            {"#2", "#2"},           {" S# 3 ", "s#3"},      {"H#2*", "h#2"},          {"\u20214", "#4"},
            {"3#", "#3"},           {"Mate in 5", "#5"},    {"selfmate in 2", "s#2"}, {"helpmate 3", "h#3"},
            {"#99", "#99"},         {"h#1.0", "h#1"},       {"h#2,5", "h#2.5"},       {"H#2\u00BD", "h#2.5"},
            {"Ser-H#9", "ser-h#9"}, {"ser.s=4", "ser-s=4"}, {"stalemate in 3", "=3"}, {"Shortest mate", "shortest"}};
        for (const auto& [written, meant] : spellings) {
            QCOMPARE(toString(parseStipulation(written).value()), meant);
        }
    }

    void neverTakesAnotherTaskForOneOfItsOwn() {
        for (const char* text :
             {"", "#", "2", "#-1", "#+2", "x#2", "#2.5", "ser-h#2.5", "h#2.7", "h==3", "semi-r#2", "#3 by Black"}) {
            QVERIFY2(parseStipulation(text).error().message.ends_with("or shortest"), text);
        }
        QVERIFY(parseStipulation("+").error().message.find("study") != std::string::npos);
    }

    void readsWhatItWrites() {
        for (const Play play : kPlays) {
            for (const Aim aim : {Aim::Mate, Aim::Stalemate}) {
                for (const bool halfMove : {false, allowsHalfMove(play)}) {
                    const Stipulation task{play, aim, 3, halfMove};
                    QVERIFY(parseStipulation(toString(task)) == task && parseStipulation(spelledOut(task)) == task);
                }
            }
        }
    }

    void limitsTheLength() {
        for (const char* text : {"#0", "hs#0.5", "h#99.5", "s#100", "h#99999999999999999999"}) {
            QVERIFY2(parseStipulation(text).error().message.ends_with("must have from 1 to 99 moves"), text);
        }
    }
};

RECKONER_TEST(StipulationTest)

} // namespace reckoner::chess

#include "stipulation_test.moc"

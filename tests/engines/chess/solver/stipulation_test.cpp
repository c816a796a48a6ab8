#include "engines/chess/game/stipulation.h"
#include "tests/support/test.h"

namespace reckoner::chess {

class StipulationTest : public QObject {
    Q_OBJECT

private slots:
    void readsTheUsualSpellings() {
        const std::vector<std::pair<std::string, std::string>> spellings{{"#2", "#2"},
                                                                         {" S# 3 ", "s#3"},
                                                                         {"H#2*", "h#2"},
                                                                         {"\u20214", "#4"},
                                                                         {"3#", "#3"},
                                                                         {"Mate in 5", "#5"},
                                                                         {"selfmate in 2", "s#2"},
                                                                         {"helpmate 3", "h#3"},
                                                                         {"#99", "#99"},
                                                                         {"Shortest mate", "shortest"}};
        for (const auto& [written, meant] : spellings) {
            QCOMPARE(toString(parseStipulation(written).value()), meant);
        }
    }

    void neverTakesAnotherTaskForOneOfItsOwn() {
        for (const char* text : {"", "#", "2", "#-1", "#+2", "r#2", "hs#3", "h=3", "ser-h#4", "h#2.5", "#3 by Black"}) {
            QVERIFY2(parseStipulation(text).error().message.ends_with("is not #N, s#N, h#N or shortest"), text);
        }
        QVERIFY(parseStipulation("+").error().message.find("study") != std::string::npos);
    }

    void limitsTheLength() {
        for (const char* text : {"#0", "s#100", "h#99999999999999999999"}) {
            QVERIFY2(parseStipulation(text).error().message.ends_with("must have from 1 to 99 moves"), text);
        }
    }
};

RECKONER_TEST(StipulationTest)

} // namespace reckoner::chess

#include "stipulation_test.moc"

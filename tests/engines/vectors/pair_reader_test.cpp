#include "engines/vectors/reading/pair_reader.h"
#include "engines/vectors/reading/paste/paste_reader.h"
#include "engines/vectors/writing/notation.h"
#include "tests/support/test.h"

#include <rapidcheck.h>

namespace reckoner::vectors {

class PairReaderTest : public QObject {
    Q_OBJECT

private slots:
    void findsBothVectors_data() {
        QTest::addColumn<QString>("text");
        QTest::newRow("exercise") << "3\n1 2 3\n4 5 -6\n";
        QTest::newRow("exercise on one line") << "3 1 2 3 4 5 -6";
        QTest::newRow("named lines") << "u = 1, 2, 3\nv = 4, 5, -6";
        QTest::newRow("named in a sentence") << "a = (1, 2, 3) and b = (4, 5, -6)";
        QTest::newRow("named and tight") << "a=[1,2,3];b=[4,5,-6]";
        QTest::newRow("brackets") << "(1, 2, 3), (4, 5, -6)";
        QTest::newRow("dot product") << "<1, 2, 3> · <4, 5, -6>";
        QTest::newRow("list of lists") << "[[1, 2, 3], [4, 5, -6]]";
        QTest::newRow("NumPy") << "array([1, 2, 3])\narray([ 4,  5, -6])";
        QTest::newRow("MATLAB") << "a =\n\n     1     2     3\n\nb =\n\n     4     5    -6\n";
        QTest::newRow("unit vectors") << "i + 2j + 3k\n4i + 5j - 6k";
    }

    void findsBothVectors() {
        QFETCH(QString, text);
        const std::optional<PairReading> pair = readPair(text.toStdString());
        QVERIFY(pair);
        QCOMPARE(writeEntries(readVector(pair->texts[0]).value().entries, false), std::string("1, 2, 3"));
        QCOMPARE(writeEntries(readVector(pair->texts[1]).value().entries, false), std::string("4, 5, -6"));
    }

    void refusesWhatIsNotTwoVectors() {
        for (const char* text : {"", "==", "=1=2", "(1, 2, 3)", "(1)(2)(3)", "a = (1, x), b = (3, 4)", ")(", "[]"}) {
            QVERIFY2(!readPair(text), text);
        }
    }

    void leavesOneVectorAlone() {
        QVERIFY(mayHoldPair("1 2 3\n4 5 6"));
        QVERIFY(!mayHoldPair("1\n2\n3"));
        QVERIFY(!mayHoldPair("1,500\n2,250"));
        QVERIFY(mayHoldPair("(1,2) (3,4)"));
        QCOMPARE(readPair("[[1,2],[3,4]]").value().texts[1], std::string("[3,4]"));
        QVERIFY(mayHoldPair("2\n1 2\n3 4"));
        QVERIFY(mayHoldPair("1\t4\n2\t5\n3\t6"));
    }

    void writtenEntriesReadBack() {
        QVERIFY(rc::check([](const std::vector<std::pair<int, std::uint16_t>>& parts, bool fractions) {
            Vector entries{Number(7)};
            for (const auto& [above, below] : parts) {
                entries.emplace_back(above, below % 40 + 1);
            }
            RC_ASSERT(readVector(writeEntries(entries, fractions)).value().entries == entries);
        }));
    }
};

RECKONER_TEST(PairReaderTest)

} // namespace reckoner::vectors

#include "pair_reader_test.moc"

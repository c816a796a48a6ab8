#include "tests/support/reckon_process.h"
#include "tests/support/test.h"

#include <QJsonArray>

namespace reckoner::test {

class VectorsCommandTest : public QObject {
    Q_OBJECT

private slots:
    void answersTheExerciseFromAWindowsFile() {
        QCOMPARE(reckon({"vectors"}, "\xEF\xBB\xBF"
                                     "2\r\n\r\n1 2\r\n2 -1\r\n")
                     .output,
                 "2 -2\nperpendicular\n");
    }

    void givesExactStringsInJson() {
        const QJsonObject json = reckon({"vectors", "-a", "-0.3 1 0", "-b", "-i+2j", "--json"}).json().at(0);
        QCOMPARE(json["dot"].toString(), "23/10");
        QCOMPARE(json["product"].toArray(), (QJsonArray{"3/10", "2", "0"}));
        QCOMPARE(json["cross"].toArray(), (QJsonArray{"0", "0", "2/5"}));
        QCOMPARE(json["length_b"]["radicand"].toString(), "5");
    }

    void noEntriesGiveEmptyLists() {
        QCOMPARE(reckon({"vectors", "--json"}, "0").json().at(0).value("product"), QJsonValue(QJsonArray()));
    }

    void longSumsMustBeAskedFor() {
        const auto sums = [](const QStringList& arguments, int entries) {
            const QByteArray input = QByteArray::number(entries) + QByteArray(" 1 2").repeated(entries);
            return reckon(arguments, input).json().at(0).value("sum").toArray().size();
        };
        QCOMPARE(sums({"vectors", "--json"}, 10'000), 10'000);
        QCOMPARE(sums({"vectors", "--json"}, 10'001), 0);
        QCOMPARE(sums({"vectors", "--json", "--full"}, 10'001), 10'001);
    }

    void aZeroVectorHasANullAngle() {
        QVERIFY(reckon({"vectors", "-a", "0 0", "-b", "1 2", "--json"}).json().at(0)["angle_degrees"].isNull());
    }

    void saysHowATableWasRead() {
        const Run run = reckon({"vectors", "--table", "-"}, "1,2\n3,4\n");
        QVERIFY(run.output.startsWith("The table is two columns of 2 entries"));
        QVERIFY(run.errors.contains("--by rows"));
        QCOMPARE(
            reckon({"vectors", "--table", "-", "--by", "rows", "--json"}, "1,2\n3,4\n").json().at(0)["dot"].toString(),
            "11");
    }

    void showsTheWorkingAsLatex() {
        QVERIFY(reckon({"vectors", "-a", "1 2", "-b", "3 4", "--latex"}).output.contains("\\begin{align*}"));
    }

    void picksCells() {
        QCOMPARE(reckon({"vectors", "--table", "-", "--cells", "A,C", "--json"}, "x,y,z\n1,5,2\n2,7,1\n3,4,4\n")
                     .json()
                     .at(0)["dot"]
                     .toString(),
                 "16");
    }

    void keepsRootsAndNames() {
        const QJsonObject json = reckon({"vectors", "-a", "1, √3", "-b", "-√3, 2", "--json"}).json().at(0);
        QCOMPARE(json["dot"].toString(), "√3");
        QCOMPARE(json["product"].toArray(), (QJsonArray{"-√3", "2√3"}));
        QVERIFY(reckon({"vectors", "-a", "u = 1 2", "-b", "v = 3 4"}).output.contains("Projection of u onto v"));
        QCOMPARE(reckon({"vectors", "-a", "3 -4", "--json"}).json().at(0)["unit"].toArray(),
                 (QJsonArray{"3/5", "-4/5"}));
    }

    void calculatesLineByLine() {
        const auto lines = reckon({"vectors", "--json", "--calc", "b = (9, k)", "--calc", "[1, 2]", "--calc",
                                   "-(1, 1)·b = 0", "--calc", "direction((0, -2))", "--calc", "1 = 2"})
                               .json();
        QVERIFY(lines.at(0)["value"].isNull());
        QCOMPARE(lines.at(1)["value"].toArray(), (QJsonArray{1, 2}));
        QCOMPARE(lines.at(2)["solutions"].toArray(), QJsonArray{-9});
        QCOMPARE(lines.at(3)["text"].toString(), "3π/2");
        QCOMPARE(lines.at(3)["degrees"].toDouble(), 270.0);
        QCOMPARE(lines.at(4)["holds"], QJsonValue(false));
        const Run run = reckon({"vectors", "--calc", "1 + 1", "--calc", "1/0", "--calc", "3"});
        QCOMPARE(run.output, "1 + 1 = 2\n");
        QCOMPARE(run.status, 2);
        QVERIFY2(run.errors.contains("line 2, column 2: this divides by zero"), qPrintable(run.errors));
    }

    void namesTheVectorAtFault() {
        const Run run = reckon({"vectors", "-a", "1 2", "-b", "1,,2"});
        QCOMPARE(run.status, 2);
        QVERIFY2(run.errors.contains("in -b, line 1, column 3: entry 2 is missing"), qPrintable(run.errors));
    }
};

RECKONER_TEST(VectorsCommandTest)

} // namespace reckoner::test

#include "vectors_command_test.moc"

#include "engines/vectors/reading/table/table_reader.h"

#include "tests/engines/vectors/vector_text.h"
#include "tests/support/test.h"

namespace reckoner::vectors {

class TableReaderTest : public QObject {
    Q_OBJECT

    static QString outcome(const QString& text, const ReadOptions& options = {}) {
        const Result<TableReading> table = readTable(text.toStdString(), options);
        return table ? test::spelt(table->a) + " | " + test::spelt(table->b)
                     : QString::fromStdString(describe(table.error()));
    }

private slots:
    void findsTheSameVectors_data() {
        QTest::addColumn<QString>("text");
        QTest::newRow("bare") << "1.5,4\n2,5\n3,-6";
        QTest::newRow("header") << "u,v\n1.5,4\n2,5\n3,-6\n";
        QTest::newRow("title and semicolons") << "Forces, 2024\n\nu;v\n1,5;4\n2;5\n3;-6\n";
        QTest::newRow("details") << "Year:,2024\nu,v\n1.5,4\n2,5\n3,-6\n";
        QTest::newRow("tabs and labels") << "\tu\tv\nx\t1.5\t4\ny\t2\t5\nz\t3\t−6\n";
        QTest::newRow("quoted") << "\"u, in N\",\"v \"\"raw\"\"\"\n\"1,5\",\"4\"\n\"2\",\"5\"\n\"3\",\"-6\"\n";
        QTest::newRow("aligned") << "# written by savetxt\n 1.5e0   4\n 2     5\n 3    -6\n";
        QTest::newRow("separator hint") << "sep=:\n1.5:4\n2:5\n3:-6\n";
        QTest::newRow("blank rows and columns") << ",u,,v,\n,1.5,,4,\n,,,,\n,2,,5,\n\n,3,,-6,\n";
        QTest::newRow("index") << ",u,v\n0,1.5,4\n1,2,5\n2,3,-6\n";
        QTest::newRow("pandas without names") << ",0,1\n0,1.5,4\n1,2,5\n2,3,-6\n";
        QTest::newRow("total") << "n,u,v\nx,1.5,4\ny,2,5\nz,3,-6\nTotal,6.5,3\n";
        QTest::newRow("two totals") << "n,u,v\nx,1.5,4\ny,2,5\nz,3,-6\nSum:,6.5,3\nMean,2.17,1\n";
        QTest::newRow("column of totals") << ",x,y,z,Total\nu,1.5,2,3,6.5\nv,4,5,-6,3\n";
        QTest::newRow("axes") << "i,j,k\n1.5,2,3\n4,5,-6\n";
        QTest::newRow("semicolons and points") << "1.500;4.0\n2;5\n3;-6\n";
        QTest::newRow("footer") << "1.5,4\n2,5\n3,-6\n\nSource: the lab\n";
        QTest::newRow("years") << ",2023,2024\nx,1.5,4\ny,2,5\nz,3,-6\n";
        QTest::newRow("rows") << "1.5,2,3\n4,5,-6\n";
        QTest::newRow("labelled rows") << "name|x|y|z\nu|1,5|2|3\nv|4|5|-6\n";
        QTest::newRow("numbered columns") << ",1,2,3\nu,1.5,2,3\nv,4,5,-6\n";
        QTest::newRow("pandas rows") << ",0,1,2\n0,1.5,2,3\n1,4,5,-6\n";
    }

    void findsTheSameVectors() {
        QFETCH(QString, text);
        QCOMPARE(outcome(text), "3/2 2 3 | 4 5 -6");
    }

    void refuses_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        QTest::newRow("empty") << "" << "no two columns";
        QTest::newRow("missing") << "u,v\n1,2\n3,\n5,6\n" << "line 3, column 2: entry 2 of b is missing";
        QTest::newRow("missing first") << "u,v\n,2\n3,4\n5,6\n" << "line 2, column 1: entry 1 of a is missing";
        QTest::newRow("missing last") << "u,v\n1,2\n3,4\n5\n" << "line 4, column 2: entry 3 of b is missing";
        QTest::newRow("missing in a row") << "1,,3\n4,5,6\n" << "line 1, column 3: entry 2 of a is missing";
        QTest::newRow("short row") << "1,2,3\n4,5\n" << "entry 3 of b is missing";
        QTest::newRow("text") << "1,2\n3,n/a\n5,6\n" << "line 2, column 3:";
        QTest::newRow("both unknown") << "1,2\n3,4\n5,6\nNA,NA\n" << "line 4, column 1:";
        QTest::newRow("ambiguous") << "1,234;2\n3;4\n5;6\n" << "line 1, column 1: the comma";
        QTest::newRow("ambiguous point") << "1;2\n3;1.500\n5;6\n" << "line 2, column 3: the point";
        QTest::newRow("unquoted commas") << "u,v\n1,5,2,5\n3,5,4,5\n" << "more cells than the header";
        QTest::newRow("three by three") << "5,2,3\n4,5,6\n7,8,9\n" << "3 rows and 3 columns";
    }

    void refuses() {
        QFETCH(QString, text);
        QFETCH(QString, message);
        QVERIFY2(outcome(text).contains(message), qPrintable(outcome(text)));
    }

    void twoByTwoFollowsItsLabels() {
        QCOMPARE(outcome("u,v\n1,2\n3,4"), "1 3 | 2 4");
        QCOMPARE(outcome("u,1,2\nv,3,4"), "1 2 | 3 4");
        QCOMPARE(outcome(",x,y\nu,1,2\nv,3,4"), "1 2 | 3 4");
        QCOMPARE(outcome(",u,v\nx,1,2\ny,3,4"), "1 3 | 2 4");
        QCOMPARE(outcome("1,2\n3,4", {{}, Direction::Rows}), "1 2 | 3 4");
        QVERIFY(readTable("1,2\n3,4")->directionAssumed);
        QVERIFY(!readTable("u,v\n1,2\n3,4")->directionAssumed);
    }

    void saysHowItRead() {
        const QString summary = QString::fromStdString(readTable("Forces\n\nu;v\n1,5;2\n2;3\n4;-1\n")->summary());
        QVERIFY2(summary.startsWith("two columns of 3 entries"), qPrintable(summary));
        QVERIFY2(summary.endsWith("separated by semicolons, decimal commas, 1 line above left out"),
                 qPrintable(summary));
    }
};

RECKONER_TEST(TableReaderTest)

} // namespace reckoner::vectors

#include "table_reader_test.moc"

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
        QTest::newRow("prices") << "no,price,gain\n1,$1.50,4\n2,$2.00,5\n3,$3.00,-$6\n";
        QTest::newRow("euros") << "Nr.;u;v\n1;1,50 €;4\n2;2,00 €;5\n3;3,00 €;-6\n";
        QTest::newRow("R's row names") << "\"u\" \"v\"\n\"1\" 1.5 4\n\"2\" 2 5\n\"3\" 3 -6\n";
        QTest::newRow("filtered index") << ",u,v\n4,1.5,4\n7,2,5\n9,3,-6\n";
        QTest::newRow("dates and remarks")
            << "day,u,v,note\n2024-01-01,1.5,4,ok\n2024-01-02,2,5,\n2024-01-03,3,-6,late\n";
        QTest::newRow("total with a longer label") << "n,u,v\nx,1.5,4\ny,2,5\nz,3,-6\nTotal Result,6.5,3\n";
        QTest::newRow("column of totals with a longer label") << ",x,y,z,Row sum\nu,1.5,2,3,6.5\nv,4,5,-6,3\n";
        QTest::newRow("a total among the row numbers") << "no,u,v\n1,1.5,4\n2,2,5\n3,3,-6\nTotal Result,6.5,3\n";
        QTest::newRow("filtered, as printed")
            << "   left force   v\n7         1.5   4\n2         2.0   5\n9         3.0  -6\n";
        QTest::newRow("filtered, as R saves it") << "\"u\",\"v\"\n\"7\",1.5,4\n\"2\",2,5\n\"9\",3,-6\n";
        QTest::newRow("R's matrix") << "     [,1] [,2]\n[1,]  1.5    4\n[2,]  2.0    5\n[3,]  3.0   -6\n";
        QTest::newRow("Markdown")
            << "|   | u | v |\n|---:|---:|---:|\n| 0 | 1.5 | 4 |\n| 1 | 2 | 5 |\n| 2 | 3 | -6 |\n";
        QTest::newRow("digits in headings and labels") << "day,PM2.5,2nd\n1.2.2024,1.5,4\n2.2.2024,2,5\n3 Feb,3,-6\n";
        QTest::newRow("złoty and real") << "u;v\n1,50 zł;R$ 4\n2 zł;R$ 5\n3 zł;-R$ 6\n";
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
        QTest::newRow("bracketed last") << "1,2\n3,4\n5,7\n(6.00),(2.00)\n"
                                        << "line 4, column 1: \"(6.00)\" is ambiguous";
        QTest::newRow("trailing minus first") << "u,v\n6-,2-\n1,2\n3,4\n" << "line 2, column 1:";
        QTest::newRow("errors first") << "u,v\n#REF!,#NAME?\n1,2\n3,4\n" << "line 2, column 1:";
        QTest::newRow("words last") << "u,v\n1,2\n3,4\n5,7\nlost,lost\n" << "line 5, column 1:";
        QTest::newRow("errors end two rows") << "1,2,4,#DIV/0!\n4,5,6,#DIV/0!\n" << "line 1, column 7:";
        QTest::newRow("units") << "k,n,mass\n1,6,2 kg\n2,3,4 kg\n3,8,1 kg\n" << "line 2, column 5: \"2 kg\"";
        QTest::newRow("index and one column") << ",height\n0,1.5\n1,2\n2,4\n" << "only numbers the rows";
        QTest::newRow("R's one column") << "  x\n1 4\n2 5\n3 6\n" << "only numbers the rows";
        QTest::newRow("pandas' series") << "0    1.5\n1    2.5\n2    7.0\ndtype: float64\n" << "only numbers the rows";
        QTest::newRow("x happens to count") << "x,y,z\n1,5,2\n2,7,1\n3,4,4\n" << "3 rows and 3 columns";
        QTest::newRow("first row happens to count") << "1,2,3\n4,5,6\n7,8,9\n" << "3 rows and 3 columns";
        QTest::newRow("years") << "shop,2023,2024\nx,1,2\ny,3,4\n" << "line 1, column 6: this row could be years";
        QTest::newRow("sum in any language") << "a;1;2\nb;3;4\nc;5;6\nRazem;9;12\n"
                                             << "line 4, column 7: this row could be a total";
        QTest::newRow("subtotal") << "a,1,2\nb,3,4\nSubtotal,4,6\nc,5,1\n"
                                  << "line 3, column 10: this row could be a total";
        QTest::newRow("credits first") << "u,v\n6.00 CR,2.00 CR\n1,2\n3,4\n" << "line 2, column 1:";
        QTest::newRow("translated errors first") << "u,v\n#N/D,#N/D\n1,2\n3,4\n" << "line 2, column 1:";
        QTest::newRow("units beside codes") << "code,mass,n\n101,2 kg,6\n104,4 kg,3\n107,1 kg,8\n"
                                            << "line 2, column 5:";
        QTest::newRow("prices before years") << "USD 2.50,6,2001\nUSD 4.00,3,2002\nUSD 1.00,8,2004\n"
                                             << "line 1, column 1:";
        QTest::newRow("one filtered column") << "  x\n7 4\n2 5\n9 6\n" << "only numbers the rows";
        QTest::newRow("decades") << "shop,2010,2020\nx,1,2\ny,3,4\n" << "could be years";
        QTest::newRow("mean in any language") << "a,1,2\nb,3,4\nc,6,5\nMoyenne,3.33,3.67\n" << "line 4, column 9:";
        QTest::newRow("sum first") << "World,9,13\na,1,2\nb,3,4\nc,5,7\n" << "line 1, column 7:";
        QTest::newRow("statistics after row numbers") << ",u,v\n0,1,2\n1,3,5\nmean,2,3.5\nstd,1.4,2.1\n"
                                                      << "line 4, column 6:";
        QTest::newRow("one list") << "{1.5, -2, 7, 4}" << "is not a number";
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

    void takesTheCellsThatWerePicked() {
        const auto picked = [](const char* cells) {
            const Result<TableReading> table = readCellRanges(cells).and_then([](const TableCells& ranges) {
                return readTable("Run\n\nx,y,z\n1,5,2\n2,7,1\n\n3,4,6\n", {}, ranges);
            });
            return table ? test::spelt(table->a) + " | " + test::spelt(table->b)
                         : QString::fromStdString(describe(table.error()));
        };
        QCOMPARE(picked("c,A"), "2 1 6 | 1 2 3");
        QCOMPARE(picked("4,7"), "1 5 2 | 3 4 6");
        QCOMPARE(picked("B4:B5, A7:B7"), "5 7 | 3 4");
        QCOMPARE(picked("A3:A4,B3:B4"), "line 3, column 1: \"x\" is not a number");
        QVERIFY(picked("A4:A5,B").contains("same length"));
        QVERIFY(picked("A4:B5,C").contains("one row or one column"));
        QVERIFY(picked("D,6").contains("no numbers"));
        for (const char* text : {"", "A", "A,B,C", "A0,B1", "B2:A1,C", "A1x,B"}) {
            QVERIFY2(picked(text).contains("not two ranges"), text);
        }
        QCOMPARE(columnLetters(27), "AB");
    }

    void saysWhichCellsItTook() {
        QVERIFY(readTable("Forces\n\nn,u,v\nx,1,2\ny,3,4\nz,5,7\nTotal,9,13\n")->cells ==
                readCellRanges("B4:B6,C4:C6").value());
    }

    void locatesTheCellAtFault() {
        for (const auto& [text, cells] : {std::pair("u,v\n\né,2\n3,4\n5,6", "A3,A3"),
                                          {"1,2\n3,\n5,6", "B2,B2"},
                                          {"1,2\n,4\n5,6", "A2,A2"},
                                          {"1,,3\n4,5,6", "B1,B1"}}) {
            QVERIFY2(Grid::read(text)->locate(readTable(text).error()) == readCellRanges(cells)->front(), text);
        }
    }

    void stopsWhenAsked() {
        std::stop_source source;
        const Grid grid = Grid::read("1,2\n3,4").value();
        source.request_stop();
        QVERIFY(!Grid::read("1,2\n3,4", {source.get_token()}));
        QVERIFY(!readTable(grid, {}, {}, {source.get_token()}));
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

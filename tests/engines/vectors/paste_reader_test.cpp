#include "engines/vectors/reading/paste/paste_reader.h"

#include "tests/engines/vectors/vector_text.h"
#include "tests/support/test.h"

namespace reckoner::vectors {

class PasteReaderTest : public QObject {
    Q_OBJECT

    static void row(const char* text, const char* expected) {
        QTest::newRow(QByteArray(text).toPercentEncoding(" ,;()[]").constData()) << QString(text) << QString(expected);
    }

    static std::string refusal(const std::string& text) {
        const Result<Reading> reading = readVector(text);
        return reading ? "accepted" : describe(reading.error());
    }

private slots:
    void reads_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("entries");
        row("1 2 3", "1 2 3");
        row("1,2,3", "1 2 3");
        row("100,200", "100 200");
        row("1, 2, 3,", "1 2 3");
        row("1,2,3,\n4,5,6", "1 2 3 4 5 6");
        row("1.5,-2,3, 4", "3/2 -2 3 4");
        row("{+1; .5; 2.}", "1 1/2 2");
        row("⟨1, −2⟩", "1 -2");
        row("1\u00A02\u00A0300", "1 2 300");
        row("u = <1, 2>", "1 2");
        row("v1 := (1, 2)ᵀ", "1 2");
        row("int v[] = {1,2,3};", "1 2 3");
        row("1/2 -3/4 1 / 8 1.5/2", "1/2 -3/4 1/8 3/4");
        row("½ -1¼ 50%", "1/2 -5/4 1/2");
        row("1e3 1E-2 2.5e−1", "1000 1/100 1/4");
        row("2.5×10^3, 1 × 10⁻², 3·10¹²", "2500 1/100 3000000000000");
        row("12345678901234567890123 1", "12345678901234567890123 1");
        row("3i+4j-2k", "3 4 -2");
        row("u = -i + 1/2 k", "-1 0 1/2");
        row("2î − ĵ + 1.5e1k̂", "2 -1 15");
        row("(1/2)*j - i/3", "-1/3 1/2");
        row("3i + -4j", "3 -4");
        row("array([ 1, -2,  3])", "1 -2 3");
        row("Out[3]: array([1., 2.], dtype=float32)", "1 2");
        row("np.array([1,2], dtype=np.int8)", "1 2");
        row("array([1, 2], shape=(2,),\n      dtype='<i4')", "1 2");
        row("[np.float64(1.5), np.int64(-2)]", "3/2 -2");
        row("[ 1.e+00  2.5e-01\n -3.e+00]", "1 1/4 -3");
        row("[[1]\n [2]\n [3]]", "1 2 3");
        row("array([[1.],\n       [2.]])", "1 2");
        row("array([[1, 2, 3]]).T", "1 2 3");
        row("tensor([1., 2.], device='cuda:0', grad_fn=<AddBackward0>)", "1 2");
        row("[Fraction(1, 3), Decimal('0.1')]", "1/3 1/10");
        row("x <- c(1, 2)", "1 2");
        row(" [1] 1 2 3\n [4] 4 5", "1 2 3 4 5");
        row("x =\n\n   1.0e+03 *\n\n    1.0000   -0.0025\n", "1000 -5/2");
        row("1.0e-03 * 1 2", "1/1000 1/500");
        row("ans =\n\n  Columns 1 through 2\n\n     1     2\n\n  Column 3\n\n     3\n", "1 2 3");
        row("  Columns 1 and 2:\n\n 1 2\n\n Column 3:\n\n 3", "1 2 3");
        row("x =\n\n  1×2 int32 row vector\n\n   1   2", "1 2");
        row("[1; 2; 3]'", "1 2 3");
        row(R"(\begin{pmatrix}2\\-4\\\frac{1}{2}\end{pmatrix})", "2 -4 1/2");
        row(R"($\vec{u} = \begin{bmatrix} 1 & -\tfrac12 & 0{,}5 \end{bmatrix}^{\top}$)", "1 -1/2 1/2");
        row(R"(\[ \left[\begin{array}{r} 1 \\[2pt] -\frac{-3}{4} \\ \end{array}\right] \])", "1 3/4");
        row(R"(\langle 1,\, 2 \times 10^{-1} \rangle)", "1 1/5");
        row(R"(2\hat{\imath} - 3\,\mathbf{j} + \hat{\mathbf{k}})", "2 -3 1");
        row(R"(\(u = (1, 2)\))", "1 2");
        row(R"(\begin{equation} u = \begin{pmatrix} 1 \\ 2 \end{pmatrix} \end{equation})", "1 2");
        row("（１．５，２）", "3/2 2");
        row("1,5;2,5", "3/2 5/2");
        row("1,5\t2\t-0,25\r\n", "3/2 2 -1/4");
        row("1,5\r\n2\r\n1.234,5\r\n", "3/2 2 2469/2");
        row("1,5 2,5", "3/2 5/2");
        row("1\u202F234,5\t2", "2469/2 2");
        row("1,234.5\t2,000", "2469/2 2000");
        row("\"1,5\",\"2,5\"", "3/2 5/2");
        row("Force (N)\n1\n2", "1 2");
        row("u\t1\t2", "1 2");
        row("1\n\n2\n\n3", "1 2 3");
        row("[1 200 3\n4 500]", "1 200 3 4 500");
        row(" [1]  50 100 110\n [4] 280 290", "50 100 110 280 290");
        row("     [,1]\n[1,]    4\n[2,]   -2", "4 -2");
        row("     [,1] [,2]\n[1,]    4   -2\n     [,3]\n[1,]    7", "4 -2 7");
        row("   a    b \n 0.5 -1.5 ", "1/2 -3/2");
        row("c(1L,5L, -3L)", "1 5 -3");
        row("{1.5f, 2f}", "3/2 2");
        row("$1.50\n-$2.00\n$1,200.25", "3/2 -2 4801/4");
        row("2,50 €\n-4,00 €", "5/2 -4");
        row(R"(\left[\begin{matrix}- \frac{1}{2}\\- \frac{3}{4}\end{matrix}\right])", "-1/2 -3/4");
        row(R"(\left[ 2, \  - \frac{3}{4}\right])", "2 -3/4");
        row("007 008 010", "7 8 10");
        row("10^3, -10⁻², 1/10^2", "1000 -1/100 1/100");
        row("2(1, 2)", "2 4");
        row("-(1, -2)", "-1 2");
        row("u = (1, 2.).", "1 2");
        row("(i + j)", "1 1");
        row("((1/2)i + (3)j)", "1/2 3");
        row("-2(i - (1/4)k)", "-2 0 1/2");
        row("(3i + 4j)/5", "3/5 4/5");
        row("(1/2)(i + j)", "1/2 1/2");
        row(R"(\frac{3i + 4j}{5})", "3/5 4/5");
        row(R"(\frac{3\hat{\imath} − 4\mathbf{j}}{5})", "3/5 -4/5");
        row(R"(-\frac{-3i+4j}{5})", "3/5 -4/5");
        row(R"(i + \frac{3 j}{2})", "1 3/2");
        row(R"(\frac{1}{3}\left(2\hat{i} - \hat{j}\right))", "2/3 -1/3");
        row(R"(-\frac{1}{2} \begin{pmatrix} 2 \\ 3 \end{pmatrix})", "-1 -3/2");
        row(">> x\n\nx =\n\n     1     2\n\n>> ", "1 2");
        row("x = 1×2\n     1     2", "1 2");
        row("10^3 ×\n 1 2", "1000 2000");
        row("x = 2×1\n10³ ×\n    1.5000\n    0.0020", "1500 2");
    }

    void reads() {
        QFETCH(QString, text);
        const Result<Reading> reading = readVector(text.toStdString());
        QTEST(reading ? test::spelt(reading->entries) : QString::fromStdString(describe(reading.error())), "entries");
    }

    void refuses_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        row(" ", "no numbers");
        row("[0 1 2 ... 998]", "column 8: \"...\" stands for entries that were left out");
        row("array([0, 1,\n ..., 9], shape=(10,))", "line 2, column 2: \"...\"");
        row(R"(\begin{pmatrix}1\\ \vdots \\ 9\end{pmatrix})", "\"...\"");
        row("1,,3", "column 3: entry 2 is missing");
        row("1\t\t3", "entry 2 is missing");
        row("1\n2\n\n4", "line 3, column 1: entry 3 is missing");
        row("1,234\t5,678", "ambiguous");
        row("1,000", "ambiguous");
        row("1,5, 2,5", "ambiguous");
        row("7 1,2 3", "column 3: the comma");
        row("1 500, 2", "ambiguous");
        row("3, 2 1/2", "column 4: \"2 1/2\" is ambiguous");
        row("1,5; 2.5", "decimal point");
        row("[1 2; 3 4]", "matrix");
        row("[[1, 2], [3, 4]]", "matrix");
        row("1\t2\n3\t4", "matrix");
        row("A =\n\n   1   2   3\n   4   5   6\n", "line 4, column 4: a second row");
        row("  x\n1 4\n2 5\n3 6", "line 3, column 1: a second row");
        row("   1    2 \n 0.5 -1.5 ", "matrix");
        row("0    1.5\n1    2.5\ndtype: float64", "matrix");
        row("1,2,3\n4,5,6", "matrix");
        row("1, 2\n3, 4", "matrix");
        row("[1 2\n 3 4]", "matrix");
        row("     [,1] [,2]\n[1,]    1    3\n[2,]    2    4", "matrix");
        row("Columns 1 and 2\n 1 2\n 4 5\nColumn 3\n 3\n 6", "matrix");
        row("($1.50)\n($2.00)", "brackets mean a negative");
        row("(1,50)\n(2,00)", "brackets mean a negative");
        row("Err:502\n1\n2", "not a number");
        row(R"([1 - \frac{1}{2}])", "not a number");
        row("<2,3i-j>", "column 3: this comma is ambiguous");
        row("(9, k)", "column 5: \"k\" is not a number");
        row("(1,2k)", "not a unit vector");
        row("[9 j]", "not a unit vector");
        row("(1, 2", "column 1: this bracket is never closed");
        row("(1, 2]", "column 6: this bracket has no");
        row("2. (1, 2)", "brackets");
        row("[[1,2],[3,4]]", "matrix");
        row("(1,2) (3,4)", "several vectors");
        row("1 000 2 000", "\"1 000\" is ambiguous");
        row("12\n1 500\n2 250", "line 2, column 1: \"1 500\" is ambiguous");
        row("1 1/2\n2 3/4", "\"1 1/2\" is ambiguous");
        row("1/2×10^3", "ambiguous");
        row(R"(\frac{1}{2}3)", "no separator");
        row("x = 1×2\n103 ×\n 1 2", "line 2, column 1: this scale");
        row("⟨−1, x⟩", "column 6:");
        row("1 - 2", "not a number");
        row("[1. nan]", "not a number");
        row("nan\n1", "not a number");
        row("(1, sqrt(2))", "column 5: \"sqrt(…)\" cannot be read");
        row("√2 1", "integers, decimals or fractions");
        row("10^{1/2}", "column 3: \"^{1/2}\" cannot be read");
        row("10^{2 3}", "cannot be read");
        row("10^2^3", "10^2^3");
        row(R"(\frac{1,2}{3})", "one number above");
        row(R"(\frac{1}{2 3})", "one number above");
        row(R"(k + \frac{i+j}{2})", "not a multiple");
        row(R"(\frac{i+j}{2} + k)", "not a multiple");
        row("2. (i + j)", "not a multiple");
        row("3 + (i + j)", "not a number");
        row("(i + j)/0", "divides by zero");
        row("1/0", "divides by zero");
        row(R"(1\frac{1}{2})", "added or multiplied");
        row(R"(\sqrt{2})", "cannot be read");
        row("1+2j", "not a number");
        row("i + j + 5", "not a multiple");
        row("i + i", "twice");
    }

    void refuses() {
        QFETCH(QString, text);
        QFETCH(QString, message);
        const QString said = QString::fromStdString(refusal(text.toStdString()));
        QVERIFY2(said.contains(message), qPrintable(said));
    }

    void aChosenMarkSettlesTheComma() {
        QCOMPARE(test::spelt(readVector("1,234\t5,000", {DecimalMark::Point, {}})->entries), "1234 5000");
        QCOMPARE(test::spelt(readVector("1,250\t5,000", {DecimalMark::Comma, {}})->entries), "5/4 5");
    }

    void stopsWhenAsked() {
        std::stop_source source;
        source.request_stop();
        QCOMPARE(readVector("1 2 3", {}, {source.get_token()}).error().message, "the calculation was stopped");
    }

    void saysHowItRead() {
        QCOMPARE(readVector("1,5;2,5")->summary(), "2 entries: separated by semicolons, decimal commas");
        QCOMPARE(readVector("array([1, 2, 3])")->summary(), "3 entries: NumPy, separated by commas");
        QCOMPARE(readVector("(1 | 2)")->summary(), "2 entries: separated by bars");
        QCOMPARE(readVector("2(i + j)")->summary(), "2 entries: a sum of i, j and k, each multiplied by 2");
    }

    void unitVectorsMatchTheOtherVector() {
        Reading plane = *readVector("3i+4j");
        Reading space = *readVector("1 1 1");
        matchDimensions(plane, space);
        QCOMPARE(test::spelt(plane.entries), "3 4 0");
    }
};

RECKONER_TEST(PasteReaderTest)

} // namespace reckoner::vectors

#include "paste_reader_test.moc"

#include "engines/vectors/analysis.h"

#include "engines/vectors/reading/exercise.h"
#include "engines/vectors/reading/paste/paste_reader.h"
#include "engines/vectors/reals/root.h"
#include "engines/vectors/writing/working.h"
#include "tests/support/test.h"

#include <rapidcheck.h>

namespace reckoner::vectors {

class AnalysisTest : public QObject {
    Q_OBJECT

    static Analysis of(std::string_view a, std::string_view b) {
        return analyse(readVector(a)->entries, readVector(b)->entries).value();
    }

    static std::string answer(const Analysis& analysis, Topic topic) {
        const std::vector<Step> steps = workOut(analysis, {});
        return std::ranges::find(steps, topic, &Step::topic)->answer;
    }

    static std::string degrees(std::string_view a, std::string_view b) {
        return asAnswer(Notation().degrees(of(a, b).angle.value()));
    }

    /// Entries of every size: small and extreme integers, decimals, unrelated fractions, and powers beyond a word.
    static Vector anyVector(std::size_t length) {
        Vector vector;
        while (vector.size() < length) {
            using Word = std::int64_t;
            Rational value;
            assignInteger(value.get_num(),
                          *rc::gen::oneOf(rc::gen::arbitrary<Word>(), rc::gen::element<Word>(INT64_MIN, INT64_MAX)));
            assignInteger(value.get_den(),
                          *rc::gen::oneOf(rc::gen::element<Word>(1, 1, 1000), rc::gen::positive<Word>()));
            value.canonicalize();
            vector.emplace_back(Rational(value * Rational(*rc::gen::element<std::string>(
                                                     "1", "1", "1000000000000000000000", "1/1000000000000000000000"))));
        }
        return vector;
    }

private slots:
    void decimalsAreExact() { QVERIFY(of("0.1 0.2 0.3", "1 1 -1").perpendicular); }

    void givesEveryResult() {
        const Analysis analysis = of("1 2 2", "0 3 -3/2");
        QCOMPARE(answer(analysis, Topic::Product), "(0, 6, −3)");
        QCOMPARE(answer(analysis, Topic::Dot), "3");
        QCOMPARE(answer(analysis, Topic::Sum), "(1, 5, 0.5)");
        QCOMPARE(answer(analysis, Topic::Difference), "(1, −1, 3.5)");
        QCOMPARE(answer(analysis, Topic::Lengths), "|a| = 3\n|b| = 3√5/2 ≈ 3.354101966");
        QCOMPARE(answer(analysis, Topic::Projection), "(0, 0.8, −0.4)");
        QCOMPARE(answer(analysis, Topic::Cross), "(−9, 1.5, 3)");
        QCOMPARE(answer(of("1 2", "-2 -4"), Topic::Parallel), "yes, opposite ways");
    }

    void anglesStayAccurate() {
        QCOMPARE(answer(of("1 0", "1 1"), Topic::Angle), "45° = π/4");
        QCOMPARE(answer(of("1 1 0", "0 -1 1"), Topic::Angle), "120° = 2π/3");
        QCOMPARE(answer(of("1 2 3", "4 5 6"), Topic::Angle), "≈ 12.93315449° ≈ 0.2257261286 rad");
        QCOMPARE(degrees("3e900 4e900", "4e-900 3e-900"), "≈ 16.26020471°");
        QCOMPARE(degrees("1 0", "1 1e-500"), "≈ 5.729577951e-499°");
        QCOMPARE(degrees("1 0", "-1 1e-20"), "≈ 180° − 5.729577951e-19°");
        QCOMPARE(degrees("1 0", "-1e-20 1"), "≈ 90° + 5.729577951e-19°");
    }

    void aZeroVectorHasNoAngleOrProjection() {
        const Analysis analysis = of("1 2", "0 0");
        QVERIFY(analysis.perpendicular && analysis.parallel);
        QCOMPARE(answer(analysis, Topic::Angle), "undefined");
        QCOMPARE(answer(analysis, Topic::Projection), "undefined");
    }

    void showsTheWorking() {
        const Analysis analysis = of("1 -2", "3 1/2");
        const std::string text = writeWorking(analysis, {true}, Markup::Text);
        QVERIFY2(text.find("  a · b = 1·3 + (−2)·(1/2)\n        = 3 + (−1)\n        = 2\n") != std::string::npos,
                 text.c_str());
        const std::string latex = writeWorking(analysis, {true}, Markup::Latex);
        QVERIFY2(latex.find(R"(&= \frac{\sqrt{37}}{2} \approx 3.041381265)") != std::string::npos, latex.c_str());
        QVERIFY(std::ranges::all_of(latex, [](char c) { return c > 0; }));
    }

    void parallelIsShownByAMultiple() {
        const std::string text = writeWorking(of("0 2 4 7", "0 1 2 3"), {}, Markup::Text);
        QVERIFY2(text.find("  m = 2/1\n    = 2\n  m·3 = 6\n      ≠ 7\n  Entry 2 fixes the multiple m, and entry 4") !=
                     std::string::npos,
                 text.c_str());
    }

    void describesOneVectorAlone() {
        const auto answers = [](std::string_view text) {
            std::string all;
            for (const Step& step : workOut(analyseAlone(readVector(text)->entries).value(), {true})) {
                all += step.answer + "; ";
            }
            return all;
        };
        QCOMPARE(answers("2 -2"), "|a| = 2√2 ≈ 2.828427125; 315° = 7π/4; (√2/2, −√2/2); ");
        QCOMPARE(answers("0 3 -3"), "|a| = 3√2 ≈ 4.242640687; α = 90°\nβ = 45°\nγ = 135°; (0, √2/2, −√2/2); ");
        QCOMPARE(answers("0 0"), "|a| = 0; ");
    }

    void longResultsAreShortened() {
        const Analysis analysis = of("1 2 3 4 5 6", "1 1 1 1 1 1");
        QCOMPARE((Notation{.mostEntries = 4}.vectorText(analysis, Series::A)), "(1, 2, …, 6)");
        QCOMPARE(asText(Notation{.mostDigits = 12}.number(Rational("12345678901234567"))), "1.2…567e16");
    }

    void refusesUnequalLengths() {
        QVERIFY(analyse(Vector(3), Vector(2)).error().message.starts_with("a has 3 entries but b has 2"));
    }

    void stopsWhenAsked() {
        const std::stop_source source;
        source.request_stop();
        QVERIFY(!analyse(Vector(3), Vector(3), {source.get_token()}));
    }

    void answersTheExercise() {
        QCOMPARE(*answerExercise("7\n5 0 20 10 -30 5 0\n8 2 -1 2 0 1 20"), "40 0 -20 20 0 5 0\nnot perpendicular\n");
        QCOMPARE(*answerExercise("2 999999999999999999 99999999999999999999 -999999999999999999 0"),
                 "-999999999999999998000000000000000001 0\nnot perpendicular\n");
        QCOMPARE(*answerExercise("2\n1 −1\n1 1\n"), "1 -1\nperpendicular\n");
        QCOMPARE(answerExercise("3\n1 2 3\n4 5").error().message,
                 "the input ends after 2 of the second vector's 3 entries");
        QCOMPARE(answerExercise("2\n1 2\n3 4.5").error().line, 3U);
        QVERIFY(!answerExercise("1 1 1 1") && !answerExercise("-1") && !answerExercise("99999999999 1 1") &&
                !answerExercise(""));
    }

    void dotProductMatchesPlainArithmetic() {
        QVERIFY(rc::check([] {
            const auto length = *rc::gen::inRange<std::size_t>(1, 60);
            const Vector a = anyVector(length);
            const Vector b = anyVector(length);
            Rational expected;
            for (std::size_t index = 0; index < length; ++index) {
                expected += a[index].exact() * b[index].exact();
            }
            RC_ASSERT(dotProduct(a, b)->rational()->get_str() == expected.get_str());
        }));
        const Vector extreme(5, Number(INT64_MIN));
        QVERIFY(*dotProduct(extreme, extreme) == Rational(mpz_class(5) << 126));
    }

    void rootsAreExactAndSimplified() {
        QVERIFY(rc::check([] {
            const mpz_class factor = *rc::gen::inRange(1, 30'000);
            Rational value(factor * factor * *rc::gen::inRange(1, 1000), *rc::gen::inRange(1, 1000));
            value.canonicalize();
            const Root root = squareRoot(value);
            RC_ASSERT(Rational(root.coefficient * root.coefficient * root.radicand).get_str() == value.get_str());
            for (int divisor = 2; divisor * divisor <= root.radicand; ++divisor) {
                RC_ASSERT(root.radicand.get_si() % (divisor * divisor) != 0);
            }
        }));
    }

    void integersOfEveryLengthReadExactly() {
        const std::string digits = "98765432101234567890";
        for (std::size_t length = 1; length <= digits.size(); ++length) {
            const std::string integer = digits.substr(0, length);
            QCOMPARE(*answerExercise("1 -" + integer + " -1"), integer + "\nnot perpendicular\n");
            for (const char neighbour : {'/', ':', 'a', '\xFF'}) {
                QVERIFY(!answerExercise("1 1 " + integer + neighbour + "000000"));
            }
        }
    }

    void whatIsPrintedReadsBack() {
        QVERIFY(rc::check([](bool latex, bool fractions) {
            Analysis analysis;
            analysis.a = anyVector(*rc::gen::inRange<std::size_t>(1, 20));
            const Notation notation = Notation{fractions}.inFull();
            const std::string text =
                latex ? asLatex(notation.vector(analysis.a)) : notation.vectorText(analysis, Series::A);
            RC_LOG() << text;
            const Result<Reading> reading = readVector(text);
            RC_ASSERT(reading.has_value() && reading->entries == analysis.a);
        }));
    }
};

RECKONER_TEST(AnalysisTest)

} // namespace reckoner::vectors

#include "analysis_test.moc"

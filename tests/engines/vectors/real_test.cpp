#include "engines/vectors/calculator/calculator.h"
#include "engines/vectors/reals/functions.h"
#include "tests/support/test.h"

#include <rapidcheck.h>

namespace reckoner::vectors {

/// Holds exact arithmetic against GMP's floats of 2,048 bits, which share no code with it.
class RealTest : public QObject {
    Q_OBJECT

    static constexpr mp_bitcnt_t kBits = 2'048;

    struct Twin {
        std::string text;
        mpf_class value;
    };

    static mpf_class precise(const auto& value) { return {value, kBits}; }

    /// By Gauss and Legendre's means.
    static mpf_class precisePi() {
        mpf_class mean = precise(1);
        mpf_class root = precise(sqrt(precise(0.5)));
        mpf_class rest = precise(0.25);
        for (unsigned step = 0; step < 12; ++step) {
            const mpf_class next = precise((mean + root) / 2);
            root = sqrt(mean * root);
            rest -= precise((mean - next) * (mean - next)) << step;
            mean = next;
        }
        return precise(mean * mean / rest);
    }

    static mpf_class preciseCosine(const mpf_class& angle) {
        mpf_class term = precise(1);
        mpf_class sum = term;
        for (int power = 2; power < 600; power += 2) {
            term *= -angle * angle / (power * (power - 1));
            sum += term;
        }
        return sum;
    }

    static Twin anyExpression(int depth, bool withAngles) {
        if (depth == 0) {
            if (const int degrees = *rc::gen::inRange(-400, 400); withAngles && *rc::gen::arbitrary<bool>()) {
                return {"cos(" + std::to_string(degrees) + "°)", preciseCosine(precise(precisePi() * degrees / 180))};
            }
            const int whole = *rc::gen::nonZero<signed char>();
            const int radicand = *rc::gen::element(1, 2, 3, 5, 6, 7, 8, 12, 45, 98);
            return {"(" + std::to_string(whole) + "√" + std::to_string(radicand) + ")",
                    precise(whole * sqrt(precise(radicand)))};
        }
        const Twin a = anyExpression(depth - 1, withAngles);
        const Twin b = anyExpression(*rc::gen::inRange(0, depth), withAngles);
        const auto joined = [&](const char* sign) { return "(" + a.text + sign + b.text + ")"; };
        switch (*rc::gen::resize(100, rc::gen::inRange(0, withAngles ? 6 : 5))) {
        case 0:
            return {joined("+"), precise(a.value + b.value)};
        case 1:
            return {joined("-"), precise(a.value - b.value)};
        case 2:
            return {joined("*"), precise(a.value * b.value)};
        case 3:
            return abs(b.value) < 1e-30 ? a : Twin{joined("/"), precise(a.value / b.value)};
        case 4:
            return {"|" + joined("-") + "|", precise(abs(a.value - b.value))};
        default:
            return {"|" + joined(", ") + "|", precise(sqrt(a.value * a.value + b.value * b.value))};
        }
    }

    static bool encloses(const Ball& ball, const mpf_class& value) {
        return abs(precise(ball.middle()) - value) <= precise(ball.radius()) + (precise(1) >> 1'500);
    }

private slots:
    void sumsOfRootsStayExact() {
        QVERIFY(rc::check([] {
            const Twin twin = anyExpression(3, false);
            RC_LOG() << twin.text;
            const LineAnswer answer = Calculator(Notation().inFull()).enter(twin.text).value();
            RC_ASSERT(answer.isExact);
            const Real exact = answer.value->front().real();
            mpf_class sum = precise(0);
            for (const Real::Term& term : exact.terms()) {
                sum += precise(term.coefficient) * sqrt(precise(term.radicand));
            }
            RC_ASSERT(bool(abs(sum - twin.value) < precise(1) >> 1'500));
            RC_ASSERT(encloses(exact.enclosure(), twin.value));
            // What is written reads back as the same number.
            if (answer.text.size() < 500) {
                RC_ASSERT(Calculator().enter(answer.text).value().value->front().real() == exact);
            }
        }));
    }

    void roundedNumbersEncloseTheTruth() {
        QVERIFY(rc::check([] {
            const Twin twin = anyExpression(3, true);
            RC_LOG() << twin.text;
            const Result<LineAnswer> answer = Calculator().enter(twin.text, LineDetail::Working);
            RC_PRE(answer.has_value());
            RC_ASSERT(encloses(answer->value->front().real().enclosure(), twin.value));
        }));
    }

    void piAndArctangentsAreEnclosed() {
        QVERIFY(encloses(Ball::pi(), precisePi()) && Ball::pi().sureBits() > 290);
        QVERIFY(rc::check([] {
            const Rational tangent = Rational(*rc::gen::inRange(1, 100'000)) / 100'000;
            const Ball angle = Ball(tangent).arctangent();
            const auto cosineAt = [](const Rational& end) { return preciseCosine(precise(end)); };
            const mpf_class cosine = precise(1 / sqrt(precise(Rational(1 + tangent * tangent))));
            RC_ASSERT(bool(cosineAt(angle.middle() + angle.radius()) <= cosine &&
                           cosine <= cosineAt(angle.middle() - angle.radius())));
            RC_ASSERT(angle.sureBits() > 280);
        }));
    }

    void cosinesAreEnclosedClosely() {
        QVERIFY(rc::check([] {
            const Rational angle = Rational(*rc::gen::resize(100, rc::gen::inRange(-700'000, 700'000))) / 100'003;
            const Ball cosine = Ball(angle).cosine();
            RC_ASSERT(encloses(cosine, preciseCosine(precise(angle))));
            RC_ASSERT(bool(cosine.radius() < Rational(1) >> 300));
        }));
    }

    void squaresAreDenested() {
        QVERIFY(rc::check([] {
            const Real root = Calculator().enter(anyExpression(1, false).text).value().value->front().real();
            RC_ASSERT(squareRootOf(root * root) == absolute(root));
        }));
    }

    void everyWholeDirectionIsExact() {
        for (int degrees = 0; degrees < 360; ++degrees) {
            const Real angle = fromDegrees(degrees);
            QVERIFY2(directionOf(cosineOf(angle), sineOf(angle)).value().radians() == angle,
                     std::to_string(degrees).c_str());
        }
    }
};

RECKONER_TEST(RealTest)

} // namespace reckoner::vectors

#include "real_test.moc"

#include "models/vectors/vector_outcome.h"
#include "tests/support/test.h"
#include "ui/vectors/plot/plot_marks.h"
#include "ui/vectors/working/typesetter.h"

namespace reckoner::ui {

class TypesetterTest : public QObject {
    Q_OBJECT

    const MathStyle style_{plotFont({}, 1.2), Qt::black};

    MathBox set(const vectors::Formula& formula) const { return mathJoin(typeset(formula, style_, {})); }

private slots:
    void fitsAllThatTheEngineWrites() {
        QList<models::VectorExample> examples = models::vectorExamples();
        const QString wide = QString(300, '7') + "/13 ";
        for (const auto& [a, b] : QList<std::pair<QString, QString>>{{"1e300 1", "-1e300 1e-300"},
                                                                     {"0 0", "1 2"},
                                                                     {"1 2", "-2 -4"},
                                                                     {wide.repeated(30), wide.repeated(29) + "1"}}) {
            examples.append({{}, {models::VectorText{a}, models::VectorText{b}}});
        }
        double widest = 0;
        for (const models::VectorExample& example : std::as_const(examples)) {
            for (const vectors::Step& step : models::calculateVectors(example.inputs, false, {}).answer.steps) {
                for (const vectors::Equation& equation : step.equations) {
                    for (const vectors::Formula& side : equation) {
                        widest = std::max(
                            widest,
                            std::ranges::max(mathLines(typeset(side, style_, {}), 300), {}, &MathBox::width).width);
                    }
                }
            }
        }
        QVERIFY(widest > 250 && widest <= 300);
    }

    void stacksAFraction() {
        using namespace vectors::formula;
        const MathBox stacked = set(fraction(number("100"), number("200")));
        QVERIFY(stacked.width < set(number("100200")).width);
        QVERIFY(stacked.ascent + stacked.descent > 2 * style_.em());
    }

    void spacesASubtractionButNotANegation() {
        using namespace vectors::formula;
        QVERIFY(set(minus(number("1"), number("2"))).width > set(negative(number("12"))).width + 4);
    }
};

RECKONER_TEST(TypesetterTest)

} // namespace reckoner::ui

#include "typesetter_test.moc"

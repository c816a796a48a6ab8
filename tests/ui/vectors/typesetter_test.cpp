#include "models/common/strings.h"
#include "models/vectors/vector_outcome.h"
#include "tests/support/test.h"
#include "ui/vectors/plot/plot_marks.h"
#include "ui/vectors/working/typesetter.h"

namespace reckoner::ui {

class TypesetterTest : public QObject {
    Q_OBJECT

    const MathStyle style_{plotFont({}, 1.2), Qt::black};

    MathBox set(const QString& latex) const { return mathJoin(Typesetter(lightColors()).set(latex, style_)); }

private slots:
    void knowsAllThatTheEngineWritesAndFitsIt() {
        QList<models::VectorExample> examples = models::vectorExamples();
        const QString wide = QString(300, '7') + "/13 ";
        for (const auto& [a, b] : QList<std::pair<QString, QString>>{{"1e300 1", "-1e300 1e-300"},
                                                                     {"0 0", "1 2"},
                                                                     {"1 2", "-2 -4"},
                                                                     {wide.repeated(30), wide.repeated(29) + "1"}}) {
            examples.append({{}, {models::VectorText{a}, models::VectorText{b}}});
        }
        Typesetter typesetter(lightColors());
        double widest = 0;
        for (const models::VectorExample& example : std::as_const(examples)) {
            for (const vectors::Step& step : models::calculateVectors(example.inputs, false, {}).working) {
                for (const std::vector<std::string>& equation : step.equations) {
                    for (const std::string& side : equation) {
                        widest = std::max(widest, std::ranges::max(mathLines(typesetter.set(toQt(side), style_), 300),
                                                                   {}, &MathBox::width)
                                                      .width);
                    }
                }
            }
        }
        QCOMPARE(typesetter.unknownCommands(), QStringList());
        QVERIFY(widest > 250 && widest <= 300);
    }

    void reportsAnUnknownCommand() {
        Typesetter typesetter(lightColors());
        typesetter.set("\\nabla", style_);
        QCOMPARE(typesetter.unknownCommands(), QStringList{"nabla"});
    }

    void stacksAFraction() {
        const MathBox fraction = set("\\frac{100}{200}");
        QVERIFY(fraction.width < set("100200").width);
        QVERIFY(fraction.ascent + fraction.descent > 2 * style_.em());
    }

    void spacesASubtractionButNotANegation() { QVERIFY(set("1-2").width > set("-12").width + 4); }
};

RECKONER_TEST(TypesetterTest)

} // namespace reckoner::ui

#include "typesetter_test.moc"

#include "engines/blackjack/play/rules_text.h"
#include "tests/support/reckon_process.h"
#include "tests/support/showing.h"
#include "tests/support/test.h"
#include "ui/blackjack/study/chart_grid.h"
#include "ui/blackjack/study/chart_output.h"
#include "ui/blackjack/study/chart_page.h"
#include "ui/blackjack/study/rules_editor.h"
#include "ui/blackjack/study/simulation_plot.h"
#include "ui/blackjack/study/simulator_page.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPrinter>
#include <QPushButton>
#include <QSignalSpy>
#include <QSpinBox>
#include <QTemporaryDir>

namespace reckoner::ui {

class StudyPagesTest : public QObject {
    Q_OBJECT

    static QString textOf(const QWidget& view, const char* label) { return test::child<QLabel>(view, label).text(); }

    static void tick(const QWidget& view, const char* name) {
        auto& box = test::child<QCheckBox>(view, name);
        QTest::mouseClick(&box, Qt::LeftButton, {}, {8, box.height() / 2});
    }

private slots:
    void theEdgeFollowsTheRules() {
        RulesEditor editor;
        const QSignalSpy edits(&editor, &RulesEditor::rulesChanged);
        QVERIFY(test::showForTest(editor, {288, 480}));
        QTRY_COMPARE(textOf(editor, "edge"), "House edge 3.701%");
        auto& preset = test::child<QComboBox>(editor, "preset");
        QTest::keyClick(&preset, Qt::Key_Down);
        QTRY_COMPARE(textOf(editor, "edge"), "House edge 0.403%");

        tick(editor, "hitSoft17");
        QCOMPARE(preset.currentText(), "House rules");
        QTRY_VERIFY(textOf(editor, "reason").contains("costs you 0.21"));
        tick(editor, "surrender");
        QCOMPARE(preset.currentText(), "Las Vegas shoe");
        QTest::keyClick(&test::child<QComboBox>(editor, "decks"), Qt::Key_Up);
        QCOMPARE(editor.rules().decks, 5);
        editor.setRules(blackjack::presetRules("single-deck").value());
        QCOMPARE(edits.size(), 4);
    }

    void scrollingPastAFieldLeavesItAlone() {
        RulesEditor editor;
        editor.setRules(blackjack::Rules::casino());
        QVERIFY(test::showForTest(editor, {288, 480}));
        auto& decks = test::child<QComboBox>(editor, "decks");
        const auto turnWheel = [&decks] {
            QWheelEvent wheel({}, {}, {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
            QApplication::sendEvent(&decks, &wheel);
        };
        turnWheel();
        QCOMPARE(editor.rules().decks, 6);
        decks.setFocus();
        turnWheel();
        QCOMPARE(editor.rules().decks, 5);
    }

    void everyRuleHasAFieldWithItsChoices() {
        const RulesEditor editor;
        QHash<QString, int> choices;
        for (const QWidget* field : editor.findChildren<QWidget*>()) {
            const auto* list = qobject_cast<const QComboBox*>(field);
            choices[field->property("rule").toString()] = list != nullptr ? list->count() : 2;
        }
        for (const blackjack::RuleOption& option : blackjack::ruleOptions()) {
            QCOMPARE(choices.value(QString::fromStdString(std::string(option.name))), std::ssize(option.choices));
        }
    }

    void theChartExplainsTheCellChosen() {
        ChartPage view;
        const blackjack::ChartKey eights{blackjack::HandKind::Pair, 8, blackjack::kTen};
        view.setRules(blackjack::Rules::casino());
        view.setCurrent(eights);
        view.setScores({{eights, {.decisions = 4, .mistakes = 1}}});
        QVERIFY(test::showForTest(view));
        QTRY_COMPARE(textOf(view, "best"), "Split");
        QVERIFY(textOf(view, "hand").startsWith("Best for your hand"));
        QVERIFY(textOf(view, "record").contains("3 right out of 4"));

        auto& grid = test::child<ChartGrid>(view, "grid");
        const QImage plain = grid.grab().toImage();
        tick(view, "accuracy");
        QVERIFY(grid.grab().toImage() != plain);

        const PaintedPart eleven = grid.parts().at(60);
        QCOMPARE(eleven.name, "hard 11 against 2: Double, or else hit");
        QTest::mouseClick(&grid, Qt::LeftButton, {}, eleven.area.center());
        QCOMPARE(textOf(view, "best"), "Double");
        QTest::keyClick(&grid, Qt::Key_End);
        QCOMPARE(textOf(view, "hand"), "Best for hard 11 against an ace.");
        for (const PaintedPart& part : grid.parts()) {
            QVERIFY(grid.rect().contains(part.area));
        }
    }

    void theChartIsExportedAndPrinted() {
        const blackjack::Chart chart = blackjack::computeChart({});
        const QTemporaryDir folder;
        for (const auto& [name, start] :
             {std::pair{"c.csv", "kind,"}, {"c.svg", "<svg"}, {"c.png", "\x89PNG"}, {"c.pdf", "%PDF"}}) {
            QVERIFY(saveChart(chart, folder.filePath(name)));
            QVERIFY2(test::readFile(folder.filePath(name)).startsWith(start), name);
        }
        QVERIFY(!saveChart(chart, folder.filePath("missing/c.csv")));

        QPrinter printer(QPrinter::HighResolution);
        printer.setOutputFileName(folder.filePath("printed.pdf"));
        QVERIFY(print(chartPrintout(chart), printer));
        QVERIFY(test::readFile(printer.outputFileName()).startsWith("%PDF"));
    }

    void theSimulatorsFieldsStopAtTheirLimits() {
        const SimulatorPage view;
        for (const auto& [name, most] : {std::pair("bankroll", 10'000'000), std::pair("seed", 999'999'999)}) {
            auto& field = test::child<QSpinBox>(view, name);
            field.setValue(most + 1);
            QCOMPARE(field.value(), most);
        }
        auto& rounds = test::child<QComboBox>(view, "rounds");
        QTest::keyClick(&rounds, Qt::Key_End);
        QCOMPARE(rounds.currentText(), "10 billion");

        QStringList steps;
        for (int count = -blackjack::kMaxTrueCount; count <= blackjack::kMaxTrueCount; ++count) {
            steps << QString("%1:%2").arg(count).arg(blackjack::kMaxBetUnits);
        }
        auto& spread = test::child<QLineEdit>(view, "spread");
        spread.setText(steps.join(", ").leftJustified(301));
        QCOMPARE(spread.text(), steps.join(", ").leftJustified(300));
    }

    void theSimulatorRunsStopsAndExplainsAMistake() {
        SimulatorPage view;
        view.setRules(blackjack::Rules::casino());
        QVERIFY(test::showForTest(view));
        QTRY_VERIFY_WITH_TIMEOUT(textOf(view, "risk").startsWith("100"), 60'000);
        QVERIFY(test::child<SimulationPlot>(view, "plot").parts().size() > 8);

        tick(view, "byCount");
        auto& spread = test::child<QLineEdit>(view, "spread");
        auto& run = test::child<QPushButton>(view, "run");
        QTest::keyClicks(&spread, ",3:1");
        QVERIFY(textOf(view, "problem").contains("must rise") && !run.isEnabled());

        tick(view, "byCount");
        QTest::keyClick(&test::child<QComboBox>(view, "rounds"), Qt::Key_End);
        QTest::mouseClick(&run, Qt::LeftButton);
        QCOMPARE(run.text(), "Stop");
        QTest::mouseClick(&run, Qt::LeftButton);
        QTRY_COMPARE_WITH_TIMEOUT(run.text(), "Run", 60'000);
    }
};

RECKONER_TEST(StudyPagesTest)

} // namespace reckoner::ui

#include "study_pages_test.moc"

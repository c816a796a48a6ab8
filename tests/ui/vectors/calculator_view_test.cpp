#include "storage/store.h"
#include "tests/support/showing.h"
#include "tests/support/test.h"
#include "ui/vectors/calculator/line_editor.h"
#include "ui/vectors/calculator/line_list.h"
#include "ui/vectors/plot/plane_view.h"
#include "ui/vectors/vectors_tab.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>

namespace reckoner::ui {

class CalculatorViewTest : public QObject {
    Q_OBJECT

    void settle() {
        QVERIFY(QTest::qWaitFor([this] { return !tab_->model().isBusy(); }, 60'000));
    }

    void start() {
        tab_.reset();
        tab_ = std::make_unique<VectorsTab>(TabContext{*store_});
        QVERIFY(test::showForTest(*tab_));
        settle();
    }

    LineEditor* editor() const { return tab_->findChild<LineEditor*>(); }
    LineList* list() const { return tab_->findChild<LineList*>(); }
    QString headline() const { return test::child<QLabel>(*tab_, "verdict").text(); }
    QString beside() const { return test::child<QLabel>(*tab_, "result").text(); }
    QString resultOf(int line) const { return list()->item(line)->data(Qt::AccessibleDescriptionRole).toString(); }

    void press(QWidget* widget, Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        QTest::keyClick(widget, key, modifiers);
        settle();
    }

    void type(const QString& text) {
        QTest::keyClicks(editor(), text);
        settle();
    }

    void enter(const QStringList& lines) {
        for (const QString& line : lines) {
            type(line);
            press(editor(), Qt::Key_Return);
        }
    }

    std::unique_ptr<storage::Store> store_;
    std::unique_ptr<VectorsTab> tab_;

private slots:
    void init() {
        store_ = std::make_unique<storage::Store>();
        start();
    }

    void cleanup() { tab_.reset(); }

    void answersWhileTypingAndGoesBack() {
        QVERIFY(!list()->isVisible());
        type("2a - 3b");
        QCOMPARE(beside(), "= (−14, 2)");
        QCOMPARE(headline(), "2a − 3b = (−14, 2)");
        press(editor(), Qt::Key_Escape);
        QCOMPARE(headline(), "Not perpendicular");
    }

    void linesFollowAMovedTip() {
        enter({"c = a + b", "|c|"});
        QCOMPARE(headline(), "|c| = 10");
        press(tab_->findChild<PlaneView*>(), Qt::Key_Up, {});
        QVERIFY(resultOf(0) != "= (8, 6)");
        tab_->model().moveTip(0, {vectors::Number(-1), vectors::Number(10)});
        settle();
        QCOMPARE(resultOf(0), "= (5, 12)");
        QCOMPARE(headline(), "|c| = 13");
    }

    void aDraftFollowsWhatChangesAboveIt() {
        enter({"c = a", "c := 2c"});
        type("c + b");
        QCOMPARE(beside(), "= (10, 10)");
        tab_->model().moveTip(0, {vectors::Number(1), vectors::Number(0)});
        settle();
        QCOMPARE(beside(), "= (8, 2)");
        tab_->undoStack()->undo();
        tab_->undoStack()->undo();
        settle();
        QCOMPARE(beside(), "= (8, 6)");
    }

    void aMistakeIsNamedAndNotKept() {
        enter({"a + (1, 2, 3)"});
        QVERIFY(beside().startsWith("one vector has 2 entries"));
        QCOMPARE(headline(), "No answer yet");
        QCOMPARE(list()->count(), 0);
        QCOMPARE(editor()->text(), "a + (1, 2, 3)");
    }

    void aLineCanBeEditedDeletedAndUndone() {
        enter({"u = (9, k)", "perpendicular(a, u)"});
        QCOMPARE(headline(), "k = −9/2");
        press(editor(), Qt::Key_Up);
        press(list(), Qt::Key_Return);
        editor()->selectAll();
        type("u = (6, k)");
        QCOMPARE(resultOf(1), "k = −3");
        press(editor(), Qt::Key_Return);
        press(list(), Qt::Key_Delete);
        QVERIFY(resultOf(0).startsWith("perpendicular needs two vectors"));
        tab_->undoStack()->undo();
        tab_->undoStack()->undo();
        settle();
        QCOMPARE(resultOf(1), "k = −9/2");
    }

    void linesAreKeptBehindTheFirstScreen() {
        enter({"P = (1, 1)", "Q = (4, 5)", "|PQ|"});
        start();
        QCOMPARE(resultOf(2), "= 5");
        QCOMPARE(headline(), "Not perpendicular");
    }

    void copiesTheChosenLineAsLatex() {
        enter({"cross(i + j, (1, 2, 3))"});
        press(editor(), Qt::Key_L, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(QGuiApplication::clipboard()->text().contains("\\begin{vmatrix}"));
    }

    void everyWorkedExampleHasAnAnswer() {
        for (const models::CalculatorExample& example : models::calculatorExamples()) {
            tab_->model().calculator().append(example.lines, {});
            settle();
            QVERIFY2(std::ranges::none_of(tab_->model().calculator().outcomes().lines, &models::LineOutcome::failed),
                     qPrintable(example.title));
        }
    }
};

RECKONER_TEST(CalculatorViewTest)

} // namespace reckoner::ui

#include "calculator_view_test.moc"

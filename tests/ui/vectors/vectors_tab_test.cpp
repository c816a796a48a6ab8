#include "storage/store.h"
#include "tests/support/showing.h"
#include "tests/support/test.h"
#include "ui/vectors/input/paged_text_edit.h"
#include "ui/vectors/plot/plane_view.h"
#include "ui/vectors/plot/products_view.h"
#include "ui/vectors/plot/space_view.h"
#include "ui/vectors/plot/vector_plot.h"
#include "ui/vectors/result_row.h"
#include "ui/vectors/vectors_tab.h"
#include "ui/vectors/working/working_view.h"

#include <QClipboard>
#include <QLabel>
#include <QPushButton>
#include <QSvgRenderer>
#include <QTableView>
#include <QTemporaryDir>

namespace reckoner::ui {

class VectorsTabTest : public QObject {
    Q_OBJECT

    void settle() {
        QVERIFY(QTest::qWaitFor([this] { return !tab_->model().isBusy(); }, 60'000));
    }

    QWidget& field(int side) const { return test::child<QWidget>(*tab_, side == 0 ? "fieldA" : "fieldB"); }
    PagedTextEdit* editor(int side) const { return field(side).findChild<PagedTextEdit*>(); }
    QString reading(int side) const { return test::child<QLabel>(field(side), "reading").text(); }
    QString verdict() const { return test::child<QLabel>(*tab_, "verdict").text(); }
    PlaneView* plane() const { return tab_->findChild<PlaneView*>(); }
    QPoint tip(int side) const { return plane()->parts().at(side).area.center(); }

    ResultRow* row(const QString& title) const {
        const QList<ResultRow*> rows = tab_->findChildren<ResultRow*>();
        return rows.at(std::ranges::find(rows, title, &ResultRow::text) - rows.begin());
    }

    void press(QWidget* widget, Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        QTest::keyClick(widget, key, modifiers);
        settle();
    }

    void type(int side, const QString& text) {
        QTest::keyClick(editor(side), Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(editor(side), text);
        settle();
    }

    void paste(int side, const QString& text) {
        QGuiApplication::clipboard()->setText(text);
        QTest::keyClick(editor(side), Qt::Key_A, Qt::ControlModifier);
        press(editor(side), Qt::Key_V, Qt::ControlModifier);
    }

    void drag(QWidget* widget, QPoint from, const QList<QPoint>& path) {
        QTest::mousePress(widget, Qt::LeftButton, {}, from);
        for (const QPoint point : path) {
            QTest::mouseMove(widget, point);
            settle();
        }
    }

    std::unique_ptr<storage::Store> store_;
    std::unique_ptr<VectorsTab> tab_;

private slots:
    void init() {
        store_ = std::make_unique<storage::Store>();
        tab_ = std::make_unique<VectorsTab>(TabContext{*store_});
        QVERIFY(test::showForTest(*tab_));
        settle();
    }

    void cleanup() { tab_.reset(); }

    void answersAsYouType() {
        type(0, "0.1 0.2 0.3");
        type(1, "1 1 -1");
        QCOMPARE(verdict(), "Perpendicular");
        QCOMPARE(row("Elementwise product")->answer(), "(0.1, 0.2, −0.3)");
        QVERIFY(row("Cross product")->isVisible());
        QCOMPARE(reading(0), "Read as (0.1, 0.2, 0.3)");
        press(editor(1), Qt::Key_0);
        QCOMPARE(verdict(), "Not perpendicular");
        QCOMPARE(row("Dot product")->answer(), "−2.7");
    }

    void showsAMistakeInPlaceAndNoOldAnswer() {
        type(0, "1 two");
        QVERIFY(test::child<QLabel>(field(0), "mistake").text().contains("two"));
        QCOMPARE(editor(0)->extraSelections().value(0).cursor.selectedText(), "two");
        QCOMPARE(verdict(), "No answer yet");
        QCOMPARE(row("Dot product")->answer(), "–");
        QCOMPARE(plane()->parts().size(), 1);
        QCOMPARE(plane()->parts().at(0).name, "Tip of b, (6, 2)");
    }

    void aButtonSettlesAnAmbiguousComma() {
        paste(0, "1,500\n2,250");
        QTest::mouseClick(test::child<QWidget>(field(0), "choices").findChild<QPushButton*>(), Qt::LeftButton);
        settle();
        QCOMPARE(row("Dot product")->answer(), "13.5");
    }

    void aDragSnapsAndIsUndoneAsOne() {
        // From (2, 4) to b's tip at (6, 2) is four squares right and two down.
        const QPoint target = tip(0) + (tip(1) - tip(0)) / 2 + QPoint(3, -2);
        drag(plane(), tip(0), {tip(1), target});
        QTest::mouseRelease(plane(), Qt::LeftButton, {}, target);
        QCOMPARE(editor(0)->toPlainText(), "4, 3");
        QCOMPARE(row("Dot product")->answer(), "30");
        QCOMPARE(tab_->undoStack()->count(), 1);
        tab_->undoStack()->undo();
        QCOMPARE(editor(0)->toPlainText(), "2, 4");
    }

    void escapeCancelsADrag() {
        drag(plane(), tip(1), {tip(0)});
        QCOMPARE(editor(1)->toPlainText(), "2, 4");
        press(plane(), Qt::Key_Escape);
        QTest::mouseRelease(plane(), Qt::LeftButton);
        QCOMPARE(editor(1)->toPlainText(), "6, 2");
    }

    void keysMoveATipExactly() {
        type(1, "6, 1/3");
        press(plane(), Qt::Key_B);
        QTest::keyClick(plane(), Qt::Key_Left);
        press(plane(), Qt::Key_Left);
        QCOMPARE(editor(1)->toPlainText(), "4, 1/3");
        press(plane(), Qt::Key_A);
        press(plane(), Qt::Key_Up, Qt::ShiftModifier);
        QCOMPARE(editor(0)->toPlainText(), "2, 4.1");
        QCOMPARE(plane()->parts().at(plane()->focusedPart()).name, "Tip of a, (2, 41/10)");
    }

    void spaceTurnsByPointerAndKeys() {
        tab_->openText("a = 3i - j + 2k, b = (1, 4, 2)");
        settle();
        auto* space = tab_->findChild<SpaceView*>();
        QVERIFY(space->isVisible());
        const QRect before = space->parts().first().area;
        drag(space, {50, 50}, {{120, 60}});
        QTest::mouseRelease(space, Qt::LeftButton);
        QVERIFY(space->parts().first().area != before);
        press(space, Qt::Key_Home);
        QCOMPARE(space->parts().first().area, before);
        press(space, Qt::Key_Left);
        QVERIFY(space->parts().first().area != before);
    }

    void takesACaseFromTheJudge() {
        tab_->openText("7\n5 0 20 10 -30 5 0\n8 2 -1 2 0 1 20\n");
        settle();
        QCOMPARE(row("Elementwise product")->answer(), "(40, 0, −20, 20, 0, 5, 0)");
        auto* bars = tab_->findChild<ProductsView*>();
        press(bars, Qt::Key_End);
        press(bars, Qt::Key_Left);
        QCOMPARE(bars->parts().at(bars->focusedPart()).name, "Entry 6: 5 × 1 = 5");
    }

    void aTableOpensOnItsPreview() {
        tab_->openText("Forces\n\nno,u,v\n1,5,2\n2,7,1\n3,4,4\n");
        settle();
        auto& cells = test::child<QTableView>(*tab_, "cells");
        const auto use = [&](int column) {
            return cells.model()->index(3, column).data(Qt::AccessibleDescriptionRole).toString();
        };
        QVERIFY(cells.isVisible());
        QCOMPARE(use(0) + ", " + use(1) + ", " + use(2), "Left out, Taken for a, Taken for b");
        cells.selectColumn(0);
        QTest::mouseClick(&test::child<QPushButton>(*tab_, "pickB"), Qt::LeftButton);
        settle();
        QCOMPARE(editor(1)->toPlainText(), "1, 2, 3");
        QCOMPARE(use(0) + ", " + use(2), "Taken for b, Left out");
        QVERIFY(cells.isVisible());
        type(0, "1 2 3");
        QVERIFY(!cells.isVisible());
    }

    void aLongTableIsShownFromItsHeader() {
        tab_->openText("speed,distance\n" + QString("4,2\n7,22\n").repeated(50));
        settle();
        QCOMPARE(test::child<QTableView>(*tab_, "cells").rowAt(0), 0);
        QCOMPARE(editor(0)->textCursor().position(), 0);
    }

    void aResultLeadsToItsWorking() {
        QTest::mouseClick(row("Angle"), Qt::LeftButton);
        const auto* working = tab_->findChild<WorkingView*>();
        QVERIFY(working->isVisible());
        const PaintedPart step = working->parts().at(6);
        QVERIFY(step.name.startsWith("Angle"));
        QVERIFY(working->visibleRegion().boundingRect().contains(step.area));
        QVERIFY(working->y() < 0);
        QVERIFY(working->parts().at(1).name.contains("2·6 + 4·2 = 12 + 8 = 20"));
    }

    void keysStepThroughTheWorking() {
        press(editor(0), Qt::Key_2, Qt::AltModifier);
        auto* working = tab_->findChild<WorkingView*>();
        working->setFocus(Qt::TabFocusReason);
        QCOMPARE(working->focusedPart(), 0);
        for (int step = 0; step < 12; ++step) {
            press(working, Qt::Key_Down);
        }
        const PaintedPart last = working->parts().at(working->focusedPart());
        QVERIFY(last.name.startsWith("Projection"));
        QTRY_VERIFY(working->visibleRegion().contains(last.area.center()));
    }

    void clearingLeavesNothingOfTheOldVectors() {
        type(0, "1 2 3 4");
        type(1, "1 2 3 4");
        const std::weak_ptr<const vectors::Analysis> old = tab_->model().outcome().analysis;
        press(editor(0), Qt::Key_N, Qt::ControlModifier);
        QVERIFY(!tab_->findChild<ProductsView*>()->isVisible());
        QTRY_VERIFY(old.expired());
    }

    void barsKeepTheirOrderInANarrowPlot() {
        ProductsView bars;
        bars.setFont(plotFont(bars.font(), 3));
        bars.resize(bars.minimumSize());
        bars.setData(
            models::calculateVectors({models::VectorText{"9e9 1 2 3"}, models::VectorText{"1 1 1 1"}}, false, {})
                .answer.plot);
        QVERIFY(bars.parts().at(0).area.left() < bars.parts().at(3).area.left());
    }

    void copiesTheWorking() {
        press(editor(0), Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(QGuiApplication::clipboard()->text().contains("2·6 + 4·2"));
        press(editor(0), Qt::Key_L, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(QGuiApplication::clipboard()->text().contains("\\sqrt{5}"));
        press(row("Angle"), Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QGuiApplication::clipboard()->text(), "45° = π/4");
    }

    void tenThousandEntriesCanBeEditedAndListed() {
        paste(0, QString("12 ").repeated(9'999) + "x");
        paste(1, QString("2\n").repeated(10'000));
        QTest::mouseClick(&test::child<QPushButton>(field(0), "findMistake"), Qt::LeftButton);
        QTest::keyClick(editor(0), Qt::Key_Delete);
        press(editor(0), Qt::Key_7);
        QCOMPARE(row("Dot product")->answer(), "239990");
        press(editor(0), Qt::Key_3, Qt::AltModifier);
        const QAbstractItemModel* table = test::child<QTableView>(*tab_, "entries").model();
        QCOMPARE(table->index(9'999, 2).data().toString(), "14");
    }

    void drawsAndExportsAnySize_data() {
        QTest::addColumn<QString>("a");
        QTest::addColumn<QString>("b");
        QTest::newRow("one entry") << "3" << "-4";
        QTest::newRow("zero in the plane") << "0 0" << "0 0";
        QTest::newRow("zero in space") << "0 0 0" << "0 0 0";
        QTest::newRow("zero products") << "0 0 0 0" << "1 2 3 4";
        QTest::newRow("opposite") << "1 2 3" << "-2 -4 -6";
        QTest::newRow("huge and tiny") << "3e999 1e999" << "1e-999 -1e-999";
        QTest::newRow("tiny in space") << "3e-999 0 1e-999" << "1e-999 -1e-999 0";
        QTest::newRow("long numbers") << QString(1000, '7') + " 1/3 2 1" << "1 2 3 " + QString(1000, '9');
        QTest::newRow("many") << QString("1 -2 ").repeated(5'000) << QString("3 ").repeated(10'000);
    }

    void drawsAndExportsAnySize() {
        QFETCH(QString, a);
        QFETCH(QString, b);
        paste(0, a);
        paste(1, b);
        QVERIFY(tab_->model().outcome().analysis);
        const QTemporaryDir folder;
        QVERIFY(savePicture(test::child<VectorPlot>(*tab_, "plot").picture(), folder.filePath("plot.svg")));
        QVERIFY(savePicture(test::child<VectorPlot>(*tab_, "plot").picture(), folder.filePath("plot.png")));
        QCOMPARE(QSvgRenderer(folder.filePath("plot.svg")).defaultSize().isEmpty(), false);
        QVERIFY(!QImage(folder.filePath("plot.png")).allGray());
        QVERIFY(tab_->minimumSizeHint().width() <= 960);
    }
};

RECKONER_TEST(VectorsTabTest)

} // namespace reckoner::ui

#include "vectors_tab_test.moc"

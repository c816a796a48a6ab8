#include "storage/store.h"
#include "tests/judge/classes.h"
#include "tests/support/showing.h"
#include "ui/judge/judge_tab.h"

#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTableView>
#include <QTemporaryDir>

namespace reckoner::ui {

class ClassViewTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    storage::Store store_;
    std::unique_ptr<JudgeTab> tab_;

    template <typename Type = QWidget>
    Type& part(const char* name) const {
        return test::child<Type>(*tab_, name);
    }

    QString headline() const { return part<QLabel>("classHeadline").text(); }
    QString cell(int row, int column) const {
        return part<QTableView>("gradebook").model()->index(row, column).data().toString();
    }
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = Qt::AltModifier) const {
        QTest::keyClick(tab_.get(), key, modifiers);
    }

    void clickCell(int row, int column) const {
        auto& table = part<QTableView>("gradebook");
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {},
                          table.visualRect(table.model()->index(row, column)).center());
    }

    void start() {
        tab_.reset();
        tab_ = std::make_unique<JudgeTab>(TabContext{store_});
        QVERIFY(test::showForTest(*tab_, {960, 480}));
    }

private slots:
    void initTestCase() {
        start();
        const std::string wrong = test::changeWith("/ 25", "/ 33");
        tab_->openFile(test::writeFile(folder_.filePath("week4.yaml"), test::kQuickAssignment));
        QCOMPARE(headline(), "Grade a class");
        tab_->openFile(test::writeZip(folder_.filePath("class.zip"),
                                      {{"<b>ann/a.c", wrong}, {"bo/a.c", wrong}, {"cy/b.c", "int main( {"}}));
        QTRY_COMPARE_WITH_TIMEOUT(headline(), "3 of 3 graded", 120'000);
    }

    // Each test begins with a restart.
    void init() { start(); }
    void cleanupTestCase() { tab_.reset(); }

    void leadsFromTheTableToTheCodeBesideItsFailure() {
        QCOMPARE(part<QTableView>("gradebook").horizontalHeader()->length(),
                 part<QTableView>("gradebook").viewport()->width());
        clickCell(0, 0);
        QCOMPARE(part<QLabel>("classDetail").text(), "<b>ann");
        QCOMPARE(part<QLabel>("cellVerdict").text(), "a.c: wrong answer");
        QTest::keyClick(&part("gradebook"), Qt::Key_Return);
        QVERIFY(part("workSource").isVisible() && part("workFailure").isVisible());
        press(Qt::Key_3);
        QCOMPARE(part<QComboBox>("otherStudent").currentText(), "bo (100% alike)");
        press(Qt::Key_Down);
        press(Qt::Key_Down);
        QCOMPARE(part<QLabel>("cellVerdict").text(), "a.c: missing");
        QVERIFY(part("noWork").isVisible());
        QTest::keyClick(&part("chosenProblem"), Qt::Key_Down);
        QVERIFY(part<QPlainTextEdit>("workMessages").toPlainText().contains("error"));
        QVERIFY(tab_->minimumSizeHint().width() <= 960);
    }

    void marksAGroupAndKeepsItsMarks() {
        QTest::keyClick(&part("classFilter"), Qt::Key_End);
        QCOMPARE(part<QTableView>("gradebook").model()->rowCount(), 2);
        QTest::keyClicks(&part("points"), "4.5");
        QCOMPARE(headline(), "4.5 of 10");
        QTest::keyClicks(&part("points"), "x");
        QVERIFY(part("pointsProblem").isVisible());
        QTest::keyClick(&part("points"), Qt::Key_Backspace);
        QTest::keyClicks(&part("comment"), "See line 9.");
        QTest::mouseClick(&part("shareComment"), Qt::LeftButton);
        start();
        QCOMPARE(cell(0, 1), "4.5 (set)");
        clickCell(1, 1);
        QCOMPARE(part<QPlainTextEdit>("comment").toPlainText(), "See line 9.");
        QCOMPARE(part<QLineEdit>("points").text(), "");
    }

    void goesBackToOneProgram() {
        QTest::mouseClick(&part("leaveClass"), Qt::LeftButton);
        QVERIFY(part("openClass").isVisible() && !part("gradebook").isVisible());
        QTest::mouseClick(&part("openClass"), Qt::LeftButton);
        QCOMPARE(headline(), "3 of 3 graded");
    }
};

RECKONER_TEST(ClassViewTest)

} // namespace reckoner::ui

#include "class_view_test.moc"

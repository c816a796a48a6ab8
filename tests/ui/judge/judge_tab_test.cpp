#include "storage/store.h"
#include "tests/judge/programs.h"
#include "tests/support/showing.h"
#include "ui/chess/board/board_view.h"
#include "ui/judge/judge_tab.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTableView>
#include <QTemporaryDir>

namespace reckoner::ui {

class JudgeTabTest : public QObject {
    Q_OBJECT

    static constexpr int kPatience = 60'000;

    QTemporaryDir folder_;
    std::unique_ptr<storage::Store> store_;
    std::unique_ptr<JudgeTab> tab_;
    QStringList opened_;

    void start(const char* sandboxProgram) {
        const TabContext context{*store_, [this](const QString& tab, const QString& text) { opened_ = {tab, text}; }};
        tab_ = std::make_unique<JudgeTab>(context, nullptr, sandboxProgram);
        QVERIFY(test::showForTest(*tab_));
    }

    template <typename Type = QWidget>
    Type& part(const char* name) const {
        return test::child<Type>(*tab_, name);
    }

    QString headline() const { return part<QLabel>("headline").text(); }
    void click(const char* name) const { QTest::mouseClick(&part(name), Qt::LeftButton); }

    void chooseExercise(const QString& title) const {
        auto& box = part<QComboBox>("exercise");
        while (box.currentText() != title && box.currentIndex() > 0) {
            QTest::keyClick(&box, Qt::Key_Up);
        }
    }

private slots:
    void init() {
        SKIP_WITHOUT_SANDBOX();
        tab_.reset();
        store_ = std::make_unique<storage::Store>();
        start("bwrap");
    }

    void cleanupTestCase() { tab_.reset(); }

    void opensOnTheStatement() {
        QVERIFY(part("statement").isVisible());
        QVERIFY(part<QLabel>("statementText").text().contains("checkmated"));
        chooseExercise("Vectors");
        QVERIFY(part<QLabel>("statementText").text().contains("perpendicular"));
    }

    void showsAFailingBoardAndOpensItInChess() {
        chooseExercise("Check");
        click("example");
        QTRY_COMPARE_WITH_TIMEOUT(headline(), "Wrong answer", kPatience);
        const auto* board = tab_->findChild<BoardView*>();
        QVERIFY(board != nullptr && board->isVisible());
        QCOMPARE(chess::countSquares(board->board().occupied()), 4);
        QVERIFY(part<QLabel>("hint").text().contains("through others"));
        click("openCase");
        QCOMPARE(opened_.value(0), "chess");
        QCOMPARE(opened_.value(1).size(), 71);
    }

    void showsCoinsAndVectors() {
        for (const auto& [title, text] : {std::pair{"Vectors", "1\n1\n-1"}, {"Change", "29"}}) {
            chooseExercise(title);
            click("example");
            QTRY_COMPARE_WITH_TIMEOUT(headline(), "Wrong answer", kPatience);
            QTest::keyClick(tab_.get(), Qt::Key_Return, Qt::ControlModifier);
            QCOMPARE(opened_, QStringList({QString(title).toLower(), text}));
        }
    }

    void showsCompilerErrorsAndKeepsNamesAsText() {
        tab_->openFile(test::writeFile(folder_.filePath("<b>bold.c"), "int main( {"));
        QTRY_COMPARE_WITH_TIMEOUT(headline(), "Compile error", kPatience);
        QVERIFY(part("compilerOutput").isVisible());
        QVERIFY(part<QPlainTextEdit>("compilerOutput").toPlainText().contains("error"));
        QCOMPARE(part<QLabel>("subjectName").text(), "<b>bold.c");
        QCOMPARE(part<QLabel>("subjectName").textFormat(), Qt::PlainText);
    }

    void escapeCancels() {
        tab_->openFile(test::writeFile(folder_.filePath("sleeper"), "#!/bin/sh\nsleep 20"));
        QVERIFY(part("progress").isVisible());
        QTest::keyClick(tab_.get(), Qt::Key_Escape);
        QCOMPARE(headline(), "Cancelled");
    }

    void spaceSwitchesAGroupOff() {
        QTest::keyClick(part("groups").findChildren<QCheckBox*>().at(1), Qt::Key_Space);
        QCOMPARE(store_->load("judge").value("settings")["mate"]["groups"]["checks"], false);
    }

    void leadsFromTheGradebookToAFailure() {
        chooseExercise("Change");
        test::writeFile(folder_.filePath("class/a.c"), test::edited(judge::changeExercise(), "Dimes", "Dime"));
        tab_->openFile(folder_.filePath("class"));
        QTRY_VERIFY_WITH_TIMEOUT(part("saveGradebook").isEnabled(), kPatience);
        auto& gradebook = part<QTableView>("gradebook");
        QVERIFY(gradebook.isVisible());
        QTest::mouseClick(gradebook.viewport(), Qt::LeftButton, {}, {10, 10});
        QCOMPARE(headline(), "Wrong answer");
        QTest::keyClick(&gradebook, Qt::Key_Return);
        QVERIFY(part("failure").isVisible());
    }

    void widensTheGradebookForLaterRows() {
        const QString longName = "zachary taylor, week 1.c";
        test::writeFile(folder_.filePath("names/a.txt"), "");
        test::writeFile(folder_.filePath("names/" + longName), "int main( {");
        tab_->openFile(folder_.filePath("names"));
        QTRY_VERIFY_WITH_TIMEOUT(part("saveGradebook").isEnabled(), kPatience);
        const auto& gradebook = part<QTableView>("gradebook");
        QVERIFY(gradebook.columnWidth(0) > gradebook.fontMetrics().horizontalAdvance(longName));
    }

    void asksBeforeRunningWithoutTheSandbox() {
        start("no-such-bwrap");
        chooseExercise("Blackjack");
        click("example");
        QTRY_VERIFY(part("consent").isVisible());
        QVERIFY(part<QLabel>("problem").text().contains("not installed"));
        click("consent");
        QTRY_COMPARE_WITH_TIMEOUT(headline(), "Wrong answer", kPatience);
        QCOMPARE(part<QLabel>("problem").text(), "Running without the sandbox.");
    }
};

RECKONER_TEST(JudgeTabTest)

} // namespace reckoner::ui

#include "judge_tab_test.moc"

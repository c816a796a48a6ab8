#include "models/common/background_job.h"
#include "tests/app/open_window.h"
#include "tests/support/reckon_process.h"
#include "tests/support/test.h"
#include "ui/common/side_panel.h"

#include <QAbstractTextDocumentLayout>
#include <QDialog>
#include <QFontDatabase>
#include <QLabel>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QSignalSpy>
#include <QTabWidget>
#include <QTemporaryDir>
#include <QTextBlock>
#include <QTextBrowser>

namespace reckoner::app {

// Each Qt takes only its own kind of point without complaint.
constexpr std::conditional_t<QT_VERSION >= QT_VERSION_CHECK(6, 12, 0), QPointF, QPoint> kDragPoint(9, 9);

class MainWindowTest : public QObject {
    Q_OBJECT

    std::optional<Appearance> appearance_;
    std::optional<storage::Store> store_;
    std::optional<MainWindow> window_;

    QString currentTitle() const {
        const auto& tabs = test::child<QTabWidget>(*window_, "tabs");
        return tabs.tabText(tabs.currentIndex());
    }

    QTextBrowser& openHelp() {
        QTest::keyClick(window_->windowHandle(), Qt::Key_F1);
        return test::child<QTextBrowser>(test::child<QDialog>(*window_, "HelpDialog"), "page");
    }

private slots:
    void init() {
        QSettings().clear();
        window_.emplace(store_.emplace(), appearance_.emplace());
        QVERIFY(test::showForTest(*window_, {960, 640}));
    }

    void cleanup() { window_.reset(); }

    void buildsOnlyTheTabInView() {
        QCOMPARE(window_->windowTitle(), "Reckoner");
        QCOMPARE(window_->minimumSize(), QSize(960, 540));
        QCOMPARE(currentTitle(), "Blackjack");
        QCOMPARE(window_->findChildren<ui::Tab*>().size(), 1);
    }

    void reopensOnTheLastTab() {
        QTest::keyClick(window_->windowHandle(), Qt::Key_4, Qt::ControlModifier);
        QCOMPARE(currentTitle(), "Chess");
        window_.emplace(*store_, *appearance_);
        QCOMPARE(currentTitle(), "Chess");
    }

    void remembersTheTheme() {
        QVERIFY(!ui::colors().dark);
        test::child<QAction>(*window_, "darkTheme").trigger();
        QVERIFY(ui::colors().dark);
        ui::applyTheme(ui::lightColors());
        const Appearance nextRun;
        QVERIFY(ui::colors().dark);
        ui::applyTheme(ui::lightColors());
    }

    void aDroppedFileFindsItsTab() {
        const QTemporaryDir folder;
        QMimeData dropped;
        dropped.setUrls({QUrl::fromLocalFile(test::writeFile(folder.filePath("forces.CSV"), "1,3\n2,4\n5,6\n"))});
        QDragEnterEvent enter(kDragPoint, Qt::CopyAction, &dropped, Qt::LeftButton, {});
        QDropEvent drop(kDragPoint, Qt::CopyAction, &dropped, Qt::LeftButton, {});
        QApplication::sendEvent(&*window_, &enter);
        QApplication::sendEvent(&*window_, &drop);
        QCOMPARE(currentTitle(), "Vectors");
    }

    void textIsRefusedByATabThatWouldIgnoreIt() {
        QMimeData dragged;
        dragged.setText("1 2 3");
        for (const auto& [id, accepted] : {std::pair("judge", false), {"blackjack", false}, {"vectors", true}}) {
            window_->showTab(id);
            QDragEnterEvent enter(kDragPoint, Qt::CopyAction, &dragged, Qt::LeftButton, {});
            QApplication::sendEvent(&*window_, &enter);
            QCOMPARE(enter.isAccepted(), accepted);
        }
    }

    void showsWhenSavingFails() {
        const auto& banner = test::child<QLabel>(*window_, "storeProblem");
        QVERIFY(!banner.isVisible());
        store_->run("DROP TABLE documents");
        store_->save("a", {});
        QVERIFY(banner.isVisible() && banner.text().contains("not saved"));
    }

    void aJobThatFailsSaysSoInItsOwnTab() {
        const QWidget* page = window_->showTab("change").parentWidget();
        auto* job = page->findChild<models::BackgroundJob*>();
        job->start([](const JobControl&) -> int { throw std::bad_alloc(); }, [](int) {});
        const QWidget* other = window_->showTab("chess").parentWidget();
        QTRY_VERIFY(test::child<QLabel>(*page, "tabProblem").text().contains("not enough free memory"));
        QVERIFY(test::child<QLabel>(*page, "tabProblem").isVisibleTo(page));
        QVERIFY(!test::child<QLabel>(*other, "tabProblem").isVisible());
    }

    void thePanelGrowsWithTheWindowAndCanBeDraggedWider() {
        const auto panelWidth = [this](const QString& tab) {
            return window_->showTab(tab).findChild<ui::SidePanel*>()->width();
        };
        const int usual = panelWidth("blackjack");
        window_->resize(1800, 1000);
        QTRY_COMPARE(panelWidth("blackjack"), usual + 100);
        auto& grip = test::child<QWidget>(window_->showTab("blackjack"), "panelGrip");
        const QPoint held = grip.mapTo(&*window_, grip.rect().center());
        QTest::mousePress(window_->windowHandle(), Qt::LeftButton, {}, held);
        QTest::mouseMove(window_->windowHandle(), held - QPoint(80, 0));
        QTest::mouseRelease(window_->windowHandle(), Qt::LeftButton, {}, held - QPoint(80, 0));
        for (const TabEntry& entry : allTabs()) {
            QTRY_COMPARE(panelWidth(entry.id), usual + 180);
        }
        window_->resize(window_->minimumSize());
        for (const TabEntry& entry : allTabs()) {
            const ui::Tab& tab = window_->showTab(entry.id);
            QTRY_VERIFY(tab.width() >= tab.minimumSizeHint().width());
        }
    }

    void theTextSizeEnlargesWhatIsShownAndIsKept() {
        const auto& label = test::child<QLabel>(window_->showTab("change"), "amountLabel");
        const int usual = label.fontMetrics().height();
        test::child<QAction>(*window_, "textSize150").trigger();
        QTRY_VERIFY(label.fontMetrics().height() > usual * 1.4);
        const QFont enlarged = QApplication::font();
        window_.reset();
        appearance_.emplace();
        QCOMPARE(QApplication::font(), enlarged);
    }

    void aLinkInTheHelpLeadsToItsSection() {
        QTextBrowser& page = openHelp();
        page.setSource(QUrl("chess-files.md#fen-and-epd"));
        QCOMPARE(page.cursorForPosition({30, 28}).block().text(), "FEN and EPD");
    }

    void backInTheHelpReturnsToWhereTheReaderWas() {
        QTextBrowser& page = openHelp();
        QTest::keyClick(&page, Qt::Key_PageDown);
        const int place = page.cursorForPosition({30, 28}).position();
        QVERIFY(place > 100);
        page.setSource(QUrl("solver.md"));
        page.backward();
        QCOMPARE(page.cursorForPosition({30, 28}).position(), place);
    }

    void aNewThemeLoadsTheHelpOnceAndKeepsTheReadersPlace() {
        QTextBrowser& page = openHelp();
        QTest::keyClick(&page, Qt::Key_PageDown);
        const int place = page.cursorForPosition({30, 28}).position();
        const QSignalSpy loads(&page, &QTextBrowser::sourceChanged);
        test::child<QAction>(*window_, "darkTheme").trigger();
        QTRY_COMPARE(loads.size(), 1);
        QCOMPARE(page.cursorForPosition({30, 28}).position(), place);
        test::child<QAction>(*window_, "lightTheme").trigger();
    }

    void aHelpPageIsNotLaidOutPieceByPiece() {
        QTextBrowser& page = openHelp();
        const QSignalSpy layouts(page.document()->documentLayout(), &QAbstractTextDocumentLayout::update);
        page.setSource(QUrl("chess-files.md"));
        QVERIFY2(!layouts.empty() && layouts.size() < 20, QByteArray::number(layouts.size()));
    }

    void codeKeepsItsFontWhenTheThemeChanges() {
        const auto& statement = test::child<QLabel>(window_->showTab("judge"), "statementText");
        const QString family = QFontDatabase::systemFont(QFontDatabase::FixedFont).family();
        ui::applyTheme(ui::darkColors());
        QApplication::processEvents();
        const QString html = statement.text();
        ui::applyTheme(ui::lightColors());
        QVERIFY(html.contains(ui::darkColors().sunken.name()) && html.contains("font-family:'" + family));
    }

    void f1OpensTheTabsPage_data() { test::addRowForEachTab(); }

    void f1OpensTheTabsPage() {
        QFETCH(QString, id);
        window_->showTab(id);
        const QTextBrowser& page = openHelp();
        QVERIFY2(page.toPlainText().left(40).contains(currentTitle()), qPrintable(page.toPlainText().left(40)));
    }
};

RECKONER_TEST(MainWindowTest)

} // namespace reckoner::app

#include "main_window_test.moc"

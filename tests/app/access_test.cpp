#include "tests/app/open_window.h"
#include "tests/support/test.h"
#include "ui/common/fold_header.h"
#include "ui/common/shortcuts.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QButtonGroup>
#include <QLabel>
#include <QScopeGuard>
#include <QScrollArea>
#include <QScrollBar>

namespace reckoner::app {

/// Every page of every tab, with all its sections unfolded, for people with no mouse, no sight or a large font.
class AccessTest : public QObject {
    Q_OBJECT

    static QString nameOf(const QWidget* widget) {
        return widget->metaObject()->className() + (' ' + widget->objectName());
    }

    template <typename Type>
    static QList<Type*> shownIn(const QWidget& tab) {
        QList<Type*> widgets = tab.findChildren<Type*>();
        widgets.removeIf([](const QWidget* widget) { return !widget->isVisible(); });
        return widgets;
    }

    /// What `faultsOf` finds on each page of the tab that the test's row names.
    static QStringList faultsOnEachPage(const std::function<QStringList(ui::Tab&)>& faultsOf) {
        QFETCH(QString, id);
        test::OpenWindow open(id);
        ui::Tab& tab = open.window.showTab(id);
        if (id == "blackjack") {
            QTest::keyClick(open.window.windowHandle(), Qt::Key_Return);
        }
        constexpr int kMostPages = 5;
        constexpr int kPatienceMs = 15'000;
        QStringList faults;
        for (int page = 0; page < kMostPages; ++page) {
            QTest::keyClick(open.window.windowHandle(), ui::pageKeys(page)[0].key(), Qt::AltModifier);
            for (ui::FoldHeader* fold : shownIn<ui::FoldHeader>(tab)) {
                fold->setChecked(true);
            }
            QTest::qWait(50);
            // A page may still be waiting for its answer.
            if (!QTest::qWaitFor([&] { return faultsOf(tab).isEmpty(); }, kPatienceMs)) {
                faults += faultsOf(tab);
            }
        }
        faults.removeDuplicates();
        return faults;
    }

    static QList<QWidget*> tabStopsOf(const QWidget& tab) {
        QList<QWidget*> stops = shownIn<QWidget>(tab);
        stops.removeIf([](const QWidget* widget) {
            return !widget->isEnabled() || (widget->focusPolicy() & Qt::TabFocus) == 0 ||
                   widget->focusProxy() != nullptr;
        });
        return stops;
    }

    /// The arrow keys lead from the chosen one of a row of choices to the others.
    static bool isOneOfARow(const QWidget* widget) {
        const auto* button = qobject_cast<const QAbstractButton*>(widget);
        return button != nullptr && (button->autoExclusive() || button->group() != nullptr);
    }

    static QStringList unreachedControls(ui::Tab& tab) {
        QList<QWidget*> unreached = tabStopsOf(tab);
        for (qsizetype presses = 2 * unreached.size() + 4; presses > 0; --presses) {
            QTest::keyClick(tab.window()->windowHandle(), Qt::Key_Tab);
            if (!QApplication::focusWidget()->visibleRegion().isEmpty()) {
                unreached.removeAll(QApplication::focusWidget());
            }
        }
        unreached.removeIf(isOneOfARow);
        QStringList names;
        std::ranges::transform(unreached, std::back_inserter(names), nameOf);
        return names;
    }

    static QStringList controlsThatHideTheirFocus(ui::Tab& tab) {
        QStringList names;
        for (QWidget* stop : tabStopsOf(tab)) {
            stop->setFocus(Qt::TabFocusReason);
            const QImage focused = stop->grab().toImage();
            stop->clearFocus();
            if (focused == stop->grab().toImage()) {
                names << nameOf(stop);
            }
        }
        return names;
    }

    static QStringList namelessControls(ui::Tab& tab) {
        QStringList names;
        for (QWidget* stop : tabStopsOf(tab)) {
            if (QAccessible::queryAccessibleInterface(stop)->text(QAccessible::Name).isEmpty()) {
                names << nameOf(stop);
            }
        }
        return names;
    }

    static QStringList clippedWidgets(ui::Tab& tab) {
        QStringList names;
        if (tab.size().expandedTo(tab.minimumSizeHint()) != tab.size()) {
            names << nameOf(&tab);
        }
        for (const QScrollArea* area : shownIn<QScrollArea>(tab)) {
            if (area->horizontalScrollBar()->maximum() > 0) {
                names << nameOf(area);
            }
        }
        for (const QLabel* label : shownIn<QLabel>(tab)) {
            if (label->wordWrap() ? label->heightForWidth(label->width()) > label->height()
                                  : label->sizeHint().width() > label->width()) {
                names << nameOf(label) + ": " + label->text();
            }
        }
        for (const QAbstractButton* button : shownIn<QAbstractButton>(tab)) {
            if (button->fontMetrics().size(Qt::TextShowMnemonic, button->text()).width() > button->width() &&
                !button->inherits("QToolButton")) {
                names << nameOf(button);
            }
        }
        return names;
    }

private slots:
    void theTabKeyBringsEveryControlIntoView_data() { test::addRowForEachTab(); }
    void theTabKeyBringsEveryControlIntoView() { QCOMPARE(faultsOnEachPage(unreachedControls).join("; "), ""); }

    void everyControlShowsItsFocus_data() { test::addRowForEachTab(); }
    void everyControlShowsItsFocus() { QCOMPARE(faultsOnEachPage(controlsThatHideTheirFocus).join("; "), ""); }

    void everyControlHasAName_data() { test::addRowForEachTab(); }
    void everyControlHasAName() { QCOMPARE(faultsOnEachPage(namelessControls).join("; "), ""); }

    void nothingClipsInTheSmallestWindow_data() { test::addRowForEachTab(); }
    void nothingClipsInTheSmallestWindow() { QCOMPARE(faultsOnEachPage(clippedWidgets).join("; "), ""); }

    void nothingClipsWithALargeFont_data() { test::addRowForEachTab(); }

    void nothingClipsWithALargeFont() {
        const QFont usual = QApplication::font();
        const auto restore = qScopeGuard([&usual] { QApplication::setFont(usual); });
        QApplication::setFont(QFont(usual.family(), 15));
        QCOMPARE(faultsOnEachPage(clippedWidgets).join("; "), "");
    }
};

RECKONER_TEST(AccessTest)

} // namespace reckoner::app

#include "access_test.moc"

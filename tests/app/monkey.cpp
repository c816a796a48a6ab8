#include "tests/app/monkey.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QDirIterator>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenuBar>
#include <QMessageBox>
#include <QTest>
#include <QThread>

namespace reckoner::test {
namespace {

void closePopup() {
    if (QWidget* popup = QApplication::activePopupWidget()) {
        popup->close();
    }
}

QDialog* showingDialog() {
    for (QWidget* widget : QApplication::topLevelWidgets()) {
        if (auto* dialog = qobject_cast<QDialog*>(widget); dialog != nullptr && dialog->isVisible()) {
            return dialog;
        }
    }
    return nullptr;
}

QString nameOf(const QWidget* widget) {
    return widget == nullptr ? "nothing" : widget->metaObject()->className() + (' ' + widget->objectName());
}

void collectActions(const QWidget& menu, QList<QAction*>& found) {
    for (QAction* action : menu.actions()) {
        if (!action->isEnabled() || action->isSeparator() || action->objectName() == "quit") {
            continue;
        }
        if (action->menu() != nullptr) {
            emit action->menu()->aboutToShow();
            collectActions(*action->menu(), found);
        } else {
            found << action;
        }
    }
}

} // namespace

Monkey::Monkey(app::MainWindow& window, const QDir& files, std::uint64_t seed)
    : window_(window), files_(files), random_(seed) {
    // A modal dialog runs its own event loop, in which only a timer can act.
    QObject::connect(&answerer_, &QTimer::timeout, [this] {
        if (QThread::currentThread()->loopLevel() > 0) {
            closePopup();
            answerModalDialog();
        }
    });
    answerer_.start(5);
}

// Answers are queued: one may raise a further question, and a timer does not fire within itself.
void Monkey::answerModalDialog() {
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    if (auto* question = qobject_cast<QMessageBox*>(dialog)) {
        QTimer::singleShot(0, pickFrom(question->buttons()), &QAbstractButton::click);
    } else if (auto* chooser = qobject_cast<QFileDialog*>(dialog);
               chooser != nullptr && !chooser->property("answered").toBool()) {
        chooser->setProperty("answered", true);
        chooseFileIn(*chooser);
        QTimer::singleShot(0, dialog, &QDialog::accept);
    } else if (dialog != nullptr) {
        dialog->reject();
    }
}

void Monkey::chooseFileIn(QFileDialog& dialog) {
    QString path = files_.filePath("saved");
    if (dialog.acceptMode() == QFileDialog::AcceptSave) {
        const QString filter = pickFrom(dialog.nameFilters());
        dialog.selectNameFilter(filter);
        emit dialog.filterSelected(filter);
    } else if (dialog.fileMode() == QFileDialog::Directory) {
        path = someFile({}, QDir::Dirs);
    } else {
        path = someFile(dialog.selectedNameFilter().section('(', -1).remove(')').split(' '), QDir::Files);
    }
    dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
}

QString Monkey::someFile(const QStringList& names, QDir::Filters kinds) {
    QStringList paths;
    for (QDirIterator found(files_.path(), names, kinds | QDir::NoDotAndDotDot, QDirIterator::Subdirectories);
         found.hasNext();) {
        paths << found.next();
    }
    paths.sort();
    return paths.isEmpty() ? files_.filePath("missing") : pickFrom(paths);
}

void Monkey::chooseSurface() {
    constexpr std::uint32_t kUsualActionsInDialog = 25;
    if (QDialog* dialog = showingDialog(); dialog != nullptr && random_.below(kUsualActionsInDialog) == 0) {
        dialog->reject();
    }
    dialog_ = showingDialog();
    if (!surface().isActiveWindow()) {
        surface().activateWindow();
    }
}

// A dialog can close and delete itself in the middle of a drag.
QWidget& Monkey::surface() const {
    return dialog_ != nullptr ? *dialog_ : window_;
}

void Monkey::act() {
    chooseSurface();
    const std::uint32_t roll = random_.below(1000);
    lastAction_ = "a key in " + nameOf(QApplication::focusWidget());
    if (roll < 450) {
        click();
    } else if (roll < 650) {
        drag();
    } else if (roll < 930) {
        pressKey();
    } else if (roll < 965 || &surface() != &window_) {
        typeText();
    } else if (roll < 994) {
        chooseFromMenu(*window_.findChild<QMenuBar*>());
    } else if (roll < 997) {
        dropFile();
    } else {
        resizeWindow();
    }
    QApplication::processEvents();
    if (const auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget())) {
        chooseFromMenu(*menu);
    } else if (const QWidget* popup = QApplication::activePopupWidget()) {
        QTest::keyClick(popup->windowHandle(), random_.below(2) == 0 ? Qt::Key_Down : Qt::Key_Up);
        QTest::keyClick(popup->windowHandle(), Qt::Key_Return);
    }
    closePopup();
    QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

// Half the time on a widget picked by lot, or the small buttons would seldom be hit. Now and then on the one least
// tried, since some show only for a moment.
QPoint Monkey::somewhere() {
    QList<QWidget*> widgets = surface().findChildren<QWidget*>();
    widgets.removeIf([this](const QWidget* widget) {
        return widget->focusPolicy() == Qt::NoFocus || !widget->isEnabled() || widget->window() != &surface() ||
               widget->visibleRegion().isEmpty();
    });
    const QWidget* target = widgets.isEmpty() || random_.below(2) == 0 ? &surface() : pickFrom(widgets);
    if (!widgets.isEmpty() && random_.below(8) == 0) {
        target =
            *std::ranges::min_element(widgets, {}, [this](const QWidget* widget) { return hits_[nameOf(widget)]; });
    }
    ++hits_[nameOf(target)];
    const QRect area = target == &surface() ? surface().rect() : target->visibleRegion().boundingRect();
    const QPoint point =
        target->mapTo(&surface(), QPoint(static_cast<int>(random_.between(area.left(), area.right())),
                                         static_cast<int>(random_.between(area.top(), area.bottom()))));
    lastAction_ = "the pointer on " + nameOf(surface().childAt(point));
    // Menus are used through chooseFromMenu, which spares Quit.
    return {point.x(), std::max(point.y(), &surface() == &window_ ? window_.findChild<QMenuBar*>()->height() : 0)};
}

void Monkey::click() {
    const std::uint32_t roll = random_.below(10);
    if (roll == 0) {
        QTest::mouseDClick(surface().windowHandle(), Qt::LeftButton, {}, somewhere());
    } else {
        QTest::mouseClick(surface().windowHandle(), roll == 1 ? Qt::RightButton : Qt::LeftButton, {}, somewhere());
    }
}

void Monkey::drag() {
    QTest::mousePress(surface().windowHandle(), Qt::LeftButton, {}, somewhere());
    QTest::mouseMove(surface().windowHandle(), somewhere());
    if (random_.below(10) == 0) {
        pressKey();
    }
    const QPoint end = somewhere();
    QTest::mouseMove(surface().windowHandle(), end);
    QTest::mouseRelease(surface().windowHandle(), Qt::LeftButton, {}, end);
}

void Monkey::pressKey() {
    static const QList<Qt::Key> kSpecial = {Qt::Key_Tab,    Qt::Key_Backtab,   Qt::Key_Return, Qt::Key_Space,
                                            Qt::Key_Escape, Qt::Key_Backspace, Qt::Key_Delete, Qt::Key_Left,
                                            Qt::Key_Right,  Qt::Key_Up,        Qt::Key_Down,   Qt::Key_Home,
                                            Qt::Key_End,    Qt::Key_PageDown};
    static const QByteArray kPlain = "abcdefghijklmnopqrstuvwxyzKQRBNP0123456789.,-/#";
    static const QByteArray kWithControl = "acvxyz12345";
    const std::uint32_t roll = random_.below(10);
    if (roll < 4) {
        QTest::keyClick(surface().windowHandle(), pickFrom(kSpecial));
    } else if (roll < 9) {
        QTest::keyClick(surface().windowHandle(), pickFrom(kPlain));
    } else {
        QTest::keyClick(surface().windowHandle(), pickFrom(kWithControl), Qt::ControlModifier);
    }
}

void Monkey::typeText() {
    static const QStringList kTexts = {"100",
                                       "4.35",
                                       "999999999999",
                                       "1 2",
                                       "3 -4 1/2",
                                       "1 2 3 4 5 6",
                                       "1,3,4",
                                       "#2",
                                       "h#2",
                                       "ser-h=3",
                                       "3.50+1.20",
                                       "u = 2a - 3b",
                                       "|(t, 1)| = 3",
                                       "58∠53° × (1, √2, 3)",
                                       "1. e4 {Best} (1. d4 d5 $1) 1... e5 {[%cal Gg1f3]} *\n\n1. c4 *",
                                       "<b>♔</b>",
                                       "k7/8/1K6/8/8/7p/8/5RR1 w - - dm 1;",
                                       "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7#",
                                       "r3k2r/1P6/8/3pP3/8/8/8/R3K2R w KQkq d6"};
    QApplication::clipboard()->setText(pickFrom(kTexts));
    QTest::keyClick(surface().windowHandle(), Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(surface().windowHandle(), Qt::Key_V, Qt::ControlModifier);
}

void Monkey::chooseFromMenu(const QWidget& menu) {
    QList<QAction*> actions;
    collectActions(menu, actions);
    if (actions.isEmpty()) {
        return;
    }
    QAction* action = pickFrom(actions);
    lastAction_ = "the menu item " + action->text();
    closePopup();
    action->trigger();
}

void Monkey::dropFile() {
    const QString path = someFile({}, QDir::Files | QDir::Dirs);
    lastAction_ = "opening " + files_.relativeFilePath(path);
    window_.openFile(QFileInfo(path).isDir() ? "judge" : app::tabForFile(path, {}), path);
}

void Monkey::resizeWindow() {
    lastAction_ = "a resize";
    window_.resize(static_cast<int>(random_.between(960, 1400)), static_cast<int>(random_.between(640, 900)));
}

} // namespace reckoner::test

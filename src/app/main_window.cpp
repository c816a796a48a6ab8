#include "app/main_window.h"

#include "app/about_dialog.h"
#include "app/appearance.h"
#include "app/banner.h"
#include "app/help_dialog.h"
#include "app/menu_offer.h"
#include "app/spare_memory.h"
#include "app/toast.h"
#include "storage/store.h"
#include "ui/common/artwork.h"
#include "ui/common/file_dialogs.h"
#include "ui/common/side_panel.h"
#include "ui_main_window.h"

#include <QDropEvent>
#include <QMimeData>
#include <QPointer>
#include <QScreen>
#include <QScrollArea>
#include <QSettings>
#include <QTabBar>

namespace reckoner::app {
namespace {

constexpr const char* kGeometryKey = "window/geometry";
constexpr const char* kTabKey = "window/tab";

// A scroll area follows the focus by itself only when that moves within it.
void scrollIntoView(QWidget* control) {
    for (QWidget* outer = control; outer != nullptr; outer = outer->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(outer); area != nullptr && area != control) {
            area->ensureWidgetVisible(control);
        }
    }
}

} // namespace

MainWindow::MainWindow(storage::Store& store, Appearance& appearance, const QString& firstTab)
    : form_(std::make_unique<Ui::MainWindow>()),
      context_{store, [this](const QString& tab, const QString& text) { showTab(tab).openText(text); }},
      entries_(allTabs()), toast_(new Toast(this)) {
    form_->setupUi(this);
    smallestSize_ = minimumSize();
    addTabs();
    appearance.addActions(*form_->viewMenu);
    addPanelActions();
    connect(&appearance, &Appearance::textSizeChanged, this, &MainWindow::fitScreen);
    connectActions();

    const auto showProblem = [this](const QString& problem) { form_->storeProblem->say(problem, ui::Tone::Warning); };
    showProblem(store.problem());
    connect(&store, &storage::Store::problemChanged, this, showProblem);
    if (const QString installer = MenuOffer::pendingInstaller(); !installer.isEmpty()) {
        auto* offer = new MenuOffer(installer, this);
        form_->centralLayout->insertWidget(0, offer);
        connect(offer, &MenuOffer::added, toast_, &Toast::say);
    }

    const QSettings settings;
    restoreGeometry(settings.value(kGeometryKey).toByteArray());
    fitScreen();
    form_->tabs->setCurrentIndex(indexOf(firstTab.isEmpty() ? settings.value(kTabKey).toString() : firstTab));
    enterCurrentTab();
    connect(form_->tabs, &QTabWidget::currentChanged, this, &MainWindow::enterCurrentTab);
}

MainWindow::~MainWindow() {
    // Tabs may use the context and the undo group as they close, so they go first.
    form_->tabs->disconnect(this);
    delete form_->tabs;
}

ui::Tab& MainWindow::showTab(const QString& id) {
    form_->tabs->setCurrentIndex(indexOf(id));
    return currentTab();
}

void MainWindow::openFile(const QString& tab, const QString& path) {
    ui::rememberFolderOf(path);
    showTab(tab).openFile(path);
}

void MainWindow::answer(const QString& tab, const QString& path) {
    if (std::ranges::find(entries_, tab, &TabEntry::id) != entries_.end()) {
        if (path.isEmpty()) {
            showTab(tab);
        } else {
            openFile(tab, path);
        }
    }
    setWindowState(windowState() & ~Qt::WindowMinimized);
    raise();
    activateWindow();
}

void MainWindow::saveEverything() {
    context_.store.flush();
    QSettings settings;
    settings.setValue(kGeometryKey, saveGeometry());
    settings.sync();
}

void MainWindow::fitScreen() {
    // The window's frame cannot be measured before it is shown.
    constexpr QMargins kFrame(4, 36, 4, 4);
    const QSize room = screen()->availableSize().shrunkBy(kFrame);
    const int extra = ui::SidePanel::widthForLargeFont();
    setMinimumSize((smallestSize_ + QSize(2 * extra, extra)).boundedTo(room));
    if (!isMaximized() && !isFullScreen()) {
        resize(size().boundedTo(room));
    }
}

void MainWindow::addPanelActions() {
    constexpr int kStep = 60;
    for (const auto& [title, pixels] :
         {std::pair(tr("&Wider Panel"), kStep), std::pair(tr("&Narrower Panel"), -kStep)}) {
        form_->viewMenu->addAction(title, this, [this, step = pixels] {
            if (auto* panel = currentTab().findChild<ui::SidePanel*>()) {
                panel->widen(step);
            }
        });
    }
}

void MainWindow::addTabs() {
    for (const TabEntry& entry : std::as_const(entries_)) {
        auto* page = new QWidget;
        (new QVBoxLayout(page))->setContentsMargins({});
        const int index = form_->tabs->addTab(page, ui::themedIcon(":/icons/tab-" + entry.id + ".svg"), entry.title());
        form_->viewMenu->addAction(entry.title(), QKeySequence(QString("Ctrl+%1").arg(index + 1)), this,
                                   [this, index] { form_->tabs->setCurrentIndex(index); });
    }
    form_->viewMenu->addSeparator();
}

void MainWindow::connectActions() {
    undoActions_ = {undoGroup_.createUndoAction(this), undoGroup_.createRedoAction(this)};
    undoActions_[0]->setShortcuts(QKeySequence::Undo);
    undoActions_[1]->setShortcuts({QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")});
    form_->quit->setShortcutContext(Qt::ApplicationShortcut);
    connect(form_->quit, &QAction::triggered, this, &QWidget::close);
    connect(form_->tabHelp, &QAction::triggered, this, [this] { showHelp(currentEntry().id); });
    connect(form_->commandLineHelp, &QAction::triggered, this, [this] { showHelp("command-line"); });
    connect(form_->about, &QAction::triggered, this, [this] { showAboutDialog(this); });
}

qsizetype MainWindow::indexOf(const QString& id) const {
    const auto found = std::ranges::find(entries_, id, &TabEntry::id);
    return found == entries_.end() ? 0 : found - entries_.begin();
}

const TabEntry& MainWindow::currentEntry() const {
    return entries_[form_->tabs->currentIndex()];
}

// A tab is built when it is first shown, so start-up pays for one.
ui::Tab& MainWindow::currentTab() {
    QWidget* page = form_->tabs->currentWidget();
    auto* tab = page->findChild<ui::Tab*>(QString(), Qt::FindDirectChildrenOnly);
    if (tab == nullptr) {
        tab = currentEntry().create(context_, page);
        auto* banner = new Banner(page);
        auto* column = static_cast<QVBoxLayout*>(page->layout());
        column->setSpacing(0);
        column->addWidget(banner);
        column->addWidget(tab, 1);
        tab->show();
        connect(tab, &ui::Tab::menusChanged, this, &MainWindow::enterCurrentTab);
        connect(tab, &ui::Tab::message, toast_, &Toast::say);
        connect(tab, &ui::Tab::message, banner, &QWidget::hide);
        connect(tab, &ui::Tab::problem, banner, [banner](const QString& text) { banner->say(text); });
        connect(tab, &ui::Tab::warning, banner,
                [banner](const QString& text) { banner->say(text, ui::Tone::Warning); });
        if (tab->undoStack() != nullptr) {
            undoGroup_.addStack(tab->undoStack());
        }
    }
    return *tab;
}

void MainWindow::enterCurrentTab() {
    ui::Tab& tab = currentTab();
    undoGroup_.setActiveStack(tab.undoStack());
    QSettings().setValue(kTabKey, currentEntry().id);

    for (QMenu* menu : {form_->fileMenu, form_->editMenu, form_->tabMenu}) {
        menu->clear();
    }
    form_->editMenu->addActions(undoActions_);
    form_->editMenu->addSeparator();
    tab.fillMenus(*form_->fileMenu, *form_->editMenu, *form_->tabMenu);
    form_->fileMenu->addSeparator();
    form_->fileMenu->addAction(form_->quit);
    form_->tabMenu->setTitle(currentEntry().menuTitle);
    form_->tabMenu->menuAction()->setVisible(!form_->tabMenu->isEmpty());
    returnSpareMemory();

    // Someone walking along the tab bar with the arrow keys should stay on it.
    if (!form_->tabs->tabBar()->hasFocus()) {
        tab.setFocus();
    }
}

void MainWindow::showHelp(const QString& page) {
    if (help_ == nullptr) {
        help_ = new HelpDialog(this);
    }
    help_->showPage(page);
}

// Qt would jump straight to the focus proxy of a tab or a page, and so never reach the controls before it.
bool MainWindow::focusNextPrevChild(bool next) {
    QList<std::pair<QPointer<QWidget>, QPointer<QWidget>>> proxies;
    for (QWidget* container : form_->tabs->currentWidget()->findChildren<QWidget*>()) {
        if (container->focusProxy() != nullptr && container->focusPolicy() == Qt::NoFocus) {
            proxies.emplace_back(container, container->focusProxy());
            container->setFocusProxy(nullptr);
        }
    }
    const bool moved = QMainWindow::focusNextPrevChild(next);
    for (const auto& [container, proxy] : proxies) {
        // Leaving a field can rearrange its tab.
        if (container != nullptr && container->focusProxy() == nullptr) {
            container->setFocusProxy(proxy);
        }
    }
    scrollIntoView(focusWidget());
    return moved;
}

void MainWindow::closeEvent(QCloseEvent* event) {
    saveEverything();
    QMainWindow::closeEvent(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    const QMimeData& dragged = *event->mimeData();
    const bool readsText = currentEntry().droppedText == DroppedText::Read;
    if (dragged.urls().value(0).isLocalFile() || (readsText && (dragged.hasUrls() || dragged.hasText()))) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    const QUrl url = event->mimeData()->urls().value(0);
    if (url.isLocalFile()) {
        QStringList paths;
        for (const QUrl& dropped : event->mimeData()->urls()) {
            paths << dropped.toLocalFile();
        }
        ui::rememberFolderOf(paths.front());
        showTab(tabForFile(paths.front(), currentEntry().id)).openFiles(paths);
    } else {
        currentTab().openText(url.isValid() ? url.toString() : event->mimeData()->text());
    }
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

} // namespace reckoner::app

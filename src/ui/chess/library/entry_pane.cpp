#include "ui/chess/library/entry_pane.h"

#include "ui/chess/library/entry_delegate.h"
#include "ui/common/artwork.h"
#include "ui_entry_pane.h"

#include <QScopedValueRollback>
#include <QShortcut>

namespace reckoner::ui {

EntryPane::EntryPane(models::ChessModels& models, const EntryActions& actions, QMenu& collections, QWidget* parent)
    : QFrame(parent), models_(models), library_(models.library), form_(std::make_unique<Ui::EntryPane>()) {
    form_->setupUi(this);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    form_->lists->setIcon(themedIcon(":/icons/chess-lists.svg"));
    form_->lists->setMenu(&collections);
    form_->hideList->setIcon(themedIcon(":/icons/close.svg"));
    connect(form_->hideList, &QToolButton::clicked, actions.showList, &QAction::trigger);
    form_->addEntry->setDefaultAction(actions.add);
    form_->duplicateEntry->setDefaultAction(actions.duplicate);
    form_->raiseEntry->setDefaultAction(actions.raise);
    form_->lowerEntry->setDefaultAction(actions.lower);
    form_->deleteEntry->setDefaultAction(actions.erase);
    form_->entries->addActions({actions.duplicate, actions.rename, actions.raise, actions.lower, actions.erase});
    setUpList();
    setUpSearch();

    const auto showTools = [this] { form_->entryTools->setVisible(models_.mode.allowsEdits()); };
    connect(&models.workspace, &models::Workspace::changed, this, showTools);
    connect(&library_, &models::Library::collectionChanged, this, &EntryPane::showName);
    connect(&library_, &models::Library::edited, this, &EntryPane::showName);
    connect(&models.board, &models::ChessModel::stateChanged, this, &EntryPane::markCurrent);
    showTools();
    showName();
}

EntryPane::~EntryPane() = default;

void EntryPane::focusList() {
    form_->entries->setFocus();
}

// A fifth of the window, so that the board keeps its room in a small one.
QSize EntryPane::sizeHint() const {
    constexpr int kWidest = 340;
    return {std::max(minimumSizeHint().width(), std::min(parentWidget()->width() * 22 / 100, kWidest)), 0};
}

QSize EntryPane::minimumSizeHint() const {
    constexpr int kNarrowest = 200;
    return {kNarrowest, QFrame::minimumSizeHint().height()};
}

void EntryPane::changeEvent(QEvent* event) {
    if (event->type() == QEvent::FontChange) {
        form_->entries->verticalHeader()->setDefaultSectionSize(EntryDelegate::rowHeight(fontMetrics()));
    }
    QFrame::changeEvent(event);
}

// A table of one column, because a list view lays out every row and so stalls on a large file.
void EntryPane::setUpList() {
    QTableView& entries = *form_->entries;
    entries.setModel(&library_.entries());
    entries.setItemDelegate(new EntryDelegate(models_.practice, this));
    entries.verticalHeader()->setDefaultSectionSize(EntryDelegate::rowHeight(fontMetrics()));
    connect(&models_.practice, &models::PracticeModel::progressChanged, entries.viewport(),
            qOverload<>(&QWidget::update));
    connect(entries.selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& selected) {
                if (!marking_ && !library_.entries().isFollowingEdit() && !selected.isEmpty()) {
                    library_.choose(selected.first().top());
                }
            });
    const auto activate = [this](const QModelIndex& index) {
        if (index.isValid()) {
            library_.choose(index.row());
            models_.workOnEntry();
        }
    };
    connect(&entries, &QTableView::doubleClicked, this, activate);
    const auto onKey = [&](const QKeySequence& keys, const std::function<void()>& command) {
        new QShortcut(keys, &entries, this, command, Qt::WidgetShortcut);
    };
    for (const Qt::Key enter : {Qt::Key_Return, Qt::Key_Enter}) {
        onKey(enter, [this, activate] { activate(form_->entries->currentIndex()); });
    }
    // In a table these keys would only change the column.
    onKey(Qt::Key_Home, [&entries] { entries.selectRow(0); });
    onKey(Qt::Key_End, [&entries] { entries.selectRow(entries.model()->rowCount() - 1); });
    onKey(Qt::Key_Left, [this] { models_.mode.step(-1); });
    onKey(Qt::Key_Right, [this] { models_.mode.step(1); });
    connect(&library_.entries(), &QAbstractItemModel::modelReset, this, &EntryPane::markCurrent);
}

void EntryPane::setUpSearch() {
    connect(form_->search, &QLineEdit::textChanged, &library_.entries(), &models::EntryList::search);
    connect(&library_, &models::Library::collectionChanged, form_->search, &QLineEdit::clear);
    connect(new QShortcut(QKeySequence::Find, this), &QShortcut::activated, form_->search,
            qOverload<>(&QWidget::setFocus));
    connect(form_->search, &QLineEdit::returnPressed, this, [this] {
        form_->entries->selectRow(0);
        focusList();
    });
}

void EntryPane::showName() {
    form_->name->say(library_.isModified() ? tr("• %1").arg(library_.name()) : library_.name());
    markCurrent();
}

// The row stays marked only while its entry is on the board, so that a click on it can bring the entry back.
void EntryPane::markCurrent() {
    const QScopedValueRollback marking(marking_, true);
    const std::optional<std::size_t> place = library_.currentPlace();
    if (const int row = place ? library_.entries().rowOf(*place) : -1; row >= 0) {
        form_->entries->selectRow(row);
    } else {
        form_->entries->clearSelection();
    }
}

} // namespace reckoner::ui

#include "ui/chess/library/library_page.h"

#include "engines/common/text.h"
#include "models/common/strings.h"
#include "ui/chess/library/entry_delegate.h"
#include "ui/chess/play/step_bar.h"
#include "ui/common/artwork.h"
#include "ui/common/painted_widget.h"
#include "ui_library_page.h"

#include <QFocusEvent>
#include <QScopedValueRollback>
#include <QShortcut>

namespace reckoner::ui {

LibraryPage::LibraryPage(models::ChessModel& model, models::Library& library, QWidget* parent)
    : QWidget(parent), model_(model), library_(library), list_(library.entries()),
      form_(std::make_unique<Ui::LibraryPage>()) {
    form_->setupUi(this);
    form_->open->setIcon(themedIcon(":/icons/open.svg"));
    connect(form_->open, &QToolButton::clicked, this, &LibraryPage::openRequested);
    connect(form_->examples, &QPushButton::clicked, &library, &models::Library::showExamples);
    library.restore();
    setUpList();
    setUpCheck();

    auto* steps = new StepBar(model, this);
    steps->takeKeysOf(*form_->entries);
    form_->column->addWidget(steps);
    const auto followBoard = [this, steps] {
        steps->setVisible(model_.state().entry.game.hasMoves());
        markCurrent();
    };
    connect(&model, &models::ChessModel::stateChanged, this, followBoard);

    connect(&library, &models::Library::collectionChanged, this, &LibraryPage::showCollection);
    showCollection();
    followBoard();
}

LibraryPage::~LibraryPage() = default;

// With a focus proxy, Tab would skip what comes before the list.
void LibraryPage::focusInEvent(QFocusEvent* event) {
    form_->entries->setFocus(event->reason());
}

// A table of one column, because a list view lays out every row and so stalls on a large file.
void LibraryPage::setUpList() {
    QTableView& entries = *form_->entries;
    entries.setModel(&list_);
    entries.setItemDelegate(new EntryDelegate(this));
    entries.verticalHeader()->setDefaultSectionSize(EntryDelegate::rowHeight(fontMetrics()));
    connect(entries.selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& selected) {
                if (!marking_ && !selected.isEmpty()) {
                    library_.choose(selected.first().top());
                }
            });
    const auto activate = [this](const QModelIndex& index) {
        if (index.isValid()) {
            library_.choose(index.row());
            emit entryActivated();
        }
    };
    connect(&entries, &QTableView::doubleClicked, this, activate);
    auto* enter = new QShortcut(&entries);
    enter->setKeys({Qt::Key_Return, Qt::Key_Enter});
    enter->setContext(Qt::WidgetShortcut);
    connect(enter, &QShortcut::activated, this, [this, activate] { activate(form_->entries->currentIndex()); });

    connect(form_->search, &QLineEdit::textChanged, &list_, &models::EntryList::search);
    auto* find = new QShortcut(QKeySequence::Find, this);
    connect(find, &QShortcut::activated, form_->search, qOverload<>(&QWidget::setFocus));
    connect(form_->search, &QLineEdit::returnPressed, this, [this] {
        form_->entries->selectRow(0);
        form_->entries->setFocus();
    });
    connect(form_->faultsOnly, &QCheckBox::toggled, &list_, &models::EntryList::setFaultsOnly);
    connect(&list_, &QAbstractItemModel::modelReset, this, [this] {
        showCounts();
        markCurrent();
    });
}

void LibraryPage::setUpCheck() {
    models::CollectionCheck& check = list_.check();
    connect(form_->checkAll, &QPushButton::clicked, this,
            [this, &check] { check.job().isRunning() ? check.job().cancel() : check.start(library_.collection()); });
    connect(&check.job(), &models::BackgroundJob::runningChanged, this, [this](bool running) {
        form_->checkAll->setText(running ? tr("Stop") : tr("Check all"));
        form_->checkProgress->setValue(0);
        form_->checkProgress->setVisible(running);
        if (!running && list_.check().tally().unsound > 0) {
            form_->faultsOnly->setChecked(true);
        }
        showCounts();
        if (!running) {
            announce(this, form_->counts->text());
        }
    });
    connect(&check.job(), &models::BackgroundJob::progressed, this,
            [this](double share) { form_->checkProgress->setValue(qRound(share * form_->checkProgress->maximum())); });
    connect(&check, &models::CollectionCheck::findingsChanged, this, &LibraryPage::showCounts);
}

void LibraryPage::showCollection() {
    form_->search->clear();
    form_->faultsOnly->setChecked(false);
    form_->name->say(library_.name());
    form_->examples->setVisible(!library_.showsExamples());
    form_->checkAll->setVisible(library_.collection()->holdsProblems());
    showCounts();
    markCurrent();
}

void LibraryPage::showCounts() {
    const chess::CheckTally& tally = list_.check().tally();
    const auto total = static_cast<std::int64_t>(library_.collection()->size());
    const std::size_t unread = library_.collection()->faultCount();
    QString text = toQt(counted(total, "entry", "entries"));
    if (list_.rowCount() < total) {
        text = tr("%L1 of %2").arg(list_.rowCount()).arg(text);
    }
    if (unread > 0) {
        text = tr("%1, %L2 with errors").arg(text).arg(unread);
    }
    form_->counts->setText(tally == chess::CheckTally() ? text : toQt(chess::describe(tally)));
    const bool hasUnsound = tally.unsound > 0;
    form_->faultsOnly->setText(hasUnsound ? tr("Only the unsound") : tr("Only those with errors"));
    form_->faultsOnly->setVisible(hasUnsound || unread > 0 || form_->faultsOnly->isChecked());
}

// The row stays marked only while its entry is on the board, so that a click on it can bring the entry back.
void LibraryPage::markCurrent() {
    const QScopedValueRollback marking(marking_, true);
    const int row = library_.chosenRow();
    const chess::Entry& shown = model_.state().entry;
    if (row >= 0 && list_.entryAt(row).start == shown.start && list_.entryAt(row).game == shown.game) {
        form_->entries->selectRow(row);
    } else {
        form_->entries->clearSelection();
    }
}

} // namespace reckoner::ui

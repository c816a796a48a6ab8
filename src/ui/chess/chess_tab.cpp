#include "ui/chess/chess_tab.h"

#include "models/common/strings.h"
#include "ui/chess/board_actions.h"
#include "ui/chess/board_presenter.h"
#include "ui/chess/chess_panel.h"
#include "ui/chess/clipboard_actions.h"
#include "ui/chess/collection_actions.h"
#include "ui/chess/file_actions.h"
#include "ui/chess/library/entry_pane.h"
#include "ui/chess/print/worksheet_dialog.h"
#include "ui/common/artwork.h"
#include "ui/common/undo_keys.h"
#include "ui_chess_tab.h"

namespace reckoner::ui {

ChessTab::ChessTab(const TabContext& context, QWidget* parent)
    : Tab(parent), models_(own<models::ChessModels>(context.store)), form_(std::make_unique<Ui::ChessTab>()) {
    form_->setupUi(this);
    presenter_ = std::make_unique<BoardPresenter>(models_, *form_->editor);
    boardActions_ = std::make_unique<BoardActions>(models_, *this);
    fileActions_ = std::make_unique<FileActions>(models_, *presenter_, *this);
    collectionActions_ = std::make_unique<CollectionActions>(models_, *this);
    entryActions_ = std::make_unique<EntryActions>(models_, *this);
    print_ = addAction(tr("&Print Worksheet…"), QKeySequence::Print, this, [this] {
        models_.openWorksheet();
        (new WorksheetDialog(models_.worksheet, *this))->open();
    });
    clipboardActions_ = std::make_unique<ClipboardActions>(models_, *presenter_, *this);
    panel_ = new ChessPanel(models_, *presenter_, *fileActions_, *clipboardActions_, this);
    form_->row->addWidget(panel_);
    form_->fen->follow(models_.board);
    setFocusProxy(&form_->editor->view());
    shareUndoKeys(*form_->stage);
    setUpTools();
    setUpTurn();
    setUpList();

    connect(clipboardActions_.get(), &ClipboardActions::succeeded, this, &Tab::message);
    connect(presenter_.get(), &BoardPresenter::hintChanged, this, &ChessTab::showStatus);
    connect(form_->fen, &FenField::remarkChanged, this, &ChessTab::showStatus);
    showStatus();
}

ChessTab::~ChessTab() = default;

QUndoStack* ChessTab::undoStack() {
    return &models_.board.undoStack();
}

void ChessTab::fillMenus(QMenu& file, QMenu& edit, QMenu& own) {
    collectionActions_->fillMenu(file);
    fileActions_->fillMenu(file);
    file.addAction(print_);
    edit.addActions(clipboardActions_->menu()->actions());
    edit.addSeparator();
    edit.addActions({boardActions_->clear(), boardActions_->startPosition()});
    edit.addSeparator();
    entryActions_->fillMenu(edit);
    own.addActions(panel_->pageActions());
    own.addAction(entryActions_->showList);
    own.addSeparator();
    boardActions_->fillMenu(own);
}

void ChessTab::openFile(const QString& path) {
    models_.files.openFile(path);
}

void ChessTab::openText(const QString& text) {
    models_.files.openText(text);
}

// Tab skips these buttons, since each has a key and a place in the menus.
void ChessTab::setUpTools() {
    QUndoStack* history = undoStack();
    form_->undo->setIcon(themedIcon(":/icons/undo.svg"));
    form_->redo->setIcon(themedIcon(":/icons/redo.svg"));
    connect(form_->undo, &QToolButton::clicked, history, &QUndoStack::undo);
    connect(form_->redo, &QToolButton::clicked, history, &QUndoStack::redo);
    connect(history, &QUndoStack::canUndoChanged, form_->undo, &QWidget::setEnabled);
    connect(history, &QUndoStack::canRedoChanged, form_->redo, &QWidget::setEnabled);

    form_->clear->setDefaultAction(boardActions_->clear());
    form_->startPosition->setDefaultAction(boardActions_->startPosition());
    form_->flip->setDefaultAction(boardActions_->flip());
    form_->transform->setIcon(themedIcon(":/icons/chess-transform.svg"));
    form_->transform->setMenu(boardActions_->transformMenu());
    form_->attacks->setIcon(themedIcon(":/icons/chess-attacks.svg"));
    form_->attacks->setMenu(boardActions_->attacksMenu());
    form_->copy->setIcon(themedIcon(":/icons/copy.svg"));
    form_->copy->setMenu(clipboardActions_->menu());
}

void ChessTab::setUpTurn() {
    models::ChessModel& board = models_.board;
    connect(form_->whiteToMove, &QPushButton::clicked, this, [&board] { board.setTurn(chess::Color::White); });
    connect(form_->blackToMove, &QPushButton::clicked, this, [&board] { board.setTurn(chess::Color::Black); });
    const auto showTurn = [this, &board] {
        (board.setup().turn == chess::Color::White ? form_->whiteToMove : form_->blackToMove)->setChecked(true);
    };
    showTurn();
    connect(&board, &models::ChessModel::stateChanged, this, showTurn);
}

void ChessTab::setUpList() {
    connect(collectionActions_.get(), &CollectionActions::boardSaveRequested, fileActions_.get(),
            &FileActions::askToSave);
    connect(panel_, &ChessPanel::listSaveRequested, collectionActions_.get(), &CollectionActions::saveList);
    connect(panel_, &ChessPanel::listSummoned, this, [this] { pane_->focusList(); });
    connect(entryActions_->rename, &QAction::triggered, panel_, &ChessPanel::beginRenaming);
    connect(&models_.library, &models::Library::keptComposition, this,
            [this] { emit message(tr("Your position is kept in My positions")); });
    connect(&models_.workspace, &models::Workspace::changed, this, &ChessTab::arrange);
    arrange();
}

void ChessTab::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void ChessTab::arrange() {
    const bool showsList = models_.workspace.showsList();
    if (showsList && pane_ == nullptr) {
        pane_ = new EntryPane(models_, *entryActions_, collectionActions_->menu(), this);
        form_->row->insertWidget(0, pane_);
    }
    if (pane_ != nullptr) {
        pane_->setVisible(showsList);
        pane_->updateGeometry();
    }
    form_->toolRow->setVisible(models_.mode.allowsEdits());
    form_->fen->setVisible(models_.mode.allowsEdits());
    // Beside the list, a small window has no room for the buttons that have the best-known keys.
    constexpr int kWidthForAllTools = 1140;
    const bool isTight = showsList && width() < kWidthForAllTools + 2 * SidePanel::widthForLargeFont();
    for (QWidget* tool : std::initializer_list<QWidget*>{form_->undo, form_->redo, form_->copy, form_->turnLabel}) {
        tool->setHidden(isTight);
    }
}

void ChessTab::showStatus() {
    const chess::Entry& entry = models_.board.state().entry;
    const bool edits = models_.mode.allowsEdits();
    if (!form_->fen->remark().isEmpty()) {
        form_->status->say(form_->fen->remark(), form_->fen->isUnreadable() ? Tone::Bad : Tone::Warning);
    } else if (const QString hint = presenter_->hint(); !hint.isEmpty()) {
        form_->status->say(hint);
    } else if (edits && models_.isOutsideList()) {
        form_->status->say(tr("This is not in the list. Ctrl+D adds it."));
    } else if (const std::string_view comment = entry.tag("c0");
               edits && !comment.empty() && !entry.tag("id").empty()) {
        form_->status->say(tr("%1: %2").arg(toQt(entry.title()), toQt(comment)));
    } else if (edits && !entry.knownTitle().empty()) {
        form_->status->say(toQt(entry.title()));
    } else {
        form_->status->say(presenter_->instructions());
    }
}

} // namespace reckoner::ui

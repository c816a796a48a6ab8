#include "ui/chess/play/play_page.h"

#include "engines/chess/game/limits.h"
#include "models/common/strings.h"
#include "ui/chess/parts/step_bar.h"
#include "ui/common/undo_keys.h"
#include "ui_play_page.h"

#include <QInputDialog>
#include <QMenu>
#include <QScopedValueRollback>
#include <QShortcut>

namespace reckoner::ui {

PlayPage::PlayPage(models::ChessModel& model, QWidget* parent)
    : QWidget(parent), model_(model), edits_(model), form_(std::make_unique<Ui::PlayPage>()), menu_(new QMenu(this)) {
    form_->setupUi(this);
    shareUndoKeys(*this);
    setUpMoves();
    setUpMenu();

    form_->typedMove->setMaxLength(static_cast<int>(chess::limits::kMoveBytes));
    connect(form_->typedMove, &QLineEdit::returnPressed, this, &PlayPage::playTypedMove);
    connect(form_->typedMove, &QLineEdit::textEdited, this, [this] { showMistake({}); });
    connect(form_->comment, &QPlainTextEdit::textChanged, this, &PlayPage::takeComment);
    new QShortcut(Qt::Key_Escape, form_->comment, this, [this] { form_->moves->setFocus(); }, Qt::WidgetShortcut);
    connect(&model, &models::ChessModel::entryChanged, this, [this] { isStale_ = true; });
    connect(&model, &models::ChessModel::stateChanged, this, [this] {
        if (isVisible()) {
            refresh();
        }
    });
}

PlayPage::~PlayPage() = default;

void PlayPage::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void PlayPage::setUpMoves() {
    MoveView* moves = form_->moves;
    auto* steps = new StepBar(model_, this);
    steps->takeKeysOf(*moves);
    form_->column->addWidget(steps);
    new QShortcut(Qt::Key_Up, moves, this, [this] { model_.stepAside(-1); }, Qt::WidgetShortcut);
    new QShortcut(Qt::Key_Down, moves, this, [this] { model_.stepAside(1); }, Qt::WidgetShortcut);
    connect(moves, &MoveView::chosen, &model_, &models::ChessModel::goTo);
    connect(moves, &MoveView::activated, this, &PlayPage::beginComment);
    moves->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(moves, &QWidget::customContextMenuRequested, this,
            [this](QPoint place) { menu_->popup(form_->moves->viewport()->mapToGlobal(place)); });
}

void PlayPage::setUpMenu() {
    const auto add = [this](const QString& text, const QKeySequence& keys, const std::function<void()>& command) {
        QAction* action = addAction(text, keys, this, command);
        menu_->addAction(action);
        return action;
    };
    add(tr("&Comment"), tr("C"), [this] { beginComment(); });
    forAnyMove_ << add(tr("Comment &Before the Move…"), {}, [this] { askForIntroduction(); });
    addGlyphs();
    menu_->addSeparator();
    forVariations_ << add(tr("&Promote Variation"), tr("V"), [this] { edits_.promote(); })
                   << add(tr("Make &Main Line"), tr("Shift+V"), [this] { edits_.makeMainLine(); });
    forAnyMove_ << add(tr("&Delete from Here"), QKeySequence::Delete, [this] { edits_.remove(); });
    form_->annotate->setMenu(menu_);
}

void PlayPage::addGlyphs() {
    QMenu* ofMove = menu_->addMenu(tr("Mark the M&ove"));
    QMenu* ofPosition = menu_->addMenu(tr("Mark the Po&sition"));
    forAnyMove_ << ofMove->menuAction() << ofPosition->menuAction();
    for (const chess::GlyphMeaning& offer : chess::glyphsOnOffer()) {
        QMenu* menu = chess::judgesMove(offer.glyph) ? ofMove : ofPosition;
        QAction* action = menu->addAction(toQt(offer.meaning) + '\t' + toQt(offer.symbol), this,
                                          [this, glyph = offer.glyph] { edits_.toggleGlyph(glyph); });
        action->setObjectName(toQt(offer.symbol));
        action->setCheckable(true);
        connect(menu, &QMenu::aboutToShow, this, [this, action, glyph = offer.glyph] {
            action->setChecked(std::ranges::count(model_.state().annotation().glyphs, glyph) > 0);
        });
    }
}

void PlayPage::beginComment() {
    form_->comment->show();
    form_->comment->setFocus();
    form_->comment->moveCursor(QTextCursor::End);
}

void PlayPage::takeComment() {
    const QScopedValueRollback typing(isTyping_, true);
    edits_.setComment(form_->comment->toPlainText());
}

void PlayPage::askForIntroduction() {
    const chess::Annotation present{.comments = model_.state().annotation().before};
    bool isAccepted = false;
    const QString text = QInputDialog::getMultiLineText(this, tr("Comment Before the Move"), tr("Comment"),
                                                        toQt(present.text()), &isAccepted);
    if (isAccepted) {
        edits_.setIntroduction(text);
    }
}

void PlayPage::refresh() {
    const models::BoardState& state = model_.state();
    if (std::exchange(isStale_, false)) {
        form_->moves->setGame(state.entry);
    }
    form_->moves->mark(state.node);
    if (!isTyping_) {
        const QSignalBlocker quiet(form_->comment);
        form_->comment->setPlainText(toQt(state.annotation().text()));
        form_->comment->setFixedHeight(2 * fontMetrics().lineSpacing() + 22);
        form_->comment->setVisible(form_->comment->hasFocus());
    }
    for (QAction* action : std::as_const(forAnyMove_)) {
        action->setEnabled(!state.isAtStart());
    }
    for (QAction* action : std::as_const(forVariations_)) {
        action->setEnabled(edits_.isInVariation());
    }
    showMistake({});
}

void PlayPage::playTypedMove() {
    if (form_->typedMove->text().trimmed().isEmpty()) {
        return;
    }
    if (const Result<void> played = model_.play(form_->typedMove->text())) {
        // Unlike clear(), this leaves the field nothing to undo, so Ctrl+Z takes back the move.
        form_->typedMove->setText({});
    } else {
        showMistake(toQt(played.error()));
    }
}

void PlayPage::showMistake(const QString& text) {
    form_->mistake->say(text);
    setTone(form_->typedMove, text.isEmpty() ? Tone::Neutral : Tone::Bad);
}

} // namespace reckoner::ui

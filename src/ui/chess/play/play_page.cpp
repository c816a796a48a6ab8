#include "ui/chess/play/play_page.h"

#include "engines/chess/game/limits.h"
#include "models/common/strings.h"
#include "ui/chess/play/step_bar.h"
#include "ui/common/undo_keys.h"
#include "ui_play_page.h"

#include <QScopedValueRollback>

namespace reckoner::ui {

PlayPage::PlayPage(models::ChessModel& model, QWidget* parent)
    : QWidget(parent), model_(model), form_(std::make_unique<Ui::PlayPage>()) {
    form_->setupUi(this);
    shareUndoKeys(*this);
    auto* steps = new StepBar(model, this);
    steps->takeKeysOf(*form_->moves);
    form_->column->addWidget(steps);

    form_->typedMove->setMaxLength(static_cast<int>(chess::limits::kMoveBytes));
    form_->moves->setModel(&moves_);
    form_->moves->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    form_->moves->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    form_->moves->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    form_->moves->verticalHeader()->setDefaultAlignment(Qt::AlignRight | Qt::AlignVCenter);
    connect(form_->moves->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& selected) {
                // A selection of only the blank before the first move or after the last has no cells.
                if (const QModelIndexList cells = selected.indexes(); !refreshing_ && !cells.isEmpty()) {
                    model_.goToPly(moves_.plyAt(cells.first()));
                }
            });
    connect(form_->typedMove, &QLineEdit::returnPressed, this, &PlayPage::playTypedMove);
    connect(form_->typedMove, &QLineEdit::textEdited, this, [this] { showMistake({}); });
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

void PlayPage::refresh() {
    const QScopedValueRollback refreshing(refreshing_, true);
    moves_.setGame(model_.state().entry);
    const QModelIndex current = moves_.indexOfPly(model_.state().ply);
    form_->moves->selectionModel()->setCurrentIndex(current, QItemSelectionModel::ClearAndSelect);
    form_->moves->scrollTo(current);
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

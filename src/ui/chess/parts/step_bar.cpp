#include "ui/chess/parts/step_bar.h"

#include "engines/chess/notation/notation.h"
#include "models/common/strings.h"
#include "ui/common/artwork.h"
#include "ui_step_bar.h"

#include <QShortcut>

namespace reckoner::ui {

StepBar::StepBar(models::ChessModel& model, QWidget* parent)
    : QWidget(parent), model_(model), form_(std::make_unique<Ui::StepBar>()) {
    form_->setupUi(this);
    for (QToolButton* button : {form_->first, form_->previous, form_->next, form_->last}) {
        button->setIcon(themedIcon(":/icons/" + button->objectName() + ".svg"));
    }
    connect(form_->first, &QToolButton::clicked, this, [this] { model_.goToStart(); });
    connect(form_->previous, &QToolButton::clicked, this, [this] { model_.step(-1); });
    connect(form_->next, &QToolButton::clicked, this, [this] { model_.step(1); });
    connect(form_->last, &QToolButton::clicked, this, [this] { model_.goToEnd(); });
    connect(&model, &models::ChessModel::stateChanged, this, &StepBar::refresh);
    refresh();
}

StepBar::~StepBar() = default;

void StepBar::takeKeysOf(QWidget& widget) {
    new QShortcut(Qt::Key_Left, &widget, this, [this] { model_.step(-1); }, Qt::WidgetShortcut);
    new QShortcut(Qt::Key_Right, &widget, this, [this] { model_.step(1); }, Qt::WidgetShortcut);
}

void StepBar::refresh() {
    const models::BoardState& state = model_.state();
    form_->first->setEnabled(!state.isAtStart());
    form_->previous->setEnabled(!state.isAtStart());
    form_->next->setEnabled(!state.isAtEnd());
    form_->last->setEnabled(!state.isAtEnd());
    const Result<chess::Position> before =
        chess::Position::from(state.entry.setupAt(state.entry.game.parent(state.node)));
    form_->lastMove->setText(
        !state.isAtStart() && before ? toQt(chess::toSanLine(*before, std::array{state.lastMove()})) : tr("Start"));
}

} // namespace reckoner::ui

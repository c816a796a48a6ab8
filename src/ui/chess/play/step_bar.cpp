#include "ui/chess/play/step_bar.h"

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
    connect(form_->first, &QToolButton::clicked, this, [this] { model_.goToPly(0); });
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
    const auto& [entry, ply] = model_.state();
    form_->first->setEnabled(ply > 0);
    form_->previous->setEnabled(ply > 0);
    form_->next->setEnabled(ply < entry.game.mainLine().size());
    form_->last->setEnabled(ply < entry.game.mainLine().size());
    const Result<chess::Position> before = chess::Position::from(entry.setupAfter(ply == 0 ? 0 : ply - 1));
    form_->lastMove->setText(ply > 0 && before ? toQt(chess::toSanLine(*before, {&entry.game.mainLine()[ply - 1], 1}))
                                               : tr("Start"));
}

} // namespace reckoner::ui

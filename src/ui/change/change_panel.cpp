#include "ui/change/change_panel.h"

#include "models/common/strings.h"
#include "ui/common/painted_widget.h"
#include "ui/common/theme.h"
#include "ui_change_panel.h"

namespace reckoner::ui {

ChangePanel::ChangePanel(QWidget* parent) : QWidget(parent), form_(std::make_unique<Ui::ChangePanel>()) {
    form_->setupUi(this);
}

ChangePanel::~ChangePanel() = default;

void ChangePanel::setModel(models::ChangeModel& model) {
    model_ = &model;
    connect(form_->rounds, &QCheckBox::clicked, model_, &models::ChangeModel::setRounding);
    connect(form_->halfDown, &QCheckBox::clicked, this,
            [this](bool isDown) { model_->setHalf(isDown ? change::Half::Down : change::Half::Up); });
    connect(form_->acceptExtra, &QPushButton::clicked, model_, &models::ChangeModel::acceptExtraPayment);
    connect(form_->useNotes, &QPushButton::clicked, model_, &models::ChangeModel::useNotes);
    connect(form_->showCounterexample, &QPushButton::clicked, model_, &models::ChangeModel::showCounterexample);
    connect(form_->complete, &QPushButton::clicked, model_, &models::ChangeModel::complete);
    connect(form_->undo, &QPushButton::clicked, &model.undoStack(), &QUndoStack::undo);
    connect(&model.undoStack(), &QUndoStack::indexChanged, this, &ChangePanel::showControls);
    connect(model_, &models::ChangeModel::stateChanged, this, &ChangePanel::showControls);
    connect(model_, &models::ChangeModel::answerChanged, this, &ChangePanel::showAnswer);
    showAnswer();
}

void ChangePanel::showAnswer() {
    const models::ChangeAnswer& answer = model_->answer();
    answer.change ? showChange(answer.set, *answer.change) : showNoChange(answer);
    showControls();
    form_->greedyCheck->setText(answer.greedyCheck);
    for (QLabel* label : {form_->pieceCount, form_->pieces, form_->countBack}) {
        label->setVisible(!label->text().isEmpty());
    }
    form_->countBackHeading->setVisible(!form_->countBack->text().isEmpty());
    // At a till it would only say, for every real currency, that there is nothing to know.
    const bool isAtTill = model_->state().isSale() || model_->state().usesDrawer;
    const bool showsGreedy = !answer.greedyCheck.isEmpty() && (answer.counterexample || !isAtTill);
    form_->greedyHeading->setVisible(showsGreedy);
    form_->greedyCheck->setVisible(showsGreedy);
    if (isVisible()) {
        announce(this, form_->headline->text() + ". " + form_->pieces->text() + form_->failure->text());
    }
}

void ChangePanel::showChange(const change::CoinSet& set, const change::Change& change) {
    const change::Pieces pieces = change.pieces.value_or(change::Pieces());
    const QString count = pieces.empty() ? QString() : toQt(change::describeCount(set, pieces));
    const change::Money due = change.order.due();
    if (pieces.empty()) {
        showHeadline(*form_->headline, change.pieces ? tr("No change") : tr("Cannot be made"), 0);
    } else if (change.order.paid) {
        showHeadline(*form_->headline, tr("%1 change").arg(toQt(change::formatMoney(set.currency(), due))), due);
    } else {
        showHeadline(*form_->headline, count, change::countOf(pieces));
    }
    setTone(form_->headline, change.pieces ? Tone::Neutral : Tone::Bad);
    form_->pieceCount->setText(change.order.paid ? count : QString());
    form_->pieces->setText(toQt(change::describePiecesUnbroken(set, pieces)));
    form_->failure->say(change.pieces ? QString() : toQt(change::explainFailure(set, change)), Tone::Warning);
    form_->receipt->showLines(change::receipt(set.currency(), change.order));
    form_->countBack->setText(toQtLines(change::countBack(set, change)));
}

void ChangePanel::showNoChange(const models::ChangeAnswer& answer) {
    if (answer.toPay) {
        showHeadline(*form_->headline,
                     tr("%1 to pay").arg(toQt(change::formatMoney(answer.set.currency(), *answer.toPay))),
                     *answer.toPay);
    } else {
        showHeadline(*form_->headline, answer.isPending ? tr("Working…") : tr("No answer yet"), 0);
    }
    setTone(form_->headline, Tone::Neutral);
    for (QLabel* label : {form_->pieceCount, form_->pieces, form_->countBack}) {
        label->clear();
    }
    form_->failure->dismiss();
    form_->receipt->showLines({});
}

void ChangePanel::showControls() {
    const models::ChangeState& state = model_->state();
    const models::ChangeAnswer& answer = model_->answer();
    const change::Currency& currency = answer.set.currency();
    const auto brief = [&](change::Money amount) { return toQt(change::formatBriefly(currency, amount)); };

    form_->rounds->setVisible(currency.optionalRounding != currency.rounding);
    form_->rounds->setText(tr("Round to the nearest %1").arg(brief(currency.optionalRounding)));
    form_->rounds->setChecked(state.rounds);
    form_->halfDown->setVisible(model_->offersHalfRule());
    form_->halfDown->setText(tr("Round %1 down").arg(brief(currency.optionalRounding / 2)));
    form_->halfDown->setChecked(state.half() == change::Half::Down);

    const bool offersExtra = answer.change && answer.change->extraPayment && answer.change->order.paid;
    form_->acceptExtra->setVisible(offersExtra);
    form_->acceptExtra->setText(tr("They paid %1 more").arg(brief(offersExtra ? *answer.change->extraPayment : 0)));

    form_->useNotes->setVisible(model_->couldUseNotes());

    form_->drawerButtons->setVisible(state.usesDrawer);
    form_->complete->setText(state.isSale() ? tr("Complete sale") : tr("Pay out"));
    form_->complete->setEnabled(model_->canComplete());
    form_->undo->setEnabled(model_->canUndoCompletion());

    form_->showCounterexample->setVisible(answer.counterexample &&
                                          !(answer.change && answer.change->order.due() == answer.counterexample));
    form_->showCounterexample->setText(tr("Show %1").arg(brief(answer.counterexample.value_or(0))));
}

} // namespace reckoner::ui

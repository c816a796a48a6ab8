#include "ui/change/change_panel.h"

#include "engines/coins/wording.h"
#include "engines/common/text.h"
#include "models/common/strings.h"
#include "ui/common/painted_widget.h"
#include "ui/common/theme.h"
#include "ui_change_panel.h"

#include <QRegularExpression>

namespace reckoner::ui {
namespace {

/// Keeps each count on one line with what it counts.
QString withCountsUnbroken(QString text) {
    static const QRegularExpression afterCount("(?<=[0-9×]) (?!and )");
    return text.replace(afterCount, QChar(QChar::Nbsp));
}

} // namespace

ChangePanel::ChangePanel(QWidget* parent) : QWidget(parent), form_(std::make_unique<Ui::ChangePanel>()) {
    form_->setupUi(this);
}

ChangePanel::~ChangePanel() = default;

void ChangePanel::setModel(models::ChangeModel& model) {
    model_ = &model;
    connect(form_->rounds, &QCheckBox::clicked, model_, &models::ChangeModel::setRounding);
    connect(form_->acceptExtra, &QPushButton::clicked, model_, &models::ChangeModel::acceptExtraPayment);
    connect(form_->showCounterexample, &QPushButton::clicked, model_, &models::ChangeModel::showCounterexample);
    connect(form_->complete, &QPushButton::clicked, this, &ChangePanel::completeRequested);
    connect(form_->undo, &QPushButton::clicked, &model.undoStack(), &QUndoStack::undo);
    connect(&model.undoStack(), &QUndoStack::indexChanged, this, &ChangePanel::showControls);
    connect(model_, &models::ChangeModel::stateChanged, this, &ChangePanel::showControls);
    connect(model_, &models::ChangeModel::answerChanged, this, &ChangePanel::showAnswer);
    showAnswer();
}

void ChangePanel::showAnswer() {
    const models::ChangeAnswer& answer = model_->answer();
    showHeadline();
    showReceipt();
    showControls();
    QStringList spoken;
    if (answer.change) {
        std::ranges::transform(coins::countBack(answer.set, *answer.change), std::back_inserter(spoken),
                               [](const std::string& line) { return toQt(line); });
    }
    form_->countBack->setText(spoken.join('\n'));
    form_->countBack->setVisible(!spoken.isEmpty());
    form_->countBackHeading->setVisible(!spoken.isEmpty());
    form_->greedyCheck->setText(withCountsUnbroken(answer.greedyCheck));
    announce(this, form_->headline->text() + ". " + form_->pieces->text() + form_->failure->text());
}

void ChangePanel::showHeadline() {
    const models::ChangeAnswer& answer = model_->answer();
    const bool isMade = answer.change && answer.change->pieces;
    const bool hasPieces = isMade && !answer.change->pieces->empty();
    QString headline = answer.change ? tr("Cannot be made") : tr("No amount yet");
    if (isMade) {
        headline = hasPieces ? withCountsUnbroken(toQt(coins::describeCount(answer.set, *answer.change->pieces)))
                             : tr("No change");
    }
    // A count in the trillions cannot be wrapped, so it is set smaller.
    constexpr std::int64_t kMostInLargeType = 999'999'999;
    setRole(form_->headline, isMade && coins::countOf(*answer.change->pieces) > kMostInLargeType ? "title" : "display");
    setTone(form_->headline, answer.change && !isMade ? Tone::Bad : Tone::Neutral);
    form_->headline->setText(headline);
    form_->pieces->setText(
        hasPieces ? withCountsUnbroken(toQt(coins::describePieces(answer.set, *answer.change->pieces))) : QString());
    form_->pieces->setVisible(hasPieces);
    form_->failure->say(answer.change && !isMade ? toQt(coins::explainFailure(answer.set, *answer.change)) : QString(),
                        Tone::Warning);
}

void ChangePanel::showReceipt() {
    const models::ChangeAnswer& answer = model_->answer();
    QStringList labels;
    QStringList amounts;
    if (answer.change) {
        for (const coins::ReceiptLine& line : coins::receipt(answer.set.currency(), answer.change->order)) {
            labels.append(toQt(line.label));
            amounts.append(toQt(line.amount));
        }
    }
    // The last line is what is handed over, and stands out.
    form_->dueLabel->setText(labels.isEmpty() ? QString() : labels.takeLast());
    form_->due->setText(amounts.isEmpty() ? QString() : amounts.takeLast());
    constexpr qsizetype kLongestInLargeType = 14;
    for (QLabel* label : {form_->dueLabel, form_->due}) {
        setRole(label, form_->due->text().size() > kLongestInLargeType ? "" : "title");
    }
    form_->receiptLabels->setText(labels.join('\n'));
    form_->receiptAmounts->setText(amounts.join('\n'));
    form_->receiptLabels->setVisible(!labels.isEmpty());
    form_->receiptAmounts->setVisible(!labels.isEmpty());
    form_->receipt->setVisible(answer.change.has_value());
}

void ChangePanel::showControls() {
    const models::ChangeState& state = model_->state();
    const models::ChangeAnswer& answer = model_->answer();
    const coins::Currency& currency = answer.set.currency();
    const auto brief = [&](coins::Money amount) { return toQt(coins::formatBriefly(currency, amount)); };

    form_->rounds->setVisible(currency.optionalRounding != currency.rounding);
    form_->rounds->setText(tr("Round to the nearest %1").arg(brief(currency.optionalRounding)));
    form_->rounds->setChecked(state.rounds);

    const bool offersExtra = answer.change && answer.change->extraPayment && answer.change->order.paid;
    form_->acceptExtra->setVisible(offersExtra);
    form_->acceptExtra->setText(tr("They paid %1 more").arg(brief(offersExtra ? *answer.change->extraPayment : 0)));

    form_->drawerButtons->setVisible(state.usesDrawer);
    form_->complete->setText(state.isSale ? tr("Complete sale") : tr("Pay out"));
    form_->complete->setEnabled(model_->canComplete());
    form_->undo->setEnabled(model_->undoStack().canUndo());

    form_->showCounterexample->setVisible(answer.counterexample &&
                                          !(answer.change && answer.change->order.due() == answer.counterexample));
    form_->showCounterexample->setText(tr("Show %1").arg(brief(answer.counterexample.value_or(0))));
}

} // namespace reckoner::ui

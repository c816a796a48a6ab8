#include "ui/change/change_panel.h"

#include "engines/change/till/wording.h"
#include "models/common/strings.h"
#include "ui/common/painted_widget.h"
#include "ui/common/theme.h"
#include "ui_change_panel.h"

#include <QRegularExpression>

namespace reckoner::ui {
namespace {

/// Keeps each count on one line with what it counts, and "CHF" with its number.
QString withCountsUnbroken(QString text) {
    static const QRegularExpression afterCount("(?<=[0-9×]) (?!and )|(?<=[A-Z]{3}) (?=[0-9])");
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
    connect(form_->useNotes, &QPushButton::clicked, model_, &models::ChangeModel::useNotes);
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
        std::ranges::transform(change::countBack(answer.set, *answer.change), std::back_inserter(spoken),
                               [](const std::string& line) { return toQt(line); });
    }
    form_->countBack->setText(spoken.join('\n'));
    form_->countBack->setVisible(!spoken.isEmpty());
    form_->countBackHeading->setVisible(!spoken.isEmpty());
    form_->greedyCheck->setText(withCountsUnbroken(answer.greedyCheck));
    // At a till it would only say, for every real currency, that there is nothing to know.
    const bool isAtTill = model_->state().isSale || model_->state().usesDrawer;
    const bool showsGreedy = !answer.greedyCheck.isEmpty() && (answer.counterexample || !isAtTill);
    form_->greedyHeading->setVisible(showsGreedy);
    form_->greedyCheck->setVisible(showsGreedy);
    announce(this, form_->headline->text() + ". " + form_->pieces->text() + form_->failure->text());
}

void ChangePanel::showHeadline() {
    const models::ChangeAnswer& answer = model_->answer();
    const bool isMade = answer.change && answer.change->pieces;
    const bool hasPieces = isMade && !answer.change->pieces->empty();
    QString headline = answer.change ? tr("Cannot be made") : tr("No answer yet");
    if (answer.isPending) {
        headline = tr("Working…");
    } else if (isMade) {
        headline = hasPieces ? withCountsUnbroken(toQt(change::describeCount(answer.set, *answer.change->pieces)))
                             : tr("No change");
    }
    // A count in the trillions cannot be wrapped, so it is set smaller.
    constexpr std::int64_t kMostInLargeType = 999'999'999;
    setRole(form_->headline,
            isMade && change::countOf(*answer.change->pieces) > kMostInLargeType ? "title" : "display");
    setTone(form_->headline, answer.change && !isMade ? Tone::Bad : Tone::Neutral);
    form_->headline->setText(headline);
    form_->pieces->setText(
        hasPieces ? withCountsUnbroken(toQt(change::describePieces(answer.set, *answer.change->pieces))) : QString());
    form_->pieces->setVisible(hasPieces);
    form_->failure->say(answer.change && !isMade
                            ? withCountsUnbroken(toQt(change::explainFailure(answer.set, *answer.change)))
                            : QString(),
                        Tone::Warning);
}

void ChangePanel::showReceipt() {
    const models::ChangeAnswer& answer = model_->answer();
    form_->receipt->setVisible(answer.change.has_value());
    if (!answer.change) {
        return;
    }
    std::vector<change::ReceiptLine> lines = change::receipt(answer.set.currency(), answer.change->order);
    // The last line is what is handed over, and stands out.
    form_->dueLabel->setText(toQt(lines.back().label));
    form_->due->setText(toQt(lines.back().amount));
    lines.pop_back();
    constexpr qsizetype kLongestInLargeType = 14;
    for (QLabel* label : {form_->dueLabel, form_->due}) {
        setRole(label, form_->due->text().size() > kLongestInLargeType ? "" : "title");
    }
    while (receiptRows_.size() < lines.size()) {
        addReceiptRow();
    }
    for (std::size_t index = 0; index < receiptRows_.size(); ++index) {
        const auto [label, amount] = receiptRows_[index];
        const bool isUsed = index < lines.size();
        label->setText(isUsed ? toQt(lines[index].label) : QString());
        amount->setText(isUsed ? toQt(lines[index].amount) : QString());
        label->setVisible(isUsed);
        amount->setVisible(isUsed);
    }
}

// Rows rather than columns, so that the longest label and the longest amount need not fit side by side.
void ChangePanel::addReceiptRow() {
    const ReceiptRow row{new QLabel(form_->receipt), new QLabel(form_->receipt)};
    setRole(row.label, "muted");
    auto* layout = new QHBoxLayout;
    layout->addWidget(row.label, 1);
    layout->addWidget(row.amount);
    form_->receiptLines->addLayout(layout);
    receiptRows_.push_back(row);
}

void ChangePanel::showControls() {
    const models::ChangeState& state = model_->state();
    const models::ChangeAnswer& answer = model_->answer();
    const change::Currency& currency = answer.set.currency();
    const auto brief = [&](change::Money amount) { return toQt(change::formatBriefly(currency, amount)); };

    form_->rounds->setVisible(currency.optionalRounding != currency.rounding);
    form_->rounds->setText(tr("Round to the nearest %1").arg(brief(currency.optionalRounding)));
    form_->rounds->setChecked(state.rounds);

    const bool offersExtra = answer.change && answer.change->extraPayment && answer.change->order.paid;
    form_->acceptExtra->setVisible(offersExtra);
    form_->acceptExtra->setText(tr("They paid %1 more").arg(brief(offersExtra ? *answer.change->extraPayment : 0)));

    form_->useNotes->setVisible(model_->couldUseNotes());

    form_->drawerButtons->setVisible(state.usesDrawer);
    form_->complete->setText(state.isSale ? tr("Complete sale") : tr("Pay out"));
    form_->complete->setEnabled(model_->canComplete());
    form_->undo->setEnabled(model_->canUndoCompletion());

    form_->showCounterexample->setVisible(answer.counterexample &&
                                          !(answer.change && answer.change->order.due() == answer.counterexample));
    form_->showCounterexample->setText(tr("Show %1").arg(brief(answer.counterexample.value_or(0))));
}

} // namespace reckoner::ui

#include "ui/change/cash_up/cash_up_panel.h"

#include "models/common/strings.h"
#include "ui/common/painted_widget.h"
#include "ui/common/theme.h"
#include "ui_cash_up_panel.h"

namespace reckoner::ui {

CashUpPanel::CashUpPanel(QWidget* parent) : QWidget(parent), form_(std::make_unique<Ui::CashUpPanel>()) {
    form_->setupUi(this);
}

CashUpPanel::~CashUpPanel() = default;

void CashUpPanel::setModel(models::ChangeModel& model) {
    model_ = &model;
    connect(form_->copyCashUp, &QPushButton::clicked, this, &CashUpPanel::copyRequested);
    connect(form_->printCashUp, &QPushButton::clicked, this, &CashUpPanel::printRequested);
    connect(form_->countNotes, &QPushButton::clicked, this, [this] {
        model_->useNotes();
        emit notesAdded();
    });
    connect(model_, &models::ChangeModel::answerChanged, this, &CashUpPanel::showAnswer);
    showAnswer();
}

void CashUpPanel::showAnswer() {
    if (model_->state().page != models::ChangePage::CashUp) {
        return;
    }
    const models::ChangeAnswer& answer = model_->answer();
    const change::CoinSet& set = answer.set;
    const change::CashUp cashUp = answer.cashUp.value_or(change::CashUp());
    const change::Money total = change::worthOf(cashUp.counted);
    const QString noTotal = answer.isPending ? tr("Working…") : tr("No answer yet");
    showHeadline(*form_->countedTotal, answer.cashUp ? toQt(change::formatMoney(set.currency(), total)) : noTotal,
                 total);
    form_->balance->setVisible(answer.cashUp.has_value());
    showBalance(set.currency(), cashUp);
    form_->copyCashUp->setEnabled(model_->canReport());
    form_->printCashUp->setEnabled(model_->canReport());
    form_->countNotes->setVisible(model_->couldUseNotes());

    std::vector<change::ReceiptLine> lines = change::subtotals(set, cashUp.counted);
    if (!answer.cashUp) {
        lines.clear();
    } else if (!lines.empty()) {
        lines.push_back({tr("Counted").toStdString(), change::formatMoney(set.currency(), total)});
    }
    form_->subtotals->showLines(lines);
    const auto showSection = [](ReceiptView* view, const change::ReportSection& section) {
        view->showLines(section.lines, toQt(section.title));
    };
    showSection(form_->records,
                cashUp.expected ? change::recordsSection(set.currency(), cashUp) : change::ReportSection());
    showSection(form_->banking, cashUp.split ? change::bankingSection(set, *cashUp.split) : change::ReportSection());
    const change::ReportSection kept =
        cashUp.split ? change::floatSection(set, *cashUp.split) : change::ReportSection();
    showSection(form_->kept, kept);
    showRemark(toQt(kept.remark));
    announce(this, form_->countedTotal->text() + ". " + form_->balance->text());
}

void CashUpPanel::showRemark(const QString& remark) {
    const auto complaint = model_->complaint();
    if (!complaint) {
        form_->cashUpRemark->say(remark, Tone::Warning);
        return;
    }
    const bool isNew = form_->cashUpRemark->text() != complaint->message;
    form_->cashUpRemark->say(complaint->message);
    if (isNew) {
        emit refused(*form_->cashUpRemark);
    }
}

void CashUpPanel::showBalance(const change::Currency& currency, const change::CashUp& cashUp) {
    if (model_->hasCount() && cashUp.expected) {
        form_->balance->setText(toQt(change::describeBalance(currency, cashUp)));
        setRole(form_->balance, "title");
        setTone(form_->balance, cashUp.over() == 0 ? Tone::Good : Tone::Warning);
        return;
    }
    form_->balance->setText(
        model_->hasCount() ? tr("No sales were recorded. Start a new day, and the next count is checked against them.")
                           : tr("Type how many there are of each piece. Enter goes to the next."));
    setRole(form_->balance, "muted");
    setTone(form_->balance, Tone::Neutral);
}

} // namespace reckoner::ui

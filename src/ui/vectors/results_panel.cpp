#include "ui/vectors/results_panel.h"

#include "models/common/strings.h"
#include "ui/common/painted_widget.h"
#include "ui/common/theme.h"
#include "ui/vectors/result_row.h"
#include "ui_results_panel.h"

namespace reckoner::ui {

ResultsPanel::ResultsPanel(QWidget* parent) : SidePanel(parent), form_(std::make_unique<Ui::ResultsPanel>()) {
    form_->setupUi(this);
    // The rows exist from the start, to keep their place in the tab order.
    for (int index = 0; index < models::VectorAnswer::kMostListed; ++index) {
        auto* row = new ResultRow(form_->rows);
        form_->rowLayout->insertWidget(index, row);
        row->hide();
        rows_ << row;
        connect(row, &ResultRow::clicked, this, [this, index] { emit workingRequested(listed_.at(index)); });
        connect(row, &ResultRow::copyRequested, this, [this, index] { emit copyRequested(listed_.at(index)); });
    }
    form_->progress->hide();
}

ResultsPanel::~ResultsPanel() = default;

void ResultsPanel::setAnswer(const models::VectorAnswer& answer) {
    const bool answered = !answer.headline.isEmpty();
    const QString verdict = answered ? answer.headline : tr("No answer yet");
    if (verdict != form_->verdict->text()) {
        announce(this, verdict);
    }
    constexpr qsizetype kLongestInLargeType = 18;
    if (const char* role = verdict.size() > kLongestInLargeType ? "title" : "display";
        form_->verdict->property("role") != role) {
        setRole(form_->verdict, role);
    }
    form_->verdict->setText(verdict);
    form_->reason->setText(answer.reason);
    setTone(form_->verdict, answer.isGoodNews ? Tone::Good : Tone::Neutral);

    form_->rows->setEnabled(answered);
    listed_ = answered ? answer.listed : listed_;
    for (qsizetype index = 0; index < rows_.size(); ++index) {
        ResultRow* row = rows_[index];
        if (answered && index < listed_.size()) {
            const vectors::Step& step = answer.steps.at(listed_[index]);
            row->setResult(toQt(step.title), toQt(step.answer));
        } else {
            // Without an answer the rows stay, blank, so that the panel does not flash while a bracket is open.
            row->setResult(answered ? QString() : row->text(), "–");
        }
        row->setVisible(index < listed_.size());
    }
}

void ResultsPanel::setBusy(bool busy) {
    form_->progress->setVisible(busy);
}

} // namespace reckoner::ui

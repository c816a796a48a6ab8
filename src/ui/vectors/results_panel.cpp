#include "ui/vectors/results_panel.h"

#include "models/common/strings.h"
#include "ui/common/painted_widget.h"
#include "ui/common/theme.h"
#include "ui/vectors/result_row.h"
#include "ui_results_panel.h"

namespace reckoner::ui {

ResultsPanel::ResultsPanel(QWidget* parent) : SidePanel(parent), form_(std::make_unique<Ui::ResultsPanel>()) {
    form_->setupUi(this);
    using enum vectors::Topic;
    for (const vectors::Topic topic : {Dot, Product, Angle, Lengths, Parallel, Projection, Cross, Sum, Difference}) {
        auto* row = new ResultRow(form_->rows);
        form_->rowLayout->insertWidget(static_cast<int>(rows_.size()), row);
        row->hide();
        rows_[topic] = row;
        connect(row, &ResultRow::clicked, this, [this, topic] { emit workingRequested(topic); });
        connect(row, &ResultRow::copyRequested, this, [this, topic] { emit copyRequested(topic); });
        // A scroll area follows the focus only while it moves within it.
    }
    form_->progress->hide();
}

ResultsPanel::~ResultsPanel() = default;

void ResultsPanel::setOutcome(const models::VectorOutcome& outcome) {
    form_->rows->setEnabled(outcome.analysis != nullptr);
    if (!outcome.analysis) {
        showVerdict(tr("No answer yet"), outcome.obstacle, false);
        for (ResultRow* row : std::as_const(rows_)) {
            row->setResult(row->text(), "–");
        }
        return;
    }
    for (const vectors::Step& step : outcome.results) {
        if (step.topic == vectors::Topic::Perpendicular) {
            const bool perpendicular = outcome.analysis->perpendicular;
            showVerdict(perpendicular ? tr("Perpendicular") : tr("Not perpendicular"), toQt(step.remark),
                        perpendicular);
        } else {
            // The two lengths get a line each.
            rows_[step.topic]->setResult(toQt(step.title), toQt(step.answer).replace(", |", "\n|"));
            rows_[step.topic]->setVisible(true);
        }
    }
    rows_[vectors::Topic::Cross]->setVisible(outcome.analysis->cross.has_value());
}

void ResultsPanel::showVerdict(const QString& verdict, const QString& reason, bool good) {
    if (verdict != form_->verdict->text()) {
        announce(this, verdict);
    }
    form_->verdict->setText(verdict);
    form_->reason->setText(reason);
    setTone(form_->verdict, good ? Tone::Good : Tone::Neutral);
}

void ResultsPanel::setBusy(bool busy) {
    form_->progress->setVisible(busy);
}

} // namespace reckoner::ui

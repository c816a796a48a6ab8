#include "ui/blackjack/statistics/statistics_page.h"

#include "engines/common/text.h"
#include "models/blackjack/table_wording.h"
#include "models/common/strings.h"
#include "ui/blackjack/gain_tone.h"
#include "ui/common/file_dialogs.h"
#include "ui/common/tab.h"
#include "ui_blackjack_statistics.h"

#include <QMessageBox>

namespace reckoner::ui {

StatisticsPage::StatisticsPage(models::BlackjackModel& table, QWidget* parent)
    : QWidget(parent), table_(table), form_(std::make_unique<Ui::BlackjackStatistics>()),
      export_(table.ledger().history()) {
    form_->setupUi(this);
    setFocusProxy(form_->graph);
    connect(form_->showOnChart, &QPushButton::clicked, this, &StatisticsPage::chartRequested);
    connect(form_->clear, &QPushButton::clicked, this, &StatisticsPage::confirmClear);
    connect(form_->exportCsv, &QPushButton::clicked, this, [this] {
        export_.isRunning() ? export_.cancel() : askToExport();
        showExportState();
    });
    connect(&export_, &models::HistoryExport::progressed, this,
            [this](double share) { form_->progress->setValue(qRound(share * form_->progress->maximum())); });
    connect(&export_, &models::HistoryExport::finished, this, [this](qint64 rounds) {
        showExportState();
        tellSuccess(*this, tr("Saved %1").arg(toQt(counted(rounds, "round"))));
    });
    connect(&export_, &models::HistoryExport::failed, this, [this](const QString& reason) {
        showExportState();
        tellProblem(*this, reason);
    });
}

StatisticsPage::~StatisticsPage() = default;

QWidget& StatisticsPage::panel() const {
    return *form_->panel;
}

void StatisticsPage::askToExport() {
    const QString path = askSavePath(*this, {tr("Export History"), "blackjack-history.csv", {tr("CSV table (*.csv)")}});
    if (!path.isEmpty()) {
        form_->progress->setValue(0);
        export_.start(path);
        showExportState();
    }
}

void StatisticsPage::showEvent(QShowEvent* event) {
    refresh();
    QWidget::showEvent(event);
}

void StatisticsPage::refresh() {
    const auto statistics = models::PlayStatistics::of(table_.ledger(), table_.state().rules.game);
    storedRounds_ = statistics.totals.rounds + statistics.totals.drills;
    form_->graph->setSpans(statistics.bankroll);
    showResult(statistics);
    showAccuracy(statistics);
    showExportState();
}

void StatisticsPage::showResult(const models::PlayStatistics& statistics) {
    using models::TableWording;
    const storage::HistoryTotals& totals = statistics.totals;
    form_->result->setText(TableWording::gain(totals.net));
    setTone(form_->result, toneOfGain(totals.net));
    form_->rounds->setText(totals.rounds == 0
                               ? tr("No rounds played for money yet.")
                               : tr("Over %1: %2 won, %3 tied, %4 lost.")
                                     .arg(toQt(counted(totals.rounds, "round")), toQt(grouped(totals.won)),
                                          toQt(grouped(totals.rounds - totals.won - totals.lost)),
                                          toQt(grouped(totals.lost))));
    QList<ValueBars::Row> causes;
    double reach = 1;
    for (const auto& [label, amount] :
         {std::pair(tr("Luck"), statistics.luck), std::pair(tr("Mistakes"), statistics.mistakes),
          std::pair(tr("House edge"), statistics.houseEdge)}) {
        causes.append({label, static_cast<double>(amount), TableWording::gain(amount)});
        reach = std::max(reach, std::abs(causes.last().value));
    }
    form_->causes->setRows(causes, -reach, reach);
    form_->causesNote->setText(tr("Your play with average cards: %1\nBest play with average cards: %2")
                                   .arg(TableWording::gain(statistics.houseEdge + statistics.mistakes),
                                        TableWording::gain(statistics.houseEdge)));
    form_->causes->setVisible(totals.rounds > 0);
    form_->causesNote->setVisible(totals.rounds > 0);
}

void StatisticsPage::showAccuracy(const models::PlayStatistics& statistics) {
    const storage::HistoryTotals& totals = statistics.totals;
    const qint64 right = totals.decisions - totals.mistakes;
    const bool hasDecisions = totals.decisions > 0;
    form_->accuracy->setVisible(hasDecisions);
    form_->showOnChart->setVisible(hasDecisions);
    form_->decisions->setText(tr("No decisions made yet."));
    if (hasDecisions) {
        const QString counts =
            totals.drills > 0 ? tr("The best play in %1 of %2, drills included.") : tr("The best play in %1 of %2.");
        form_->accuracy->setText(models::TableWording::percent(static_cast<double>(right) / totals.decisions));
        form_->decisions->setText(counts.arg(toQt(grouped(right)), toQt(counted(totals.decisions, "decision"))));
    }
    QStringList worst;
    for (const auto& [cell, score] : statistics.worstCells) {
        worst << tr("%1: %2 of %3 missed")
                     .arg(toQt(capitalised(blackjack::describe(cell))), toQt(grouped(score.mistakes)),
                          toQt(grouped(score.decisions)));
    }
    form_->worst->setText(worst.join('\n'));
    form_->worst->setVisible(!worst.isEmpty());
    form_->worstHeading->setVisible(!worst.isEmpty());
}

void StatisticsPage::showExportState() {
    form_->progress->setVisible(export_.isRunning());
    form_->exportCsv->setText(export_.isRunning() ? tr("Cancel export") : tr("Export…"));
    form_->exportCsv->setEnabled(storedRounds_ > 0);
    form_->clear->setEnabled(storedRounds_ > 0 && !export_.isRunning());
}

void StatisticsPage::confirmClear() {
    QMessageBox question(
        QMessageBox::NoIcon, tr("Clear the History"),
        tr("Delete the record of %1 for good? Your bankroll stays.").arg(toQt(counted(storedRounds_, "round"))),
        QMessageBox::Cancel, this);
    const QPushButton* erase = question.addButton(tr("Delete"), QMessageBox::DestructiveRole);
    question.setDefaultButton(QMessageBox::Cancel);
    question.exec();
    if (question.clickedButton() == erase) {
        table_.clearHistory();
        refresh();
    }
}

} // namespace reckoner::ui

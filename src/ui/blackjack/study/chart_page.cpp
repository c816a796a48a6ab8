#include "ui/blackjack/study/chart_page.h"

#include "engines/blackjack/report/chart_table.h"
#include "models/blackjack/table_wording.h"
#include "models/common/strings.h"
#include "ui/blackjack/study/chart_output.h"
#include "ui/common/file_dialogs.h"
#include "ui_chart_page.h"

namespace reckoner::ui {

ChartPage::ChartPage(QWidget* parent) : QWidget(parent), form_(std::make_unique<Ui::ChartPage>()) {
    form_->setupUi(this);
    form_->grid->setModel(&model_);
    setFocusProxy(form_->grid);
    connect(&model_, &models::ChartModel::changed, this, &ChartPage::refresh);
    connect(form_->accuracy, &QCheckBox::toggled, this, &ChartPage::refresh);
    connect(form_->exportChart, &QPushButton::clicked, this, &ChartPage::askToExport);
    connect(form_->printChart, &QPushButton::clicked, this, &ChartPage::askToPrint);
    refresh();
}

ChartPage::~ChartPage() = default;

QWidget& ChartPage::panel() const {
    return *form_->panel;
}

void ChartPage::showAccuracy(bool shown) {
    form_->accuracy->setChecked(shown);
}

void ChartPage::refresh() {
    const blackjack::ChartCell* cell = model_.selected();
    const bool accuracyShown = model_.hasScores() && form_->accuracy->isChecked();
    form_->details->setVisible(cell != nullptr);
    form_->exportChart->setEnabled(cell != nullptr);
    form_->printChart->setEnabled(cell != nullptr);
    form_->accuracy->setEnabled(model_.hasScores());
    form_->accuracyKey->setVisible(accuracyShown);
    form_->grid->showAccuracy(accuracyShown);
    if (cell != nullptr) {
        showCell(*cell);
    }
}

void ChartPage::showCell(const blackjack::ChartCell& cell) {
    const blackjack::Action best = cell.values.best();
    const QString hand = cell.key == model_.current() ? tr("Best for your hand, %1.") : tr("Best for %1.");
    const QString otherwise = tr(" Where that is not allowed, %1.").arg(toQt(actionName(cell.fallback())));
    form_->best->setText(models::TableWording::action(best));
    form_->hand->setText(hand.arg(toQt(describe(cell.key))) + (cell.fallback() == best ? QString() : otherwise));
    form_->values->setActions(cell.values);
    form_->record->setText(recordOf(cell.key));
    form_->record->setVisible(model_.hasScores());

    const blackjack::Chart& chart = model_.chart();
    form_->rules->setText(tr("%1. %2.").arg(models::TableWording::tableName(chart.rules),
                                            toQt(blackjack::describeEdge(chart.roundValue))));
}

QString ChartPage::recordOf(const blackjack::ChartKey& key) const {
    const models::CellScore score = model_.scoreOf(key);
    if (score.decisions == 0) {
        return tr("You have not played this hand yet.");
    }
    return tr("Your record here: %1 right out of %2.").arg(score.right()).arg(score.decisions);
}

void ChartPage::askToExport() {
    if (model_.selected() == nullptr) {
        return;
    }
    saveAs(*this,
           {tr("Export Chart"),
            tr("blackjack-strategy"),
            {tr("PDF document (*.pdf)"), tr("PNG image (*.png)"), tr("SVG image (*.svg)"), tr("CSV table (*.csv)")}},
           [this](const QString& path) { return saveChart(model_.chart(), path); });
}

void ChartPage::askToPrint() {
    if (model_.selected() != nullptr) {
        ui::askToPrint(*this, chartPrintout(model_.chart()));
    }
}

} // namespace reckoner::ui

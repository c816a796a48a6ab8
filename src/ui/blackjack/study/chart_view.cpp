#include "ui/blackjack/study/chart_view.h"

#include "engines/blackjack/report/chart_table.h"
#include "engines/common/text.h"
#include "models/common/strings.h"
#include "ui/blackjack/study/chart_output.h"
#include "ui/blackjack/study/signed_number.h"
#include "ui/common/picture_export.h"
#include "ui_chart_view.h"

#include <QFileInfo>
#include <QPrintDialog>
#include <QPrinter>

namespace reckoner::ui {

ChartView::ChartView(QWidget* parent) : QWidget(parent), form_(std::make_unique<Ui::ChartView>()) {
    form_->setupUi(this);
    form_->grid->setModel(&model_);
    setFocusProxy(form_->grid);
    connect(&model_, &models::ChartModel::changed, this, &ChartView::refresh);
    connect(form_->accuracy, &QCheckBox::toggled, this, &ChartView::refresh);
    connect(form_->exportChart, &QPushButton::clicked, this, &ChartView::askToExport);
    connect(form_->printChart, &QPushButton::clicked, this, &ChartView::askToPrint);
    refresh();
}

ChartView::~ChartView() = default;

void ChartView::showAccuracy(bool shown) {
    form_->accuracy->setChecked(shown);
}

void ChartView::refresh() {
    const blackjack::ChartCell* cell = model_.selected();
    const bool accuracyShown = model_.hasAccuracy() && form_->accuracy->isChecked();
    form_->details->setVisible(cell != nullptr);
    form_->exportChart->setEnabled(cell != nullptr);
    form_->printChart->setEnabled(cell != nullptr);
    form_->accuracy->setEnabled(model_.hasAccuracy());
    form_->accuracyKey->setVisible(accuracyShown);
    form_->grid->showAccuracy(accuracyShown);
    form_->outcome->dismiss();
    if (cell != nullptr) {
        showCell(*cell);
    }
}

void ChartView::showCell(const blackjack::ChartCell& cell) {
    const QString hand = toQt(describe(cell.key));
    form_->hand->setText(cell.key == model_.current() ? tr("Your hand: %1").arg(hand)
                                                      : toQt(capitalised(describe(cell.key))));
    form_->best->setText(toQt(capitalised(std::string(actionName(cell.values.best())))));
    form_->fallback->setText(
        cell.fallback() == cell.values.best() ? QString() : tr("or else %1").arg(toQt(actionName(cell.fallback()))));
    showValues(cell.values);
    form_->record->setText(recordOf(cell.key));
    form_->record->setVisible(model_.hasAccuracy());

    const blackjack::Preset* preset = presetOf(model_.chart().rules);
    form_->rules->setText(tr("%1 rules. %2.")
                              .arg(preset != nullptr ? toQt(preset->name) : tr("Custom"),
                                   toQt(blackjack::describeEdge(model_.chart().roundValue))));
}

void ChartView::showValues(const blackjack::ActionValues& values) {
    auto ranked = blackjack::kActions;
    std::ranges::stable_sort(ranked, std::greater{}, [&values](blackjack::Action action) { return values[action]; });
    for (int row = 0; row < form_->values->rowCount(); ++row) {
        const std::optional<double> value = values[ranked[row]];
        const std::array texts{toQt(capitalised(std::string(actionName(ranked[row])))),
                               signedNumber(value.value_or(0), 4)};
        for (int column = 0; column < std::ssize(texts); ++column) {
            auto* label = qobject_cast<QLabel*>(form_->values->itemAtPosition(row, column)->widget());
            label->setText(texts[column]);
            label->setVisible(value.has_value());
        }
    }
}

QString ChartView::recordOf(const blackjack::ChartKey& key) const {
    const models::CellAccuracy accuracy = model_.accuracyOf(key);
    if (accuracy.total == 0) {
        return tr("You have not played this hand yet.");
    }
    return tr("Your record here: %1 right out of %2.").arg(accuracy.right).arg(accuracy.total);
}

void ChartView::exportTo(const QString& path) {
    if (const auto saved = saveChart(model_.chart(), path); saved) {
        form_->outcome->say(tr("Saved %1").arg(QFileInfo(path).fileName()), Tone::Good);
    } else {
        form_->outcome->say(toQt(saved.error()));
    }
}

void ChartView::askToExport() {
    const QString path = askSavePath(
        this, tr("Export the chart"), tr("blackjack-strategy"),
        {tr("PDF document (*.pdf)"), tr("PNG image (*.png)"), tr("SVG image (*.svg)"), tr("CSV with values (*.csv)")});
    if (!path.isEmpty()) {
        exportTo(path);
    }
}

void ChartView::askToPrint() {
    QPrinter printer(QPrinter::HighResolution);
    printer.setDocName(tr("Blackjack strategy"));
    if (QPrintDialog(&printer, this).exec() == QDialog::Accepted && !printChart(model_.chart(), printer)) {
        form_->outcome->say(tr("The chart could not be sent to the printer."));
    }
}

} // namespace reckoner::ui

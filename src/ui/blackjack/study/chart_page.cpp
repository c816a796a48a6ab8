#include "ui/blackjack/study/chart_page.h"

#include "engines/blackjack/report/chart_table.h"
#include "engines/blackjack/report/index_text.h"
#include "models/blackjack/table_wording.h"
#include "models/common/strings.h"
#include "ui/blackjack/panel/section_fields.h"
#include "ui/blackjack/study/chart_output.h"
#include "ui/common/file_dialogs.h"
#include "ui/common/picture_export.h"
#include "ui_chart_page.h"

#include <QScrollBar>

namespace reckoner::ui {

ChartPage::ChartPage(models::ChartModel& model, models::HandLookup& lookup, QWidget* parent)
    : QWidget(parent), model_(model), lookup_(lookup), form_(std::make_unique<Ui::ChartPage>()) {
    form_->setupUi(this);
    form_->grid->setModel(&model_);
    form_->indices->setModel(model_);
    form_->lookupFold->fold(form_->lookup);
    form_->indicesFold->fold(form_->indices);
    setFocusProxy(form_->grid);
    for (const QLineEdit* field : {form_->typedHand, form_->typedUp, form_->typedSeen}) {
        connect(field, &QLineEdit::textChanged, this, &ChartPage::askLookup);
    }
    const auto answerFor = [this](bool typedHand) {
        showsLookup_ = typedHand && form_->lookupFold->isChecked();
        refresh();
    };
    connect(&lookup_, &models::HandLookup::changed, this, [answerFor] { answerFor(true); });
    connect(&model_, &models::ChartModel::chosen, this, [this, answerFor] {
        answerFor(false);
        if (form_->grid->hasFocus()) {
            form_->scroll->verticalScrollBar()->setValue(0);
        }
    });
    connect(form_->lookupFold, &QPushButton::toggled, this, answerFor);
    connect(form_->lookupFold, &QPushButton::clicked, this, [this](bool open) {
        if (open) {
            form_->typedHand->setFocus();
        }
    });
    connect(form_->indicesFold, &QPushButton::toggled, &model_, &models::ChartModel::setCounting);
    connect(form_->indicesFold, &QPushButton::clicked, this, [this](bool open) {
        if (open) {
            revealSection(*form_->scroll, *form_->indicesFold, *form_->indices);
        }
    });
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

void ChartPage::setRules(const blackjack::Rules& rules) {
    model_.setRules(rules);
    form_->typedSeen->setEnabled(rules.isCasino());
    if (std::exchange(rules_, rules) != rules) {
        askLookup();
    }
}

void ChartPage::askLookup() {
    lookup_.ask(rules_, {form_->typedHand->text(), form_->typedUp->text(),
                         rules_.isCasino() ? form_->typedSeen->text() : QString()});
}

void ChartPage::showLookup() {
    const blackjack::ActionValues& values = lookup_.answer()->advice.values;
    form_->best->setText(models::TableWording::action(values.best()));
    form_->hand->setText(lookup_.subject());
    form_->values->setActions(values);
    form_->meaning->setText(lookup_.basis());
    form_->record->hide();
}

void ChartPage::showAccuracy(bool shown) {
    form_->accuracy->setChecked(shown);
}

void ChartPage::refresh() {
    const blackjack::ChartCell* cell = model_.selected();
    const bool accuracyShown = model_.hasScores() && form_->accuracy->isChecked();
    // A mistake takes the answer's place, where the play for some other hand would mislead.
    const QString problem = showsLookup_ ? lookup_.problem() : QString();
    form_->lookupProblem->say(problem);
    form_->details->setVisible(cell != nullptr && problem.isEmpty());
    form_->exportChart->setEnabled(cell != nullptr);
    form_->printChart->setEnabled(cell != nullptr);
    form_->accuracy->setEnabled(model_.hasScores());
    form_->accuracyKey->setVisible(accuracyShown);
    form_->grid->showAccuracy(accuracyShown);
    if (cell != nullptr) {
        showCell(*cell);
    }
    if (showsLookup_ && lookup_.answer()) {
        showLookup();
    }
}

void ChartPage::showCell(const blackjack::ChartCell& cell) {
    const blackjack::Action best = cell.values.best();
    const QString hand = cell.key == model_.current() ? tr("Best for your hand, %1.") : tr("Best for %1.");
    const QString otherwise = tr(" Where that is not allowed, %1.").arg(toQt(actionName(cell.fallback())));
    form_->best->setText(models::TableWording::action(best));
    form_->hand->setText(hand.arg(toQt(describe(cell.key))) + (cell.fallback() == best ? QString() : otherwise));
    form_->values->setActions(cell.values);
    QStringList meaning{tr("From a full shoe, with best play afterwards.")};
    for (const blackjack::Action play : blackjack::kPlaysInTurn) {
        if (const blackjack::IndexPlay* index = model_.indices().find(cell.key, play)) {
            meaning << toQt(indexRule(*index)) + '.';
        }
    }
    form_->meaning->setText(meaning.join('\n'));
    form_->record->setText(recordOf(cell.key));
    form_->record->setVisible(model_.hasScores());

    const blackjack::Chart& chart = model_.chart();
    form_->rules->setText(
        (chart.rules.isCasino() ? tr("%1. %2 from a full shoe.") : tr("%1. %2."))
            .arg(models::TableWording::tableName(chart.rules), toQt(blackjack::describeEdge(chart.roundValue))));
}

QString ChartPage::recordOf(const blackjack::ChartKey& key) const {
    const models::CellScore score = model_.scoreOf(key);
    if (score.decisions == 0) {
        return tr("You have not played this hand yet.");
    }
    return tr("Your record here: %L1 of %L2 right.").arg(score.right()).arg(score.decisions);
}

void ChartPage::askToExport() {
    // Starting the job again would lose the word on whether the last file was saved.
    if (model_.selected() == nullptr || exporting_.isRunning()) {
        return;
    }
    QStringList filters = pictureFilters();
    std::ranges::reverse(filters); // A chart is mostly for paper, so PDF leads.
    filters << tr("CSV table (*.csv)");
    const QString path = askSavePath(*this, {tr("Export Chart"), tr("blackjack-strategy"), filters});
    if (!path.isEmpty()) {
        // Qt draws each letter of an SVG as an outline, so the PDF takes most of a second.
        exporting_.start([chart = model_.chart(), indices = model_.indices(),
                          path](const JobControl&) { return saveChart(chart, indices, path); },
                         [this, path](const Result<void>& saved) { reportSaving(*this, path, saved); });
    }
}

void ChartPage::askToPrint() {
    if (model_.selected() != nullptr) {
        ui::askToPrint(*this, chartPrintout(model_.chart(), model_.indices()));
    }
}

} // namespace reckoner::ui

#include "ui/blackjack/study/index_section.h"

#include "engines/blackjack/report/chart_table.h"
#include "engines/blackjack/report/index_text.h"
#include "models/blackjack/study/counter_figures.h"
#include "models/common/strings.h"
#include "ui_index_section.h"

#include <QHeaderView>

namespace reckoner::ui {

IndexSection::IndexSection(QWidget* parent) : QWidget(parent), form_(std::make_unique<Ui::IndexSection>()) {
    form_->setupUi(this);
    form_->ranking->header()->setStretchLastSection(false);
    form_->ranking->header()->setSectionResizeMode(QHeaderView::Stretch);
    form_->ranking->headerItem()->setTextAlignment(2, Qt::AlignRight | Qt::AlignVCenter);
    form_->ranking->setMinimumHeight(12 * fontMetrics().lineSpacing());
}

IndexSection::~IndexSection() = default;

void IndexSection::setModel(models::ChartModel& model) {
    model_ = &model;
    connect(model_, &models::ChartModel::changed, this, &IndexSection::refresh);
    connect(form_->ranking, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* item) {
        const int rank = form_->ranking->indexOfTopLevelItem(item);
        const auto& plays = model_->indices().plays;
        if (rank >= 0 && rank < std::ssize(plays) && plays[rank].cell) {
            model_->select(*plays[rank].cell);
        }
    });
    refresh();
}

void IndexSection::refresh() {
    const blackjack::Rules& rules = model_->chart().rules;
    const bool hasIndices = !model_->indices().plays.empty();
    form_->indexKey->setText(
        rules.isCasino()
            ? tr("S≥2 is stand at a true count of 2 or more. The worth is in units for 100 rounds, betting 1 to 8.")
            : tr("The classroom’s endless shoe has no count. Choose casino rules to see indices."));
    form_->ranking->setVisible(hasIndices);
    if (const auto shown = hasIndices ? std::optional(rules) : std::nullopt; std::exchange(listed_, shown) != shown) {
        listIndices();
    }
    showRemoval();
}

void IndexSection::listIndices() {
    const QSignalBlocker notAChoice(form_->ranking);
    form_->ranking->clear();
    for (const blackjack::IndexPlay& play : model_->indices().plays) {
        auto* item = new QTreeWidgetItem(
            form_->ranking, {toQt(indexHand(play)), toQt(indexCode(play)), QString::number(play.worth, 'f', 3)});
        item->setToolTip(1, toQt(indexRule(play)));
        item->setData(1, Qt::AccessibleTextRole, toQt(indexRule(play)));
        item->setTextAlignment(2, Qt::AlignRight | Qt::AlignVCenter);
    }
}

void IndexSection::showRemoval() {
    const auto& effects = model_->removal();
    form_->removalHeading->setVisible(effects.has_value());
    form_->removal->setVisible(effects.has_value());
    if (effects) {
        QList<ValueBars::Row> rows;
        for (const int value : blackjack::kUpCards) {
            const double effect = effects->at(value - 1);
            rows.append({toQt(blackjack::valueLabel(value)), effect, models::CounterFigures::advantage(effect, 3)});
        }
        form_->removal->setRows(rows, 0, 0);
    }
}

} // namespace reckoner::ui

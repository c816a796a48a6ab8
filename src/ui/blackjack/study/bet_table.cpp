#include "ui/blackjack/study/bet_table.h"

#include "models/blackjack/study/counter_figures.h"
#include "models/blackjack/table_wording.h"
#include "ui_bet_table.h"

#include <QScrollBar>
#include <QSpinBox>

namespace reckoner::ui {

BetTable::BetTable(QWidget* parent) : QWidget(parent), form_(std::make_unique<Ui::BetTable>()) {
    form_->setupUi(this);
    for (int row = 0; row < models::CounterSettings::kRows; ++row) {
        addRow(row);
    }
    setTabOrder(bets_.last(), form_->bestBets);
}

BetTable::~BetTable() = default;

void BetTable::addRow(int row) {
    QString count = models::TableWording::signedNumber(models::CounterSettings::kLowestCount + row, 0);
    if (row == 0 || row == models::CounterSettings::kRows - 1) {
        count = (row == 0 ? tr("≤ %1") : tr("≥ %1")).arg(count);
    }
    auto* advantage = advantages_.emplace_back(new QLabel(form_->table));
    advantage->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    auto* bet = bets_.emplace_back(new QSpinBox(form_->table));
    bet->setObjectName(QString("bet%1").arg(row));
    bet->setAccessibleName(tr("Bet at a true count of %1").arg(count));
    bet->setPrefix("$");
    bet->setKeyboardTracking(false);
    bet->setAlignment(Qt::AlignRight);
    bet->setStyleSheet("QSpinBox { padding-top: 1px; padding-bottom: 1px; min-height: 0; }");
    connect(bet, &QSpinBox::valueChanged, this,
            [this, row](int dollars) { model_->setBet(row, dollars * blackjack::kCentsPerDollar); });
    form_->rows->addWidget(new QLabel(count, form_->table), row + 1, 0);
    form_->rows->addWidget(advantage, row + 1, 1);
    form_->rows->addWidget(bet, row + 1, 2);
}

void BetTable::setModel(models::SimulatorModel& model) {
    model_ = &model;
    connect(model_, &models::SimulatorModel::changed, this, &BetTable::refresh);
    connect(form_->bestBets, &QPushButton::clicked, this, [this] {
        models::CounterSettings counter = model_->counter();
        counter.ownBets.reset();
        model_->setCounter(counter);
    });
    refresh();
}

void BetTable::refresh() {
    const blackjack::Stakes& stakes = model_->counter().stakes;
    const auto units = model_->bets();
    const auto dollars = [](blackjack::Cents amount) {
        return static_cast<int>(std::min<blackjack::Cents>(amount / blackjack::kCentsPerDollar, INT_MAX));
    };
    for (int row = 0; row < bets_.size(); ++row) {
        const auto advantage = model_->advantageAt(row);
        advantages_[row]->setText(advantage ? models::CounterFigures::advantage(*advantage) : QStringLiteral("–"));
        const QSignalBlocker notAnEdit(bets_[row]);
        bets_[row]->setEnabled(units.has_value());
        // Setting what is there already would wipe out a number being typed.
        if (const int bet = dollars(stakes.minimum * (units ? units->at(row) : 1));
            bet != bets_[row]->value() || bets_[row]->maximum() != dollars(stakes.maximum)) {
            bets_[row]->setMaximum(dollars(stakes.maximum));
            bets_[row]->setValue(bet);
        }
        bets_[row]->setSingleStep(dollars(stakes.minimum));
    }
    const bool areOwn = model_->counter().ownBets.has_value();
    form_->bestBets->setEnabled(areOwn);
    form_->bestBets->setText(areOwn ? tr("Use the best bets") : tr("These are the best bets"));
    form_->scroll->setMinimumWidth(form_->table->sizeHint().width() +
                                   form_->scroll->verticalScrollBar()->sizeHint().width());
}

} // namespace reckoner::ui

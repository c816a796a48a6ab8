#include "ui/blackjack/controls/table_rail.h"

#include "models/blackjack/table/chips.h"
#include "models/blackjack/table_wording.h"
#include "models/common/strings.h"
#include "ui/blackjack/felt/felt_sprites.h"
#include "ui_blackjack_rail.h"

namespace reckoner::ui {

TableRail::TableRail(models::BlackjackModel& table, Croupier& croupier, QWidget* parent)
    : QWidget(parent), table_(table), croupier_(croupier), form_(std::make_unique<Ui::BlackjackRail>()) {
    using blackjack::Action;
    form_->setupUi(this);
    actions_ = {{Action::Hit, Qt::Key_H, form_->hit},
                {Action::Stand, Qt::Key_S, form_->stand},
                {Action::Double, Qt::Key_D, form_->doubleDown},
                {Action::Split, Qt::Key_P, form_->split},
                {Action::Surrender, Qt::Key_R, form_->surrender},
                {Action::Insure, Qt::Key_I, form_->insure},
                {Action::Decline, Qt::Key_N, form_->decline}};
    for (const ActionButton& entry : std::as_const(actions_)) {
        entry.button->setText(models::TableWording::action(entry.action));
        entry.button->setKeyName(QKeySequence(entry.key).toString());
        connect(entry.button, &QPushButton::clicked, this, [this, key = entry.key] { click(key); });
    }
    addChips();
    form_->clearBet->setKeyName(tr("Backspace"));
    form_->deal->setKeyName(tr("Space"));
    connect(form_->clearBet, &QPushButton::clicked, this, [this] { click(Qt::Key_Backspace); });
    connect(form_->deal, &QPushButton::clicked, this, [this] { click(Qt::Key_Space); });
    connect(&croupier, &Croupier::changed, this, &TableRail::refresh);
    refresh();
}

TableRail::~TableRail() = default;

void TableRail::addChips() {
    QWidget* previous = form_->decline;
    for (const blackjack::Cents chip : models::kChips) {
        auto* button = new RailButton(this);
        const QString amount = models::TableWording::money(chip);
        chips_.append(button);
        button->setObjectName(QString("chip%1").arg(chip / blackjack::kCentsPerDollar));
        button->setChip(chipArtwork(chip));
        button->setText(tr("Add %1 to the bet").arg(amount));
        button->setKeyName(QString::number(chips_.size()));
        button->setToolTip(tr("Add %1 (key %2). Right-click takes it back.").arg(amount).arg(chips_.size()));
        button->setContextMenuPolicy(Qt::CustomContextMenu);
        connect(button, &QPushButton::clicked, this, [this, button, chip] {
            if (!button->hasFocus()) {
                emit keyboardWanted();
            }
            addChip(chip);
        });
        connect(button, &QWidget::customContextMenuRequested, this, [this, chip] { addChip(-chip); });
        form_->row->insertWidget(form_->row->indexOf(form_->clearBet), button);
        setTabOrder(std::exchange(previous, button), button);
    }
}

void TableRail::fit(const FeltGeometry& geometry) {
    for (RailButton* button : findChildren<RailButton*>()) {
        button->setScale(std::sqrt(geometry.unit()));
    }
    setGeometry(geometry.rail().toRect());
}

bool TableRail::press(int key) {
    if (const auto entry = std::ranges::find(actions_, key, &ActionButton::key); entry != actions_.end()) {
        if (croupier_.isDealing() && !table_.inRound()) {
            croupier_.hurry();
        } else {
            report(table_.play(entry->action));
        }
    } else if (key >= Qt::Key_1 && key < Qt::Key_1 + std::ssize(models::kChips)) {
        addChip(models::kChips.at(key - Qt::Key_1));
    } else if (key == Qt::Key_Backspace || key == Qt::Key_Delete) {
        addChip(-table_.bet());
    } else if (key == Qt::Key_Space || key == Qt::Key_Return || key == Qt::Key_Enter) {
        proceed();
    } else {
        return false;
    }
    return true;
}

void TableRail::click(int key) {
    emit keyboardWanted();
    press(key);
}

void TableRail::proceed() {
    if (croupier_.isDealing()) {
        croupier_.hurry();
    } else if (table_.isBroke()) {
        table_.clearTable();
        report({});
    } else if (!table_.inRound()) {
        report(table_.deal());
    }
}

void TableRail::addChip(blackjack::Cents amount) {
    if (croupier_.isDealing() && !table_.inRound()) {
        croupier_.hurry();
    } else {
        report(table_.setBet(table_.bet() + amount));
    }
}

void TableRail::report(const Result<void>& result) {
    emit acted(result ? QString() : toQt(result.error()));
}

// Buttons keep their places through a round: those that the rules never allow are absent, the rest enabled or not.
bool TableRail::offers(blackjack::Action action) const {
    using blackjack::Action;
    const blackjack::Round& round = *table_.state().round;
    const bool isInsurance = action == Action::Insure || action == Action::Decline;
    if (isInsurance || round.phase() == blackjack::Phase::Insurance) {
        return isInsurance && round.phase() == blackjack::Phase::Insurance;
    }
    switch (action) {
    case Action::Double:
        return round.rules().isCasino();
    case Action::Split:
        return round.rules().mostHands(blackjack::kTen) > 1;
    case Action::Surrender:
        return round.rules().maySurrender();
    default:
        return true;
    }
}

void TableRail::refresh() {
    const bool playing = table_.inRound() || croupier_.isDealing();
    for (const ActionButton& entry : std::as_const(actions_)) {
        const QString refusal = table_.inRound() ? toQt(table_.state().round->refusal(entry.action)) : QString();
        entry.button->setVisible(playing && offers(entry.action));
        entry.button->setEnabled(table_.allows(entry.action));
        entry.button->setToolTip(refusal.left(1).toUpper() + refusal.mid(1));
    }
    const bool betting = !playing && !table_.isBroke() && table_.state().rules.isCasino();
    for (qsizetype index = 0; index < chips_.size(); ++index) {
        chips_[index]->setVisible(betting);
        chips_[index]->setEnabled(table_.checkBet(table_.bet() + models::kChips.at(index)).has_value());
    }
    form_->clearBet->setVisible(betting);
    form_->clearBet->setEnabled(table_.bet() > 0);
    form_->deal->setVisible(!playing && !table_.needsBuyIn());
    form_->deal->setEnabled(table_.isBroke() || table_.bet() > 0);
    form_->deal->setText(table_.isBroke() ? tr("Buy in again") : tr("Deal"));
}

} // namespace reckoner::ui

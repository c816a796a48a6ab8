#include "ui/blackjack/controls/table_rail.h"

#include "models/blackjack/table/chips.h"
#include "models/blackjack/table_wording.h"
#include "models/common/strings.h"
#include "ui/blackjack/felt/felt_sprites.h"
#include "ui_blackjack_rail.h"

#include <QMouseEvent>

namespace reckoner::ui {

TableRail::TableRail(TableSession& session, QWidget* parent)
    : QWidget(parent), table_(session.table), drills_(session.drills), croupier_(session.croupier),
      form_(std::make_unique<Ui::BlackjackRail>()) {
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
    QSizePolicy keepsItsPlace = form_->deal->sizePolicy();
    keepsItsPlace.setRetainSizeWhenHidden(true);
    form_->deal->setSizePolicy(keepsItsPlace);
    for (RailButton* button : findChildren<RailButton*>()) {
        button->installEventFilter(this);
    }
    connect(&croupier_, &Croupier::changed, this, &TableRail::refresh);
    refresh();
}

TableRail::~TableRail() = default;

void TableRail::addChips() {
    QWidget* previous = form_->decline;
    for (const blackjack::Cents chip : models::kChips) {
        auto* button = new RailButton(form_->choices);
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
        form_->choiceRow->insertWidget(form_->choiceRow->indexOf(form_->clearBet), button);
        setTabOrder(std::exchange(previous, button), button);
    }
}

void TableRail::fit(const FeltGeometry& geometry) {
    for (RailButton* button : findChildren<RailButton*>()) {
        button->setScale(std::sqrt(geometry.unit()));
    }
    setGeometry(geometry.rail().toRect());
    placeDeal();
}

// Deal has a place that no other button takes, so a second click on it stakes nothing.
void TableRail::placeDeal() {
    const bool isCasino = table_.state().tableRules().isCasino() || table_.state().rules.isCasino();
    int plays = 0;
    for (const ActionButton& entry : std::as_const(actions_)) {
        plays += entry.action <= (isCasino ? blackjack::Action::Surrender : blackjack::Action::Hit)
                     ? entry.button->sizeHint().width()
                     : 0;
    }
    const bool standsAlone = drills_.isOn() && !drills_.hand();
    form_->choices->setVisible(!standsAlone);
    form_->choices->setFixedWidth(plays);
    // With room to spare, the choices stay in the middle of the table.
    const int dealWidth = form_->deal->sizeHint().width();
    const int spare = width() - plays - dealWidth - 2 * kSpacing;
    form_->row->setContentsMargins(standsAlone ? 0 : std::clamp(spare, 0, dealWidth),
                                   form_->row->contentsMargins().top(), 0, 0);
}

// A click where the last one was is not meant for a button that has only just taken that place.
bool TableRail::eventFilter(QObject* watched, QEvent* event) {
    constexpr int kRestingPixels = 8;
    if (event->type() != QEvent::MouseButtonPress && event->type() != QEvent::MouseButtonDblClick) {
        return false;
    }
    const QPoint place = static_cast<QMouseEvent*>(event)->globalPosition().toPoint();
    if (watched != lastPressed_ && lastPressed_ != nullptr &&
        (place - lastPress_).manhattanLength() <= kRestingPixels &&
        qobject_cast<RailButton*>(watched)->hasJustAppeared()) {
        return true;
    }
    lastPressed_ = watched;
    lastPress_ = place;
    return false;
}

bool TableRail::press(int key) {
    if (const auto entry = std::ranges::find(actions_, key, &ActionButton::key); entry != actions_.end()) {
        act(entry->action);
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

void TableRail::act(blackjack::Action action) {
    if (drills_.isOn()) {
        report(drills_.play(action));
    } else if (croupier_.isDealing() && !table_.inRound()) {
        croupier_.hurry();
    } else {
        report(table_.play(action));
    }
}

void TableRail::click(int key) {
    emit keyboardWanted();
    press(key);
}

void TableRail::proceed() {
    if (drills_.isOn()) {
        drills_.proceed();
    } else if (croupier_.isDealing()) {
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
    } else if (!drills_.isOn()) {
        report(table_.setBet(table_.bet() + amount));
    }
}

void TableRail::report(const Result<void>& result) {
    emit acted(result ? QString() : toQt(result.error()));
}

// Buttons keep their places through a round: those that the rules never allow are absent, the rest enabled or not.
bool TableRail::offers(blackjack::Action action) const {
    using blackjack::Action;
    const auto& round = table_.state().round;
    const auto& drilled = drills_.hand();
    const blackjack::Rules& rules = drilled ? table_.state().rules : table_.state().tableRules();
    const bool asksInsurance = drilled ? !drilled->cell : round && round->phase() == blackjack::Phase::Insurance;
    const bool isInsurance = action == Action::Insure || action == Action::Decline;
    if (isInsurance || asksInsurance) {
        return isInsurance && asksInsurance;
    }
    switch (action) {
    case Action::Double:
        return rules.isCasino();
    case Action::Split:
        return rules.mostHands(blackjack::kTen) > 1;
    case Action::Surrender:
        return rules.maySurrender();
    default:
        return true;
    }
}

void TableRail::showActions() {
    // The classroom has no chips, so Hit and Stand wait in their places between rounds.
    const bool waits = !table_.state().rules.isCasino() && !table_.state().tableRules().isCasino() && !table_.isBroke();
    const bool areShown =
        drills_.isOn() ? drills_.hand().has_value() : table_.inRound() || croupier_.isDealing() || waits;
    for (const ActionButton& entry : std::as_const(actions_)) {
        const Result<void> allowed = drills_.isOn() ? Result<void>() : table_.check(entry.action);
        entry.button->setVisible(areShown && offers(entry.action));
        entry.button->setEnabled(drills_.hand() ? drills_.hand()->allowed[entry.action].has_value()
                                                : table_.allows(entry.action));
        entry.button->setToolTip(allowed ? QString() : toQt(allowed.error()));
    }
}

void TableRail::refresh() {
    const bool playing = table_.inRound() || croupier_.isDealing() || drills_.isOn();
    showActions();
    const bool betting = !playing && !table_.isBroke() && table_.state().rules.isCasino();
    for (qsizetype index = 0; index < chips_.size(); ++index) {
        chips_[index]->setVisible(betting);
        chips_[index]->setEnabled(table_.checkBet(table_.bet() + models::kChips.at(index)).has_value());
    }
    form_->clearBet->setVisible(betting);
    form_->clearBet->setEnabled(table_.bet() > 0);
    const QString deal = table_.isBroke() ? tr("Buy in") : tr("Deal");
    form_->deal->setVisible(drills_.isOn() ? !drills_.nextStep().isEmpty() : !playing && !table_.needsBuyIn());
    form_->deal->setEnabled(drills_.isOn() || table_.isBroke() || table_.bet() > 0);
    form_->deal->setText(drills_.isOn() ? drills_.nextStep() : deal);
    placeDeal();
}

} // namespace reckoner::ui

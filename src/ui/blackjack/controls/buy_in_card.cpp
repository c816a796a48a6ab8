#include "ui/blackjack/controls/buy_in_card.h"

#include "models/blackjack/table_wording.h"
#include "models/common/strings.h"
#include "ui_blackjack_buy_in.h"

#include <QKeyEvent>

namespace reckoner::ui {

BuyInCard::BuyInCard(models::BlackjackModel& table, QWidget* parent)
    : QFrame(parent), table_(table), form_(std::make_unique<Ui::BlackjackBuyIn>()) {
    form_->setupUi(this);
    setFocusProxy(form_->amount);
    // A click on the card is not one on the cloth behind it.
    setAttribute(Qt::WA_NoMousePropagation);
    connect(form_->sitDown, &QPushButton::clicked, this, &BuyInCard::submit);
    connect(form_->amount, &QLineEdit::textEdited, this, [this] { showProblem({}); });
    connect(&table, &models::BlackjackModel::changed, this, &BuyInCard::refresh);
    refresh();
}

BuyInCard::~BuyInCard() = default;

void BuyInCard::showEvent(QShowEvent* event) {
    form_->amount->selectAll();
    QFrame::showEvent(event);
}

// Enter is taken here rather than from the field, which would pass it on to deal.
void BuyInCard::keyPressEvent(QKeyEvent* event) {
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && !event->isAutoRepeat()) {
        submit();
    }
}

void BuyInCard::refresh() {
    const models::TableState& state = table_.state();
    const QString bet = models::TableWording::money(table_.smallestBet());
    const QString stakes = state.rules.isCasino() ? tr("Bets start at %1.") : tr("Each round stakes %1.");
    const QString left = tr("The %1 you have left is added.").arg(models::TableWording::money(state.bankroll));
    form_->terms->setText(stakes.arg(bet) + ' ' + (state.bankroll > 0 ? left : tr("It is play money.")));
}

void BuyInCard::submit() {
    const Result<void> seated = table_.buyIn(form_->amount->text());
    showProblem(seated ? QString() : toQt(seated.error()));
}

void BuyInCard::showProblem(const QString& problem) {
    form_->buyInProblem->say(problem);
    setTone(form_->amount, problem.isEmpty() ? Tone::Neutral : Tone::Bad);
}

} // namespace reckoner::ui

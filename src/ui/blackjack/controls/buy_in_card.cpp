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
    connect(form_->casinoGame, &QPushButton::toggled, this,
            [this](bool casino) { chooseGame(casino ? blackjack::Game::Casino : blackjack::Game::Classroom); });
    // Room for either description, so that the choices stay under the pointer.
    form_->gameRules->setMinimumHeight(2 * fontMetrics().lineSpacing() + kSpacing / 2);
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
    const QSignalBlocker notAChoice(form_->casinoGame);
    (state.rules.isCasino() ? form_->casinoGame : form_->classroomGame)->setChecked(true);
    const QString classroom = state.rules.twoValuedAces
                                  ? tr("Just hit or stand. An ace counts 1 or 11.")
                                  : tr("Just hit or stand. An ace always counts 11, so two aces bust.");
    form_->gameRules->setText(
        state.rules.isCasino()
            ? tr("Choose your bet, double and split. An ace counts 1 or 11, and a blackjack pays extra.")
            : classroom);
    const QString bet = models::TableWording::money(table_.smallestBet());
    const QString stakes = state.rules.isCasino() ? tr("Bets start at %1.") : tr("Each round stakes %1.");
    const QString left = tr("The %1 you have left is added.").arg(models::TableWording::money(state.bankroll));
    form_->terms->setText(stakes.arg(bet) + ' ' + (state.bankroll > 0 ? left : tr("It is play money.")));
}

void BuyInCard::chooseGame(blackjack::Game game) {
    blackjack::Rules rules = table_.state().rules;
    rules.game = game;
    table_.setRules(rules);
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

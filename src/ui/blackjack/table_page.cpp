#include "ui/blackjack/table_page.h"

#include "models/common/strings.h"
#include "ui/blackjack/controls/buy_in_card.h"
#include "ui/blackjack/controls/table_rail.h"
#include "ui/blackjack/panel/table_panel.h"
#include "ui_blackjack_table.h"

#include <QKeyEvent>

namespace reckoner::ui {

TablePage::TablePage(TableSession& session, QWidget* parent)
    : QWidget(parent), session_(session), form_(std::make_unique<Ui::BlackjackTable>()) {
    form_->setupUi(this);
    buyIn_ = new BuyInCard(session.table, form_->felt);
    auto* onFelt = new QVBoxLayout(form_->felt);
    onFelt->addStretch(7);
    onFelt->addWidget(buyIn_, 0, Qt::AlignHCenter);
    onFelt->addStretch(3);
    rail_ = new TableRail(session, form_->felt);
    panel_ = new TablePanel(session, this);

    const auto showScene = [this] { form_->felt->setScene(session_.croupier.scene()); };
    connect(&session.croupier, &Croupier::changed, this, showScene);
    connect(form_->felt, &FeltView::resized, rail_, &TableRail::fit);
    connect(form_->felt, &FeltView::clicked, this, &TablePage::takeClickOnCloth);
    connect(rail_, &TableRail::acted, panel_, &TablePanel::showRefusal);
    connect(rail_, &TableRail::keyboardWanted, this, qOverload<>(&QWidget::setFocus));
    connect(panel_, &TablePanel::focusReleased, this, qOverload<>(&QWidget::setFocus));
    connect(&session.table, &models::BlackjackModel::changed, this, &TablePage::followBuyIn);
    showScene();
    followBuyIn();
}

TablePage::~TablePage() = default;

void TablePage::cashOut() {
    const Result<void> left = session_.table.cashOut();
    panel_->showRefusal(left ? QString() : toQt(left.error()));
    setFocus();
}

bool TablePage::press(const QKeyEvent& event) {
    const bool isPlain = !(event.modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier));
    // A key held down would play round after round.
    if (!isPlain || event.isAutoRepeat() || session_.table.needsBuyIn()) {
        return false;
    }
    if (event.key() == Qt::Key_A && !session_.drills.isOn()) {
        panel_->showAdvice();
        return true;
    }
    // After a restart or a visit to another page the table has the keyboard, though a drill waits for a number.
    const bool beginsNumber = event.text().size() == 1 && QStringLiteral("0123456789+-.,").contains(event.text());
    if (beginsNumber && !session_.drills.question().isEmpty()) {
        panel_->typeAnswer(event.text());
        return true;
    }
    return rail_->press(event.key());
}

void TablePage::takeClickOnCloth() {
    constexpr int kSecondClickMs = 1000;
    const bool isSecond = sinceClick_.isValid() && !sinceClick_.hasExpired(kSecondClickMs);
    // A click to hurry the dealer, a second one after it, or a stray one among the chips should stake nothing.
    const bool deals = session_.table.state().round && !isSecond;
    sinceClick_.start();
    if (session_.drills.question().isEmpty()) {
        setFocus();
    }
    if (deals || session_.drills.isOn() || session_.croupier.isDealing()) {
        rail_->proceed();
    }
}

void TablePage::followBuyIn() {
    const bool asks = session_.table.needsBuyIn();
    const bool heldKeyboard = form_->felt->isAncestorOf(window()->focusWidget());
    QWidget* target = asks ? static_cast<QWidget*>(buyIn_) : form_->felt;
    if (focusProxy() == target) {
        return;
    }
    setFocusProxy(nullptr);
    buyIn_->show();
    if (heldKeyboard) {
        target->setFocus();
    }
    buyIn_->setVisible(asks);
    // A click on Sit down is now one on the cloth.
    if (isVisible()) {
        sinceClick_.start();
    }
    setFocusProxy(target);
}

} // namespace reckoner::ui

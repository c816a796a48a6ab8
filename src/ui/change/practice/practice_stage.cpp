#include "ui/change/practice/practice_stage.h"

#include "engines/change/till/wording.h"
#include "models/common/strings.h"
#include "ui/change/money/coin_view.h"
#include "ui/change/practice/money_tray.h"

#include <QKeyEvent>
#include <QVBoxLayout>

namespace reckoner::ui {

PracticeStage::PracticeStage(QWidget* parent)
    : QWidget(parent), counter_(new CoinView(this)), tray_(new MoneyTray(this)) {
    counter_->setObjectName("practiceCounter");
    tray_->setObjectName("tray");
    tray_->setTarget(counter_);
    // A click anywhere on the counter gives the keys back to the tray.
    setFocusPolicy(Qt::ClickFocus);
    setFocusProxy(tray_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(8);
    column->addWidget(counter_, 3);
    column->addWidget(tray_, 1);
}

void PracticeStage::setModel(models::ChangePractice& practice) {
    practice_ = &practice;
    connect(tray_, &MoneyTray::picked, practice_, &models::ChangePractice::lay);
    connect(tray_, &MoneyTray::picked, this, &PracticeStage::played);
    connect(counter_, &CoinView::pressed, this, [this](qsizetype handful, change::Money value) {
        // The learner's change is always the second handful.
        if (handful == 1) {
            practice_->takeBack(value);
        }
    });
    connect(practice_, &models::ChangePractice::changed, this, &PracticeStage::showSale);
    showSale();
}

void PracticeStage::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        if (!event->isAutoRepeat()) {
            practice_->proceed();
        }
    } else if (key == Qt::Key_Backspace || key == Qt::Key_Delete || key == Qt::Key_Down) {
        practice_->takeBack();
    } else {
        QWidget::keyPressEvent(event);
        return;
    }
    emit played();
}

void PracticeStage::showSale() {
    const change::CoinSet& set = practice_->set();
    const Result<change::PracticeSale>& sale = practice_->sale();
    tray_->offer(set, practice_->tray());
    if (!sale) {
        counter_->showMessage(toQt(sale.error()));
        return;
    }
    const auto money = [&](change::Money amount) { return toQt(change::formatMoney(set.currency(), amount)); };
    const change::Pieces given = change::tally(practice_->laid());
    if (practice_->mark() && practice_->mark() != change::Mark::Right) {
        const QString best = tr("Best: %1").arg(toQt(change::describeCount(set, sale->fewest)));
        counter_->showPieces(set,
                             {{best, sale->fewest}, {tr("You gave %1").arg(money(change::worthOf(given))), given}});
        return;
    }
    const QString progress =
        given.empty() ? tr("Your change") : tr("That makes %1").arg(money(sale->price + change::worthOf(given)));
    counter_->showPieces(set, {{tr("They pay %1").arg(money(sale->paid())), sale->payment},
                               {progress, given, tr("Click the money in the tray, or drag it here.")}});
}

} // namespace reckoner::ui

#include "ui/blackjack/panel/count_box.h"

#include "models/blackjack/table_wording.h"
#include "models/common/strings.h"
#include "ui_blackjack_count.h"

#include <QKeyEvent>

namespace reckoner::ui {

CountBox::CountBox(TableSession& session, QWidget* parent)
    : QWidget(parent), session_(session), form_(std::make_unique<Ui::BlackjackCount>()) {
    form_->setupUi(this);
    form_->quiz->hide();
    connect(form_->check, &QPushButton::clicked, this, &CountBox::submit);
    connect(&session.trainer, &models::BlackjackTrainer::changed, this, &CountBox::refresh);
    connect(&session.croupier, &Croupier::changed, this, &CountBox::refresh);
    refresh();
}

CountBox::~CountBox() = default;

void CountBox::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        submit();
    } else if (event->key() == Qt::Key_Escape) {
        session_.trainer.skipQuestion();
    } else {
        event->ignore();
    }
}

void CountBox::submit() {
    const QString text = form_->countAnswer->text();
    if (text.trimmed().isEmpty()) {
        session_.trainer.skipQuestion();
    } else if (const Result<void> taken = session_.trainer.answer(text); !taken) {
        form_->mark->say(toQt(taken.error()));
    }
}

void CountBox::refresh() {
    const models::BlackjackTrainer& trainer = session_.trainer;
    const bool isDealing = session_.croupier.isDealing();
    const bool showsCount =
        trainer.options().count == models::CountMode::Shown && session_.table.state().tableRules().isCasino();
    // The model's count includes cards that have yet to land.
    if (!showsCount || !isDealing) {
        form_->count->say(showsCount ? countText() : QString(), Tone::Neutral);
    }
    const auto& mark = trainer.mark();
    form_->mark->say(mark ? mark->text : QString(), mark && mark->right ? Tone::Good : Tone::Warning);

    const bool asks = !trainer.question().isEmpty() && !isDealing;
    const bool asked = !form_->quiz->isHidden();
    if (asked && !asks) {
        emit answered();
    }
    form_->quiz->setVisible(asks);
    setVisible(showsCount || asks || mark);
    if (asks && !asked) {
        form_->countQuestion->setText(trainer.question());
        form_->countAnswer->clear();
        form_->countAnswer->setFocus();
        emit questionAsked();
    }
}

QString CountBox::countText() const {
    const blackjack::HiLoCount count = session_.table.count();
    return tr("Running %1 · True %2 · %3 decks")
        .arg(models::TableWording::signedNumber(count.running, 0),
             models::TableWording::signedNumber(count.trueCount(), 1))
        .arg(count.decksLeft(), 0, 'f', 1);
}

} // namespace reckoner::ui

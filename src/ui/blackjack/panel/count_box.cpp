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

void CountBox::type(const QString& text) {
    form_->countAnswer->setFocus();
    form_->countAnswer->insert(text);
}

void CountBox::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        submit();
    } else if (event->key() == Qt::Key_Escape) {
        skip();
    } else {
        event->ignore();
    }
}

void CountBox::skip() {
    session_.drills.isOn() ? session_.drills.skipQuestion() : session_.trainer.skipQuestion();
}

void CountBox::submit() {
    const QString text = form_->countAnswer->text();
    form_->countAnswer->selectAll();
    if (text.trimmed().isEmpty()) {
        // One press of Space too many, at the end of a countdown, is no answer and no wish to skip.
        text.isEmpty() ? skip() : form_->countAnswer->clear();
        return;
    }
    const Result<void> taken = session_.drills.isOn() ? session_.drills.answer(text) : session_.trainer.answer(text);
    if (taken) {
        form_->countAnswer->clear();
    } else {
        form_->countProblem->say(toQt(taken.error()));
    }
}

void CountBox::showMark() {
    const bool inDrill = session_.drills.isOn();
    const auto& mark = inDrill ? session_.drills.mark() : session_.trainer.mark();
    if (mark) {
        form_->mark->say(mark->right ? PracticeVerdict::Mark::Right : PracticeVerdict::Mark::Wrong, mark->headline,
                         mark->reason);
    } else {
        form_->mark->dismiss();
    }
    const auto score =
        inDrill ? session_.drills.score() : session_.trainer.record().scores.value(models::PracticeRecord::kQuizId);
    form_->score->setText(score.text());
    form_->score->setVisible(score.asked > 0 && (inDrill || mark));
}

void CountBox::refresh() {
    const models::BlackjackTrainer& trainer = session_.trainer;
    const bool inDrill = session_.drills.isOn();
    const bool isDealing = session_.croupier.isDealing();
    const bool showsCount = !inDrill && trainer.options().count == models::CountMode::Shown &&
                            session_.table.state().tableRules().isCasino();
    // The model's count includes cards that have yet to land.
    if (!showsCount || !isDealing) {
        form_->count->say(showsCount ? countText() : QString(), Tone::Neutral);
    }
    form_->countProblem->dismiss();
    showMark();

    const QString question = inDrill ? session_.drills.question() : trainer.question();
    const bool asks = !question.isEmpty() && !isDealing;
    const bool asked = !form_->quiz->isHidden();
    if (asked && !asks) {
        emit answered();
    }
    form_->countQuestion->setText(question);
    form_->quiz->setVisible(asks);
    setVisible(showsCount || asks || !form_->mark->isHidden() || !form_->score->isHidden());
    if (asks && !asked) {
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

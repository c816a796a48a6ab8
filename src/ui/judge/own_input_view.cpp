#include "ui/judge/own_input_view.h"

#include "models/common/strings.h"
#include "models/judge/own_input_model.h"
#include "ui_own_input_view.h"

namespace reckoner::ui {

OwnInputView::OwnInputView(const models::JudgeModel& judged, models::OwnInputModel& model, QWidget* parent)
    : QWidget(parent), judged_(judged), model_(model), form_(std::make_unique<Ui::OwnInputView>()) {
    form_->setupUi(this);
    setFocusProxy(form_->ownInput);
    connect(form_->ownInput, &QPlainTextEdit::textChanged, this,
            [this] { model_.setInput(form_->ownInput->toPlainText()); });
    connect(&model_, &models::OwnInputModel::changed, this, &OwnInputView::showOutcome);
    showOutcome();
}

OwnInputView::~OwnInputView() = default;

/// An input to change is easier than one to invent, above all a board or a deck.
void OwnInputView::showEvent(QShowEvent* event) {
    const QString text = form_->ownInput->toPlainText();
    if (const QString start = model_.startingInput(); text != start && (text.isEmpty() || text == offered_)) {
        offered_ = start;
        form_->ownInput->setPlainText(start);
    }
    QWidget::showEvent(event);
}

void OwnInputView::showOutcome() {
    const auto& outcome = model_.outcome();
    const judge::Experiment run = outcome ? outcome->value_or(judge::Experiment{}) : judge::Experiment{};
    form_->ownOutput->setPlainText(toQt(judge::visibleText(run.output + run.errors)));
    form_->ownOutput->setPlaceholderText(model_.isBusy() ? tr("Running…") : QString());
    const judge::Failure failure = run.failure.value_or(judge::Failure{});
    form_->ownComparison->compare(failure.mismatch, judged_.settings().strict);

    QStringList lines{outcome && !*outcome ? toQt(outcome->error()) : toQt(run.summary), toQt(failure.mismatch.reason),
                      toQt(failure.hint)};
    const bool hasFault = !run.findings.empty() && run.findings.front().kind <= judge::FindingKind::Memory;
    if (hasFault) {
        lines << tr("%1: %2").arg(toQt(placeOf(run.findings.front())), toQt(run.findings.front().message));
    }
    lines.removeAll(QString());
    const auto verdict = run.verdict();
    const Tone tone = !verdict ? Tone::Neutral : (verdict != judge::Verdict::Accepted ? Tone::Bad : Tone::Good);
    form_->ownVerdict->say(lines.join('\n'), hasFault && tone != Tone::Bad ? Tone::Warning : tone);
}

} // namespace reckoner::ui

#include "ui/judge/report/failure_view.h"

#include "engines/common/text.h"
#include "judge/output/comparison.h"
#include "models/common/strings.h"
#include "ui_failure_view.h"

namespace reckoner::ui {

FailureView::FailureView(QWidget* parent) : QWidget(parent), form_(std::make_unique<Ui::FailureView>()) {
    form_->setupUi(this);
    // The picture and its story take what the outputs leave. Below this height the page scrolls instead.
    constexpr int kLeastLines = 10;
    for (QWidget* part : std::initializer_list<QWidget*>{form_->picture, form_->story}) {
        part->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
        part->setMinimumHeight(kLeastLines * fontMetrics().height());
    }
}

FailureView::~FailureView() = default;

void FailureView::stackVertically() {
    form_->caseRow->setDirection(QBoxLayout::TopToBottom);
    form_->story->setMinimumHeight(form_->picture->minimumHeight() * 2 / 3);
}

void FailureView::showFailure(const judge::Exercise& exercise, const judge::Failure& failure, bool strict,
                              const judge::Submission* source) {
    const auto put = [](QLabel* label, std::string_view text) {
        label->setText(toQt(trim(text)));
        label->setVisible(!label->text().isEmpty());
    };
    form_->picture->showCase(exercise, failure, source);
    form_->caseTitle->setText(exercise.picture() != judge::Picture::Dialogue ? tr("Smallest failing input")
                                                                             : tr("Where the game went wrong"));
    form_->theme->setText(tr("Found by trying %1.").arg(toQt(failure.theme)));
    form_->theme->setVisible(!failure.isShrunk);
    put(form_->input, form_->picture->showsInput() ? "" : judge::abridged(failure.input));
    put(form_->reason, replaceAll(trim(failure.mismatch.reason + "\n" + failure.explanation), "\n", "\n\n"));
    const std::string lastError = lastErrorLine(failure);
    form_->lastError->say(lastError.empty() ? QString() : tr("Standard error ends: %1").arg(toQt(lastError)),
                          Tone::Neutral);
    form_->hint->say(failure.hint.empty() ? QString() : tr("Hint: %1").arg(toQt(failure.hint)), Tone::Accent);
    form_->comparison->compare(failure.mismatch, strict);
    form_->comparisonRule->setVisible(!form_->comparison->isHidden());
}

} // namespace reckoner::ui

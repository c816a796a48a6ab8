#include "ui/common/practice_verdict.h"

#include "ui/common/painted_widget.h"
#include "ui/common/theme.h"

#include <QGridLayout>
#include <QLabel>

#include <array>

namespace reckoner::ui {

PracticeVerdict::PracticeVerdict(QWidget* parent)
    : QFrame(parent), sign_(new QLabel(this)), headline_(new QLabel(this)), reason_(new QLabel(this)) {
    setProperty("role", "verdict");
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    sign_->setProperty("role", "title");
    headline_->setProperty("role", "title");
    headline_->setObjectName("verdictHeadline");
    reason_->setObjectName("verdictReason");
    for (QLabel* label : {headline_, reason_}) {
        label->setTextFormat(Qt::PlainText);
        label->setWordWrap(true);
        label->setMinimumWidth(1);
    }
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(12, 10, 12, 10);
    grid->setHorizontalSpacing(8);
    grid->setVerticalSpacing(4);
    grid->addWidget(sign_, 0, 0, Qt::AlignTop);
    grid->addWidget(headline_, 0, 1);
    grid->addWidget(reason_, 1, 0, 1, 2);
    grid->setColumnStretch(1, 1);
    hide();
}

void PracticeVerdict::say(Mark mark, const QString& headline, const QString& reason) {
    constexpr std::array kTones{Tone::Good, Tone::Warning, Tone::Bad};
    const Tone tone = kTones.at(static_cast<std::size_t>(mark));
    if (isHidden() || headline != headline_->text() || reason != reason_->text()) {
        announce(this, headline + ' ' + reason);
    }
    sign_->setText(mark == Mark::Wrong ? "✗" : "✓");
    headline_->setText(headline);
    reason_->setText(reason);
    reason_->setVisible(!reason.isEmpty());
    for (QWidget* part : std::initializer_list<QWidget*>{this, sign_, headline_}) {
        setTone(part, tone);
    }
    show();
}

} // namespace reckoner::ui

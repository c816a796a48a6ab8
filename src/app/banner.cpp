#include "app/banner.h"

#include "ui/common/artwork.h"
#include "ui/common/notice.h"

#include <QHBoxLayout>
#include <QPushButton>
#include <QToolButton>

namespace reckoner::app {

Banner::Banner(QWidget* parent) : QWidget(parent), notice_(new ui::Notice(this)) {
    notice_->setObjectName("tabProblem");
    auto* close = new QToolButton(this);
    close->setAutoRaise(true);
    close->setIcon(ui::themedIcon(":/icons/close.svg"));
    close->setAccessibleName(tr("Dismiss"));
    connect(close, &QToolButton::clicked, this, &QWidget::hide);
    connect(close, &QToolButton::clicked, this, &Banner::dismissed);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(ui::kSpacing, ui::kSpacing / 2, ui::kSpacing, 0);
    row->addWidget(notice_, 1);
    row->addWidget(close);
    hide();
}

void Banner::say(const QString& text, ui::Tone tone) {
    show();
    notice_->dismiss();
    notice_->say(text, tone);
}

QPushButton& Banner::addButton(const QString& title) {
    auto* button = new QPushButton(title, this);
    static_cast<QHBoxLayout*>(layout())->insertWidget(1, button);
    return *button;
}

} // namespace reckoner::app

#include "ui/judge/judge_tab.h"

#include "ui/common/theme.h"
#include "ui/common/wheel_guard.h"

#include <QHBoxLayout>
#include <QMenu>

namespace reckoner::ui {

JudgeTab::JudgeTab(const TabContext& context, QWidget* parent, std::string sandboxProgram)
    : Tab(parent), model_(own<models::JudgeModel>(context.store, std::move(sandboxProgram))),
      actions_(model_, context, *this), stage_(model_, actions_, *this), panel_(model_, actions_, this) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(kSpacing, kSpacing, kSpacing, kSpacing);
    row->setSpacing(kSpacing);
    row->addWidget(&stage_);
    row->addWidget(&panel_);
    setFocusProxy(stage_.firstField());
    ignoreWheelUnlessFocused(*this);
}

void JudgeTab::fillMenus(QMenu& file, QMenu& edit, QMenu& own) {
    stage_.addPageActions(own);
    own.addSeparator();
    actions_.fillMenus(file, edit, own);
}

} // namespace reckoner::ui

#include "ui/judge/classroom/class_view.h"

#include "ui/common/encoding_menu.h"
#include "ui/common/theme.h"
#include "ui/common/wheel_guard.h"

#include <QHBoxLayout>
#include <QMenu>

namespace reckoner::ui {

ClassView::ClassView(models::ClassModel& model, PackageDialogs& packages, QWidget* parent)
    : QWidget(parent), actions_(model, packages, *this), stage_(model, actions_, this), panel_(model, actions_, this) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(kSpacing);
    row->addWidget(&stage_);
    row->addWidget(&panel_);
    setFocusProxy(stage_.firstField());
    ignoreWheelUnlessFocused(*this);
}

void ClassView::fillMenus(QMenu& file, QMenu& own) const {
    file.addActions({actions_.openZip, actions_.openFolder, actions_.openAssignment});
    file.addMenu(actions_.reopen);
    file.addSeparator();
    file.addActions(actions_.exports());
    stage_.addPageActions(own);
    own.addSeparator();
    own.addActions({actions_.previous, actions_.next, actions_.grade, actions_.cancel, actions_.leave});
}

} // namespace reckoner::ui

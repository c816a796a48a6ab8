#pragma once

#include "ui/judge/classroom/class_actions.h"
#include "ui/judge/classroom/class_panel.h"
#include "ui/judge/classroom/class_stage.h"

namespace reckoner::ui {

/// The teacher's side of the Judge, which takes the place of the student's stage and panel.
class ClassView : public QWidget {
    Q_OBJECT

public:
    ClassView(models::ClassModel& model, PackageDialogs& packages, QWidget* parent = nullptr);

    void fillMenus(QMenu& file, QMenu& own) const;
    QAction* leaveAction() const { return actions_.leave; }

private:
    ClassActions actions_;
    ClassStage stage_;
    ClassPanel panel_;
};

} // namespace reckoner::ui

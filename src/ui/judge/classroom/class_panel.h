#pragma once

#include "ui/common/side_panel.h"

#include <memory>

namespace Ui {
class ClassPanel;
}

namespace reckoner::models {
class ClassModel;
}

namespace reckoner::ui {

class ClassActions;

/// How the class did, or the chosen student's total, with the fields for the teacher's mark and comment.
class ClassPanel : public SidePanel {
    Q_OBJECT

public:
    ClassPanel(models::ClassModel& model, const ClassActions& actions, QWidget* parent = nullptr);
    ~ClassPanel() override;

private:
    void setUpMarking();
    void showSummary();
    void showStage();
    void showMark();

    models::ClassModel& model_;
    std::unique_ptr<Ui::ClassPanel> form_;
    /// The change that the model reports came from these fields, which must then be left as typed.
    bool isTyping_ = false;
};

} // namespace reckoner::ui

#pragma once

#include "models/judge/classroom/class_summary.h"

#include <QFrame>

#include <memory>

class QMenu;

namespace Ui {
class ClassStage;
}

namespace reckoner::ui {

class ClassActions;

/// The choice of assignment and download, above the pages: the class, one student's work, and similar code.
class ClassStage : public QFrame {
    Q_OBJECT

public:
    ClassStage(models::ClassModel& model, const ClassActions& actions, QWidget* parent = nullptr);
    ~ClassStage() override;

    QWidget* firstField() const;
    void addPageActions(QMenu& menu) const;

private:
    /// In the order of the stack. The outline stands in for a class that has no rows.
    enum Page { Class, Work, Similar, Outline };

    void setUpTopRow();
    void setUpPages();
    void showAssignment();
    void listFilters();
    void showFilters();
    void applyFilter(int index);
    void showChosen();
    void showPage();

    models::ClassModel& model_;
    const ClassActions& actions_;
    std::unique_ptr<Ui::ClassStage> form_;
    QList<models::ClassFilter> filters_;
};

} // namespace reckoner::ui

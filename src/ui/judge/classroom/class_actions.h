#pragma once

#include <QObject>

class QAction;

namespace reckoner::models {
class ClassModel;
}

namespace reckoner::ui {

class EncodingMenu;
class PackageDialogs;

/// The teacher's commands, with the questions that they ask. Each is enabled only while it can be carried out.
class ClassActions : public QObject {
    Q_OBJECT

public:
    /// The keys work while `view` is showing.
    ClassActions(models::ClassModel& model, PackageDialogs& packages, QWidget& view);

    QList<QAction*> exports() const {
        return {saveGradebook, fillGradebook, saveFeedback, exportGradescope, saveAssignment};
    }

    QAction* openZip;
    QAction* openFolder;
    QAction* openAssignment;
    EncodingMenu* reopen;
    QAction* saveGradebook;
    QAction* fillGradebook;
    QAction* saveFeedback;
    QAction* exportGradescope;
    QAction* saveAssignment;
    QAction* grade;
    QAction* cancel;
    // Carried out by the stage and the tab.
    QAction* previous;
    QAction* next;
    QAction* leave;

private:
    void refresh();
    void open(const QString& download);
    void fillIn(const QString& source, const QString& encoding = {});
    void askToSaveFeedback();

    models::ClassModel& model_;
    QWidget& view_;
    QString lastGradebook_; ///< Empty if the assignment was read after it.
};

} // namespace reckoner::ui

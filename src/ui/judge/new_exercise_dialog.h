#pragma once

#include <QDialog>

#include <memory>

namespace Ui {
class NewExerciseDialog;
}

namespace reckoner::models {
class ExerciseDraftModel;
}

namespace reckoner::ui {

/// Takes a model, a sample and a pattern, and shows generated inputs with their answers while they are typed. Closing
/// it keeps the draft.
class NewExerciseDialog : public QDialog {
    Q_OBJECT

public:
    NewExerciseDialog(models::ExerciseDraftModel& model, QWidget* parent);
    ~NewExerciseDialog() override;

signals:
    void saved(const QString& folder);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void takeFields();
    void chooseModel();
    void showPreview();
    void save();

    models::ExerciseDraftModel& model_;
    std::unique_ptr<Ui::NewExerciseDialog> form_;
    bool isFilling_ = false;
};

} // namespace reckoner::ui

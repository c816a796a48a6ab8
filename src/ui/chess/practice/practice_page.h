#pragma once

#include "models/chess/practice/practice_model.h"

#include <QWidget>

#include <memory>

namespace Ui {
class PracticePage;
}

namespace reckoner::ui {

/// The pupil's task, how the last move went, and the progress through the list.
class PracticePage : public QWidget {
    Q_OBJECT

public:
    PracticePage(models::PracticeModel& practice, QWidget* parent);
    ~PracticePage() override;

signals:
    /// A button has done its work, and the next thing to do is on the board.
    void focusReleased();

private:
    void showRun();
    void showProgress();
    void askToStartOver();

    models::PracticeModel& practice_;
    models::PuzzleRun& run_;
    std::unique_ptr<Ui::PracticePage> form_;
};

} // namespace reckoner::ui

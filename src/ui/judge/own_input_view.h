#pragma once

#include <QWidget>

#include <memory>

namespace Ui {
class OwnInputView;
}

namespace reckoner::models {
class JudgeModel;
class OwnInputModel;
} // namespace reckoner::models

namespace reckoner::ui {

/// An input that the student types, beside what the program makes of it.
class OwnInputView : public QWidget {
    Q_OBJECT

public:
    OwnInputView(const models::JudgeModel& judged, models::OwnInputModel& model, QWidget* parent = nullptr);
    ~OwnInputView() override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    void showOutcome();

    const models::JudgeModel& judged_;
    models::OwnInputModel& model_;
    QString offered_; ///< What the field was filled with, as opposed to typed.
    std::unique_ptr<Ui::OwnInputView> form_;
};

} // namespace reckoner::ui

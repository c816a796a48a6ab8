#pragma once

#include "judge/report.h"

#include <QWidget>

#include <memory>

namespace Ui {
class FailureView;
}

namespace reckoner::ui {

/// One failure: its picture, the reason for the right answer, a hint, and both outputs.
class FailureView : public QWidget {
    Q_OBJECT

public:
    explicit FailureView(QWidget* parent = nullptr);
    ~FailureView() override;

    /// For a narrow place: the story goes under the picture.
    void stackVertically();

    /// With the source, a crash is shown on its line.
    void showFailure(const judge::Exercise& exercise, const judge::Failure& failure, bool strict,
                     const judge::Submission* source = nullptr);

private:
    std::unique_ptr<Ui::FailureView> form_;
};

} // namespace reckoner::ui

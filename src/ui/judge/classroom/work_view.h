#pragma once

#include "judge/classroom/gradebook.h"

#include <QWidget>

#include <memory>

namespace Ui {
class WorkView;
}

namespace reckoner::ui {

/// A student's code beside its first failure.
class WorkView : public QWidget {
    Q_OBJECT

public:
    explicit WorkView(QWidget* parent = nullptr);
    ~WorkView() override;

    void showAttempt(const judge::Gradebook& book, judge::Cell cell);

private:
    std::unique_ptr<Ui::WorkView> form_;
};

} // namespace reckoner::ui

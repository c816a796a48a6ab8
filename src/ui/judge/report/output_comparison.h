#pragma once

#include "judge/exercises/exercise.h"
#include "judge/output/comparison.h"

#include <QWidget>

class QGridLayout;
class QLabel;

namespace reckoner::ui {

/// Expected and actual output side by side, around their first difference.
class OutputComparison : public QWidget {
    Q_OBJECT

public:
    explicit OutputComparison(QWidget* parent = nullptr);

    void compare(const judge::Mismatch& mismatch, bool strict);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QLabel* cell(int row, int column);
    std::vector<judge::ComparedLine> fitLines();
    void fill();

    QGridLayout* grid_;
    judge::Mismatch mismatch_;
    bool strict_ = false;
};

} // namespace reckoner::ui

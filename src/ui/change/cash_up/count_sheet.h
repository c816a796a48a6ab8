#pragma once

#include "models/change/change_model.h"

#include <QWidget>

#include <memory>

class QGridLayout;
class QLabel;
class QLineEdit;

namespace Ui {
class CountSheet;
}

namespace reckoner::ui {

/// A line for each note and coin, with its count and what that comes to; then the float. Enter goes down the lines.
class CountSheet : public QWidget {
    Q_OBJECT

public:
    explicit CountSheet(QWidget* parent = nullptr);
    ~CountSheet() override;

    /// Call once.
    void setModel(models::ChangeModel& model);

signals:
    void typed();

private:
    struct Line {
        change::Money value;
        QLineEdit* count;
        QLabel* worth;
    };

    void showState();
    void showAnswer();
    void buildLines(const change::CoinSet& set);
    Line addLine(QGridLayout& grid, const change::CoinSet& set, const change::Piece& piece, QPoint cell);
    void moveTo(QLineEdit& field);

    models::ChangeModel* model_ = nullptr;
    std::unique_ptr<Ui::CountSheet> form_;
    std::optional<change::CoinSet> shownSet_;
    std::vector<Line> lines_;
};

} // namespace reckoner::ui

#pragma once

#include "models/chess/board/chess_model.h"

#include <QWidget>

#include <memory>

namespace Ui {
class StepBar;
}

namespace reckoner::ui {

/// Steps through the game on the board. The Left and Right keys do the same in the widget given to takeKeysOf().
class StepBar : public QWidget {
    Q_OBJECT

public:
    StepBar(models::ChessModel& model, QWidget* parent);
    ~StepBar() override;

    void takeKeysOf(QWidget& widget);

private:
    void refresh();

    models::ChessModel& model_;
    std::unique_ptr<Ui::StepBar> form_;
};

} // namespace reckoner::ui

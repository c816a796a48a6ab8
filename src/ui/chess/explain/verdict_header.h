#pragma once

#include "models/chess/board/chess_model.h"

#include <QWidget>

#include <memory>

namespace Ui {
class VerdictHeader;
}

namespace reckoner::ui {

/// The verdict on the position in view, or what the board needs to have one.
class VerdictHeader : public QWidget {
    Q_OBJECT

public:
    VerdictHeader(const models::ChessModel& model, QWidget* parent);
    ~VerdictHeader() override;

private:
    void refresh();

    const models::ChessModel& model_;
    std::unique_ptr<Ui::VerdictHeader> form_;
};

} // namespace reckoner::ui

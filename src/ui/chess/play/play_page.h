#pragma once

#include "models/chess/board/chess_model.h"
#include "models/chess/play/move_table.h"

#include <QWidget>

#include <memory>

namespace Ui {
class PlayPage;
}

namespace reckoner::ui {

/// The moves of the game on the board, and a field to type the next one.
class PlayPage : public QWidget {
    Q_OBJECT

public:
    PlayPage(models::ChessModel& model, QWidget* parent);
    ~PlayPage() override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void playTypedMove();
    void showMistake(const QString& text);

    models::ChessModel& model_;
    models::MoveTable moves_;
    std::unique_ptr<Ui::PlayPage> form_;
    bool refreshing_ = false;
};

} // namespace reckoner::ui

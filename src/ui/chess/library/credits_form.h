#pragma once

#include "models/chess/board/chess_model.h"

#include <QWidget>

#include <memory>

namespace Ui {
class CreditsForm;
}

namespace reckoner::ui {

/// The title, author, source, date, award and notes of what is on the board, and the solution that came with it.
class CreditsForm : public QWidget {
    Q_OBJECT

public:
    explicit CreditsForm(models::ChessModel& model, QWidget* parent = nullptr);
    ~CreditsForm() override;

    void beginRenaming();

private:
    void take(std::string chess::Credits::* field, const QString& text);
    void refresh();

    models::ChessModel& model_;
    std::unique_ptr<Ui::CreditsForm> form_;
    bool isTyping_ = false;
};

} // namespace reckoner::ui

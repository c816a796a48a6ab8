#pragma once

#include "models/chess/board/chess_model.h"

#include <QWidget>

#include <memory>

class QCheckBox;

namespace Ui {
class EditPage;
}

namespace reckoner::ui {

class ReasonList;

/// The reasons for the verdict and, where the pieces allow them, castling rights and en passant.
class EditPage : public QWidget {
    Q_OBJECT

public:
    EditPage(models::ChessModel& model, QWidget* parent);
    ~EditPage() override;

    ReasonList& reasons();

signals:
    /// The control that had the keyboard has been hidden.
    void focusReleased();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void showCastling();
    void showEnPassant();
    std::array<QCheckBox*, 4> castlingBoxes() const;

    models::ChessModel& model_;
    std::unique_ptr<Ui::EditPage> form_;
};

} // namespace reckoner::ui

#pragma once

#include "models/chess/board/chess_model.h"

#include <QLineEdit>

namespace reckoner::ui {

/// The board's FEN. What is typed reaches the board as soon as it reads as a position, or as a lichess address.
class FenField : public QLineEdit {
    Q_OBJECT

public:
    explicit FenField(QWidget* parent = nullptr);

    void follow(models::ChessModel& model);

    /// What is wrong with the text, or what had to be dropped from it; empty if nothing.
    const QString& remark() const { return remark_; }
    bool isUnreadable() const { return unreadable_; }

signals:
    void remarkChanged();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void read();
    void showBoard();
    void setRemark(const QString& remark, bool unreadable);

    models::ChessModel* model_ = nullptr;
    QString remark_;
    bool unreadable_ = false;
    bool reading_ = false;
};

} // namespace reckoner::ui

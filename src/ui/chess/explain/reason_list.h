#pragma once

#include "models/chess/board/assessment.h"

#include <QListWidget>

namespace reckoner::ui {

/// What a sentence speaks of on the board.
struct Spotlight {
    chess::Bitboard squares = 0;
    std::vector<chess::Arrow> arrows = {};
};

/// The sentences that explain a position, under their headings. Pointing at one, with the pointer or the keyboard,
/// reports its squares; clicking a way out asks for it to be played.
class ReasonList : public QListWidget {
    Q_OBJECT

public:
    explicit ReasonList(QWidget* parent = nullptr);

    void setAssessment(const models::Assessment& assessment);

signals:
    /// Empty when nothing is pointed at.
    void pointed(const reckoner::ui::Spotlight& spotlight);
    void moveChosen(chess::Square from, chess::Square to);

protected:
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    struct Row {
        Spotlight spotlight = {};
        std::optional<chess::Move> move = {};
    };

    void addHeading(const QString& title);
    void addReason(const chess::Reason& reason, const chess::Position& position);
    void pointAt(int row);
    void play(int row);

    QList<Row> rows_;
    int pointedRow_ = -1;
};

} // namespace reckoner::ui

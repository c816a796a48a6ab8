#pragma once

#include "models/chess/board/game_edits.h"

#include <QWidget>

#include <memory>

class QMenu;

namespace Ui {
class PlayPage;
}

namespace reckoner::ui {

/// The moves of the game on the board, a field to type the next one, and the means to annotate them.
class PlayPage : public QWidget {
    Q_OBJECT

public:
    PlayPage(models::ChessModel& model, QWidget* parent);
    ~PlayPage() override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    void setUpMoves();
    void setUpMenu();
    void addGlyphs();
    void beginComment();
    void takeComment();
    void askForIntroduction();
    void refresh();
    void playTypedMove();
    void showMistake(const QString& text);

    models::ChessModel& model_;
    models::GameEdits edits_;
    std::unique_ptr<Ui::PlayPage> form_;
    QMenu* menu_;
    QList<QAction*> forAnyMove_;
    QList<QAction*> forVariations_;
    bool isStale_ = true;
    bool isTyping_ = false;
};

} // namespace reckoner::ui

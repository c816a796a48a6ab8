#pragma once

#include "models/chess/chess_models.h"

#include <QWidget>

namespace Ui {
class SolvePage;
}

namespace reckoner::ui {

class PhaseView;
class ReasonList;
class SolutionView;

/// The stipulation, and what the solver has proved about it.
class SolvePage : public QWidget {
    Q_OBJECT

public:
    SolvePage(models::ChessModels& models, QWidget* parent);
    ~SolvePage() override;

    /// Those of the mate that is on show.
    ReasonList& mateReasons();

signals:
    void exampleRequested();
    void copyRequested();
    void saveRequested();

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void connectTwins();
    void connectCures();
    void refresh();
    void showAnswer();
    void fitHeadline();
    void showPlay();
    void showTwins();
    void showCures();
    void showMateReasons();
    void offerKeys();
    QString reasonText() const;
    QString curesText() const;
    QString firstMoveText(chess::Move move) const;

    models::ChessModels& models_;
    models::ProblemModel& problem_;
    std::unique_ptr<Ui::SolvePage> form_;
    SolutionView* solution_;
    PhaseView* phases_;
    QFont headlineFont_;
};

} // namespace reckoner::ui

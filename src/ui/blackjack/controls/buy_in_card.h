#pragma once

#include "models/blackjack/blackjack_model.h"

#include <QFrame>

#include <memory>

namespace Ui {
class BlackjackBuyIn;
}

namespace reckoner::ui {

/// Asks, on the table itself, which game is played and how much money the player brings.
class BuyInCard : public QFrame {
    Q_OBJECT

public:
    BuyInCard(models::BlackjackModel& table, QWidget* parent);
    ~BuyInCard() override;

protected:
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void refresh();
    void chooseGame(blackjack::Game game);
    void submit();
    void showProblem(const QString& problem);

    models::BlackjackModel& table_;
    std::unique_ptr<Ui::BlackjackBuyIn> form_;
};

} // namespace reckoner::ui

#pragma once

#include "ui/blackjack/table_session.h"

#include <QWidget>

#include <memory>

namespace Ui {
class BlackjackTable;
}

namespace reckoner::ui {

class BuyInCard;
class TablePanel;
class TableRail;

/// The table with its panel. Keys that no field wants end up here, and play the game.
class TablePage : public QWidget {
    Q_OBJECT

public:
    TablePage(TableSession& session, QWidget* parent);
    ~TablePage() override;

    TablePanel& panel() { return *panel_; }
    void cashOut();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void followBuyIn();

    TableSession& session_;
    std::unique_ptr<Ui::BlackjackTable> form_;
    BuyInCard* buyIn_ = nullptr;
    TableRail* rail_ = nullptr;
    TablePanel* panel_ = nullptr;
};

} // namespace reckoner::ui

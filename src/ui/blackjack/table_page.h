#pragma once

#include "ui/blackjack/session/table_session.h"

#include <QElapsedTimer>
#include <QWidget>

#include <memory>

namespace Ui {
class BlackjackTable;
}

namespace reckoner::ui {

class BuyInCard;
class TablePanel;
class TableRail;

/// A page: the table, and beside it how the round stands.
class TablePage : public QWidget {
    Q_OBJECT

public:
    TablePage(TableSession& session, QWidget* parent);
    ~TablePage() override;

    TablePanel& panel() { return *panel_; }
    void cashOut();
    /// Plays a key that no field wanted. False if it means nothing at the table.
    bool press(const QKeyEvent& event);

private:
    void followBuyIn();
    void takeClickOnCloth();

    TableSession& session_;
    std::unique_ptr<Ui::BlackjackTable> form_;
    BuyInCard* buyIn_ = nullptr;
    TableRail* rail_ = nullptr;
    TablePanel* panel_ = nullptr;
    QElapsedTimer sinceClick_;
};

} // namespace reckoner::ui

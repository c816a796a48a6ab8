#pragma once

#include "ui/blackjack/session/table_session.h"

#include <QWidget>

#include <memory>

namespace Ui {
class BlackjackRail;
}

namespace reckoner::ui {

class RailButton;

/// The buttons at the player's edge of the table, and the keys that stand for them.
class TableRail : public QWidget {
    Q_OBJECT

public:
    TableRail(TableSession& session, QWidget* parent);
    ~TableRail() override;

    void fit(const FeltGeometry& geometry);
    /// False for a key that means nothing at the table.
    bool press(int key);
    /// Whatever comes next: the rest of the dealer's cards, a new deal or a new buy-in.
    void proceed();

signals:
    /// After each button or key, with the reason if the table refused it.
    void acted(const QString& refusal);
    /// A button is about to act, and may then hide, so the keyboard should go to the table.
    void keyboardWanted();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct ActionButton {
        blackjack::Action action;
        Qt::Key key;
        RailButton* button;
    };

    void addChips();
    void click(int key);
    void addChip(blackjack::Cents amount);
    void report(const Result<void>& result);
    bool offers(blackjack::Action action) const;
    void act(blackjack::Action action);
    void refresh();
    void showActions();
    void placeDeal();

    models::BlackjackModel& table_;
    models::DrillModel& drills_;
    Croupier& croupier_;
    std::unique_ptr<Ui::BlackjackRail> form_;
    QList<ActionButton> actions_;
    QList<RailButton*> chips_;
    const QObject* lastPressed_ = nullptr;
    QPoint lastPress_;
};

} // namespace reckoner::ui

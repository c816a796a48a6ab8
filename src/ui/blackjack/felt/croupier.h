#pragma once

#include "models/blackjack/blackjack_model.h"
#include "ui/blackjack/felt/felt_scene.h"

#include <QTimer>

namespace reckoner::ui {

/// The model plays a move through at once. This shows it a card at a time, and views follow it so as not to give the
/// result away.
class Croupier : public QObject {
    Q_OBJECT

public:
    explicit Croupier(const models::BlackjackModel& table);

    const FeltScene& scene() const { return scene_; }
    /// There are steps still to show.
    bool isDealing() const { return shown_ < stepCount(); }
    /// Shows them all now.
    void hurry();
    /// The bankroll before the round, until the last hand is settled.
    blackjack::Cents shownBankroll() const;

signals:
    void changed();

private:
    int stepCount() const;
    int pauseBeforeNextStep() const;
    void followTable();
    void show(int steps);
    QString shoeNote() const;

    const models::BlackjackModel& table_;
    FeltScene scene_;
    int serial_;
    int shown_ = 0;
    /// The steps there were when the table last changed.
    int known_ = 0;
    QTimer pace_;
};

} // namespace reckoner::ui

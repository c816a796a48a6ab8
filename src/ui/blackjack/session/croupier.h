#pragma once

#include "models/blackjack/drills/drill_model.h"
#include "ui/blackjack/felt/felt_scene.h"
#include "ui/blackjack/sound/table_sounds.h"

#include <QTimer>

namespace reckoner::ui {

/// The model plays a move through at once. This shows it a card at a time, and views follow it so as not to give the
/// result away.
class Croupier : public QObject {
    Q_OBJECT

public:
    Croupier(const models::BlackjackModel& table, const models::BlackjackTrainer& trainer,
             const models::DrillModel& drills);

    const FeltScene& scene() const { return scene_; }
    /// There are steps still to show.
    bool isDealing() const { return shown_ < stepCount() && !drills_.isOn(); }
    /// The latest card is still in the air.
    bool isLanding() const { return landing_.isActive(); }
    /// Shows them all now.
    void hurry();

signals:
    void changed();
    void landed();

private:
    int stepCount() const;
    int pauseBeforeNextStep() const;
    void followTable();
    void show(int steps);
    void setScene(FeltScene scene);
    FeltScene roundScene() const;
    FeltScene drillScene() const;
    FeltShoe shoe() const;

    const models::BlackjackModel& table_;
    const models::BlackjackTrainer& trainer_;
    const models::DrillModel& drills_;
    FeltScene scene_;
    int serial_;
    int shown_ = 0;
    /// The steps there were when the table last changed.
    int known_ = 0;
    QTimer pace_;
    QTimer landing_;
    TableSounds sounds_{this};
};

} // namespace reckoner::ui

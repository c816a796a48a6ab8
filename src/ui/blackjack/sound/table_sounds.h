#pragma once

#include "models/common/background_job.h"
#include "ui/blackjack/sound/speaker.h"

namespace reckoner::ui {

/// Plays the table's sounds. The speaker is opened with the first one, on another thread; without one there is silence.
class TableSounds : public QObject {
    Q_OBJECT

public:
    explicit TableSounds(QObject* parent);

    void play(Sound sound);

private:
    bool wasOpened_ = false;
    std::shared_ptr<Speaker> speaker_;
    QTimer silence_;
    models::BackgroundJob opening_{this};
};

} // namespace reckoner::ui

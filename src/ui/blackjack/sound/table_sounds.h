#pragma once

#include "models/common/background_job.h"
#include "ui/blackjack/sound/sound_samples.h"

namespace reckoner::ui {

/// Plays the table's sounds through OpenAL. That is loaded with the first one, on another thread; without it, or
/// without a device, there is silence.
class TableSounds : public QObject {
    Q_OBJECT

public:
    explicit TableSounds(QObject* parent);

    void play(Sound sound);

private:
    class Speaker;

    bool wasOpened_ = false;
    std::shared_ptr<Speaker> speaker_;
    QTimer silence_;
    models::BackgroundJob opening_{this};
};

} // namespace reckoner::ui

#include "ui/blackjack/sound/table_sounds.h"

#include <QGuiApplication>

#include <utility>

namespace reckoner::ui {

TableSounds::TableSounds(QObject* parent) : QObject(parent) {
    silence_.setSingleShot(true);
    silence_.setInterval(std::chrono::seconds(5));
    connect(&silence_, &QTimer::timeout, this, [this] { speaker_->rest(); });
}

void TableSounds::play(Sound sound) {
    if (speaker_) {
        speaker_->play(sound);
        silence_.start();
    } else if (QGuiApplication::platformName() != "offscreen" && !std::exchange(wasOpened_, true)) {
        opening_.start([](const JobControl& /*control*/) { return openSpeaker(); },
                       [this, sound](const std::shared_ptr<Speaker>& speaker) {
                           if (speaker) {
                               speaker_ = speaker;
                               play(sound);
                           }
                       });
    }
}

} // namespace reckoner::ui

#pragma once

#include "ui/blackjack/sound/sound_samples.h"

#include <memory>

namespace reckoner::ui {

class Speaker {
public:
    Speaker() = default;
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;
    virtual ~Speaker() = default;

    virtual void play(Sound sound) = 0;
    /// Stops the mixing of silence.
    virtual void rest() = 0;
};

/// Null if there is no device, or on Linux no OpenAL. It can be slow.
std::shared_ptr<Speaker> openSpeaker();

} // namespace reckoner::ui

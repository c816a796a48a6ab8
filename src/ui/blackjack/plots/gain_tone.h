#pragma once

#include "engines/blackjack/play/money.h"
#include "ui/common/theme.h"

namespace reckoner::ui {

constexpr Tone toneOfGain(blackjack::Cents gain) {
    if (gain == 0) {
        return Tone::Neutral;
    }
    return gain > 0 ? Tone::Good : Tone::Bad;
}

} // namespace reckoner::ui

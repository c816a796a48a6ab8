#pragma once

#include <cstdint>
#include <vector>

namespace reckoner::ui {

enum class Sound : std::uint8_t { Card, Chips, Win, Natural };

constexpr int kSoundCount = 4;
constexpr int kSampleRate = 44'100;

/// One channel, made from noise and sine waves.
std::vector<std::int16_t> samplesOf(Sound sound);

} // namespace reckoner::ui

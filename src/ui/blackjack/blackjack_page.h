#pragma once

#include <cstdint>

namespace reckoner::ui {

enum class BlackjackPage : std::uint8_t { Table, Chart, Statistics, Simulator };

} // namespace reckoner::ui

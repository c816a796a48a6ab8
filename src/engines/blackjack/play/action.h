#pragma once

#include "engines/common/error.h"

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace reckoner::blackjack {

enum class Action : std::uint8_t { Stand, Hit, Double, Split, Surrender, Decline, Insure };

inline constexpr std::array kActions{Action::Stand,     Action::Hit,     Action::Double, Action::Split,
                                     Action::Surrender, Action::Decline, Action::Insure};

/// "stand", "hit", "double", "split", "surrender", "decline", "insure".
std::string_view actionName(Action action);

/// "hit,stand", which parseActions reads back.
std::string formatActions(std::span<const Action> actions);
Result<std::vector<Action>> parseActions(std::string_view text);

} // namespace reckoner::blackjack

#pragma once

#include "engines/blackjack/play/round.h"

// The classroom exercise's words, byte for byte.
namespace reckoner::blackjack {

constexpr std::string_view kMoneyPrompt = "How much money are you bringing: ";
constexpr std::string_view kActionPrompt = "HIT or STAND: ";
constexpr std::string_view kOutOfMoneyLine = "Not enough money for a $5 bet.\n";

/// The lines for a classroom round's events from `firstEvent` on, and its ending if it is finished.
std::string narrate(const Round& round, std::size_t firstEvent);

/// HIT or STAND, in any case or as one letter.
Result<Action> parseAnswer(std::string_view text);

} // namespace reckoner::blackjack

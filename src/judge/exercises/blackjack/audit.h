#pragma once

#include "judge/exercises/exercise.h"

namespace reckoner::judge {

/// Checks what a blackjack program printed when it was given `input`: the money, then one answer a line.
///
/// The cards are worked out from the totals that the program shows, and the engine plays the same cards with the
/// same answers. The two dialogues must agree. Either answer is valid at any prompt, so the input can be written
/// beforehand, and a program need not flush its prompts.
std::optional<Mismatch> auditBlackjack(std::string_view input, std::string_view output, bool strict);

} // namespace reckoner::judge

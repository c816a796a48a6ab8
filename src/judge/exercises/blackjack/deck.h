#pragma once

#include "judge/run/submission.h"

// The deck that the homework sheet hands out, as randomcard.h and randomcard.c.
namespace reckoner::judge {

/// Whether the program calls the function of its own randomcard.h, or of ours, and does not define it itself.
bool drawsFromDeck(const Submission& submission);

/// The header, unless the program has one, and our deck in place of its randomcard.c.
Support deckFor(const Submission& submission);

} // namespace reckoner::judge

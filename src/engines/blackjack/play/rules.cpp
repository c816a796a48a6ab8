#include "engines/blackjack/play/rules.h"

#include <array>

namespace reckoner::blackjack {
namespace {

constexpr std::array kPresets{
    Preset{"classroom", "Classroom", Rules::classroom()},
    Preset{"casino", "Casino", Rules::casino()},
    Preset{"las-vegas", "Las Vegas shoe", {.game = Game::Casino, .hitSoft17 = true, .surrender = Surrender::Late}},
    Preset{"atlantic-city", "Atlantic City", {.game = Game::Casino, .decks = 8, .surrender = Surrender::Late}},
    Preset{"european",
           "European",
           {.game = Game::Casino, .doubling = Doubling::NineToEleven, .splitHands = 2, .peek = false}},
    Preset{"double-deck", "Double deck", {.game = Game::Casino, .decks = 2, .hitSoft17 = true, .penetration = 0.65}},
    Preset{"single-deck",
           "Single deck",
           {.game = Game::Casino, .decks = 1, .hitSoft17 = true, .doubleAfterSplit = false, .penetration = 0.5}},
    Preset{"six-to-five",
           "Six to five",
           {.game = Game::Casino, .hitSoft17 = true, .naturalPayout = NaturalPayout::SixToFive}},
};

/// Keeps only what decides how a round is played.
Rules playingRules(Rules rules) {
    if (!rules.isCasino()) {
        return {.twoValuedAces = rules.twoValuedAces, .uniformOdds = rules.uniformOdds};
    }
    rules.twoValuedAces = false;
    rules.uniformOdds = false;
    rules.penetration = 0;
    rules.originalBetsOnly = rules.originalBetsOnly && !rules.peek;
    return rules;
}

} // namespace

Composition Rules::fullShoe() const {
    Composition shoe = Composition::ofDecks(isCasino() ? decks : 1);
    shoe.endless = !isCasino();
    if (shoe.endless && uniformOdds) {
        shoe[kTen] = shoe[kAce];
    }
    return shoe;
}

std::span<const Preset> presets() {
    return kPresets;
}

const Preset* presetOf(const Rules& rules) {
    for (const Preset& preset : kPresets) {
        if (playingRules(preset.rules) == playingRules(rules)) {
            return &preset;
        }
    }
    return nullptr;
}

} // namespace reckoner::blackjack

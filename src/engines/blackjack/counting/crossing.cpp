#include "engines/blackjack/counting/crossing.h"

#include "engines/blackjack/counting/count_odds.h"

#include <fmt/format.h>

#include <cmath>

namespace reckoner::blackjack {
namespace {

std::optional<double> nearestCrossing(const std::function<double(double)>& gain) {
    constexpr int kStride = 2;
    for (int reach = 0; reach < kFurthestIndex; reach += kStride) {
        const auto above = crossingBetween(reach, reach + kStride, gain);
        const auto below = crossingBetween(-reach - kStride, -reach, gain);
        if (above || below) {
            return !below || (above && *above < -*below) ? above : below;
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<double> crossingBetween(double from, double to, const std::function<double(double)>& gain) {
    constexpr double kCloseEnough = 0.1;
    constexpr int kMostChords = 30;
    double gainFrom = gain(from);
    double gainTo = gain(to);
    if ((gainFrom > 0) == (gainTo > 0)) {
        return std::nullopt;
    }
    // Gains are nearly straight lines, so each step along the chord gains a digit or more.
    const auto chord = [&] { return from + (to - from) * gainFrom / (gainFrom - gainTo); };
    for (int step = 0; step < kMostChords; ++step) {
        const double guess = chord();
        const double there = gain(guess);
        const bool replacesFrom = (there > 0) == (gainFrom > 0);
        (replacesFrom ? from : to) = guess;
        (replacesFrom ? gainFrom : gainTo) = there;
        if (std::abs(chord() - guess) < kCloseEnough) {
            break;
        }
    }
    return chord();
}

Result<std::optional<double>> indexOf(const Situation& situation, Action play) {
    if (!situation.rules.isCasino()) {
        return fail("the classroom's endless shoe has no count; choose a casino's rules");
    }
    if (play == Action::Insure || play == Action::Decline) {
        if (situation.up != kAce) {
            return fail("insurance is offered only against an ace");
        }
        return nearestCrossing([&](double count) { return insuranceValue(atTrueCount(situation.unseen, count)); });
    }
    const HandAnalysis analysis(situation);
    const DealerOdds dealer(situation.rules, situation.up);
    if (!analysis.values(dealer, situation.unseen)[play]) {
        return fail(fmt::format("these rules do not let this hand {}", actionName(play)));
    }
    return nearestCrossing([&](double count) {
        const ActionValues values = analysis.values(dealer, atTrueCount(situation.unseen, count));
        ActionValues others = values;
        others[play].reset();
        return others[others.best()] ? *values[play] - others.bestValue() : 1;
    });
}

} // namespace reckoner::blackjack

#include "models/blackjack/drills/count_exercise.h"

#include <cmath>

namespace reckoner::models {
namespace {

constexpr int kFlashedCards = 16;
/// Those left over make the count something other than zero.
constexpr int kCountedDown = blackjack::kDeckSize - 4;
constexpr std::size_t kCardsInALine = 8;

} // namespace

CountExercise::CountExercise(Drill drill, int decks, Random& random) : drill_(drill), decks_(decks) {
    if (drill == Drill::Tray) {
        const int size = decks * blackjack::kDeckSize;
        discards_ = static_cast<int>(random.between(size / 10, size * 9 / 10));
        return;
    }
    blackjack::Shoe deck({.game = blackjack::Game::Casino, .decks = 1}, random.next());
    std::generate_n(std::back_inserter(cards_), drill == Drill::Flash ? kFlashedCards : kCountedDown,
                    [&deck] { return *deck.draw(); });
}

std::span<const blackjack::Card> CountExercise::shown() const {
    const std::size_t atOnce = drill_ == Drill::Countdown ? 2 : 1;
    const bool isShowing = step_ > 0 && step_ * atOnce <= cards_.size();
    return isShowing ? std::span(cards_).subspan((step_ - 1) * atOnce, atOnce) : std::span<const blackjack::Card>();
}

QString CountExercise::instruction() const {
    if (drill_ == Drill::Tray) {
        return tr("A full tray holds the whole %1-deck shoe.").arg(decks_);
    }
    return drill_ == Drill::Flash
               ? tr("Count %1 cards as they pass. They come faster as your streak grows.").arg(kFlashedCards)
               : tr("Turn over %1 cards of a deck in pairs, against the clock.").arg(kCountedDown);
}

QString CountExercise::question() const {
    return discards_ ? tr("How many decks are left in the shoe?") : tr("What is the running count?");
}

QuizMark CountExercise::mark(double given) const {
    if (discards_) {
        const double gone = static_cast<double>(*discards_) / blackjack::kDeckSize;
        const double leeway = decks_ > 2 ? 0.5 : decks_ / 8.0;
        const bool right = std::abs(given - (decks_ - gone)) <= leeway;
        return {right, (right ? tr("Right: %1 decks") : tr("%1 decks were left")).arg(decks_ - gone, 0, 'f', 1),
                tr("The tray held %1 of %2. Within %3 is right.").arg(gone, 0, 'f', 1).arg(decks_).arg(leeway)};
    }
    CountTrail trail;
    for (auto rest = std::span(cards_); !rest.empty(); rest = rest.subspan(kCardsInALine)) {
        trail.lines.emplace_back(rest.begin(), rest.begin() + kCardsInALine);
    }
    return trail.mark(given);
}

} // namespace reckoner::models

#include "judge/exercises/blackjack/card_tally.h"

#include "engines/common/text.h"

#include <fmt/format.h>

#include <numeric>

namespace reckoner::judge {
namespace {

using Counts = CardTally::Counts;

constexpr int kFewestRounds = 5000;
/// For at most 18 degrees of freedom. The margin leaves room for a program that deals from one real deck.
constexpr double kMostChiSquare = 160;
/// A value that should have come up this often is missing by design, not by chance.
constexpr double kSurelyMissing = 40;

int pointsOf(int value) {
    return blackjack::Total{}.plus(value, false).points;
}

double sumOf(const Counts& counts) {
    return std::accumulate(counts.begin(), counts.end(), 0.0);
}

/// The chance of each total of one or two cards.
Counts oddsOf(int cards, bool uniform) {
    const auto shoe = blackjack::Rules{.uniformOdds = uniform}.fullShoe();
    Counts odds{1};
    for (int card = 0; card < cards; ++card) {
        Counts next{};
        for (int value = blackjack::kAce; value <= blackjack::kTen; ++value) {
            for (int before = 0; before + pointsOf(value) < std::ssize(next); ++before) {
                next[before + pointsOf(value)] += odds[before] * shoe[value] / shoe.size();
            }
        }
        odds = next;
    }
    return odds;
}

struct Fit {
    double chiSquare = 0;
    int worst = 0;   ///< The points that are furthest from their odds.
    int missing = 0; ///< Points that never came up, or 0.
};

Fit fitOf(const Counts& counts, const Counts& odds) {
    Fit fit;
    double worstTerm = 0;
    for (int points = 0; points < std::ssize(counts); ++points) {
        const double expected = odds[points] * sumOf(counts);
        const double term = expected > 0 ? (counts[points] - expected) * (counts[points] - expected) / expected : 0;
        fit.chiSquare += term;
        fit.worst = term > worstTerm ? points : fit.worst;
        fit.missing = counts[points] == 0 && expected > kSurelyMissing ? points : fit.missing;
        worstTerm = std::max(worstTerm, term);
    }
    return fit;
}

std::string oddsComplaint(const Counts& counts, int cards, std::string_view what) {
    const Counts deck = oddsOf(cards, false);
    const Counts uniform = oddsOf(cards, true);
    const Fit fit = std::ranges::min({fitOf(counts, deck), fitOf(counts, uniform)}, {}, &Fit::chiSquare);
    const double total = sumOf(counts);
    const std::string sample = fmt::format("Of {} {}", grouped(static_cast<std::int64_t>(total)), what);
    if (fit.missing != 0) {
        return fmt::format("{}, none was worth {}.", sample, fit.missing);
    }
    if (fit.chiSquare > kMostChiSquare) {
        return fmt::format("{}, {:.1f}% were worth {}. A real deck gives {:.1f}%, and equal odds {:.1f}%.", sample,
                           100 * counts[fit.worst] / total, fit.worst, 100 * deck[fit.worst], 100 * uniform[fit.worst]);
    }
    return {};
}

} // namespace

void CardTally::Draws::add(int points, int previous) {
    ++counts[points];
    followers += previous != 0 ? 1 : 0;
    repeats += previous == points ? 1 : 0;
}

void CardTally::add(const blackjack::Round& round) {
    ++rounds_;
    const auto& dealer = round.dealerCards();
    const auto& player = round.activeHand().cards;
    const auto points = [](blackjack::Card card) { return pointsOf(card.value()); };
    upCards_.add(points(dealer[0]), 0);
    openings_.add(points(player[0]) + points(player[1]), 0);
    for (std::size_t index = 2; index < player.size(); ++index) {
        playerDraws_.add(points(player[index]), index > 2 ? points(player[index - 1]) : 0);
    }
    for (std::size_t index = 1; index < dealer.size(); ++index) {
        dealerDraws_.add(points(dealer[index]), points(dealer[index - 1]));
    }
}

std::string CardTally::complaint() const {
    if (rounds_ < kFewestRounds) {
        return {};
    }
    for (const auto& [draws, what] : {std::pair{&upCards_, "first cards of the dealer"},
                                      {&playerDraws_, "cards drawn by the player"},
                                      {&dealerDraws_, "cards drawn by the dealer"},
                                      {&openings_, "two-card hands of the player"}}) {
        if (auto text = oddsComplaint(draws->counts, draws == &openings_ ? 2 : 1, what); !text.empty()) {
            return text;
        }
        if (draws->followers > kFewestRounds / 20 && draws->repeats > draws->followers / 2) {
            return fmt::format("Of the {}, {}% repeated the card before.", what,
                               100 * draws->repeats / draws->followers);
        }
    }
    return {};
}

} // namespace reckoner::judge

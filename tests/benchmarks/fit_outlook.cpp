// Fits kOutlookWeights, by which the solver orders defences. It reads a FEN from the start of each line, plays a few
// moves from there as a search might, and counts the positions that each defence then costs.

#include "engines/chess/game/problem.h"
#include "engines/chess/notation/fen.h"
#include "engines/chess/solver/duel/defender_outlook.h"
#include "engines/chess/solver/duel/duel_search.h"
#include "engines/common/random.h"

#include <fmt/ranges.h>

#include <cmath>
#include <iostream>

namespace {

using namespace reckoner;
using namespace reckoner::chess;
using namespace reckoner::chess::solver;

constexpr int kMovesLeft = 3;
constexpr int kAttacksPerProblem = 3;
/// A little more work at each level is a lot more in all, so only defences near the cheapest count for much.
constexpr double kChoosiness = 6;

struct Defence {
    Position after;
    OutlookTraits traits;
    /// 1 for the one that holds with least work, and 0 if it does not hold.
    double merit;
};
using Choice = std::vector<Defence>;
using Weights = std::array<double, kOutlookTraits>;

double meritOf(const Position& position) {
    Team team({.memoryBytes = kMegabyte / 64}, {});
    const auto holds = [&](std::size_t /*index*/, Worker& worker) {
        return DuelSearch(worker, {}).wins(position, kMovesLeft) ? 0.0 : 1.0;
    };
    const double held = team.map(1, false, holds).front();
    return held / static_cast<double>(team.nodes() + 1);
}

/// Any attack, and the best defence to it, and so on.
void addChoices(Position position, Random& random, std::vector<Choice>& choices) {
    for (int count = 0; count < kAttacksPerProblem && hasLegalMove(position); ++count) {
        const MoveList attacks = legalMoves(position);
        position.play(attacks[static_cast<int>(random.below(attacks.size()))]);
        Choice choice;
        for (const Move move : legalMoves(position)) {
            const Position next = position.after(move);
            choice.push_back({next, outlookTraits(next), meritOf(next)});
        }
        const auto best = std::ranges::max_element(choice, {}, &Defence::merit);
        if (best == choice.end() || best->merit == 0) {
            return;
        }
        position = best->after;
        for (const double most = best->merit; Defence & defence : choice) {
            defence.merit = std::pow(defence.merit / most, kChoosiness);
        }
        choices.push_back(std::move(choice));
    }
}

/// Of the logarithm of the merit that is to be expected, if each defence is chosen by the exponential of its score.
Weights gradientOf(const Choice& choice, const Weights& weights) {
    std::vector<double> odds;
    double all = 0;
    double good = 0;
    for (const Defence& defence : choice) {
        odds.push_back(std::exp(std::inner_product(weights.begin(), weights.end(), defence.traits.begin(), 0.0)));
        all += odds.back();
        good += odds.back() * defence.merit;
    }
    Weights gradient{};
    for (std::size_t index = 0; index < choice.size(); ++index) {
        const double pull = odds[index] * (choice[index].merit / good - 1 / all);
        for (std::size_t trait = 0; trait < kOutlookTraits; ++trait) {
            gradient[trait] += pull * choice[index].traits[trait];
        }
    }
    return gradient;
}

/// By AdaGrad.
Weights fitted(std::vector<Choice>& choices, Random& random) {
    constexpr int kPasses = 20;
    constexpr double kRate = 0.1;
    Weights weights{};
    Weights squares{};
    for (int pass = 0; pass < kPasses; ++pass) {
        random.shuffle(choices);
        for (const Choice& choice : choices) {
            const Weights gradient = gradientOf(choice, weights);
            for (std::size_t trait = 0; trait < kOutlookTraits; ++trait) {
                squares[trait] += gradient[trait] * gradient[trait];
                weights[trait] += kRate * gradient[trait] / std::sqrt(squares[trait] + 1);
            }
        }
    }
    return weights;
}

} // namespace

int main() {
    constexpr double kLargestWeight = 400;
    Random random(1);
    std::vector<Choice> choices;
    for (std::string line; std::getline(std::cin, line);) {
        const auto problem = parseFen(line.substr(0, line.find('\t'))).and_then([](const Setup& setup) {
            return makeProblem(setup, {});
        });
        if (problem) {
            addChoices(problem->position, random, choices);
        }
    }
    if (choices.empty()) {
        fmt::print(stderr, "usage: bench_fit_outlook < FILE, where lines of FILE begin with a FEN\n");
        return 2;
    }
    Weights weights = fitted(choices, random);
    const double scale = kLargestWeight / std::ranges::max(weights);
    for (double& weight : weights) {
        weight *= scale;
    }
    fmt::print("{:.0f}\n", fmt::join(weights, ", "));
}

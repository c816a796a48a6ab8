#include "models/blackjack/drills/hand_question.h"

#include "engines/blackjack/counting/strategy.h"

namespace reckoner::models {
namespace {

/// From a shoe of the drill's own, so that the one at the table keeps its cards.
std::array<blackjack::Card, 3> drillCards(const blackjack::Rules& rules, const blackjack::ChartKey& cell,
                                          Random& random) {
    const auto hands = startingHands(rules, cell);
    auto hand = hands[random.below(hands.size())];
    random.shuffle(hand);
    blackjack::Shoe shoe(rules, random.next());
    shoe.stack(std::array{cell.up, hand[0], hand[1]});
    return {*shoe.draw(), *shoe.draw(), *shoe.draw()};
}

} // namespace

HandQuestion HandQuestion::byChart(const DrillHands& hands, const StrategyBook& book, Random& random) {
    const blackjack::ChartKey cell = hands.pick(random);
    const blackjack::ActionValues& values = book.chart().find(cell)->values;
    return {drillCards(book.chart().rules, cell, random), cell, values, values.best()};
}

HandQuestion HandQuestion::byIndex(const StrategyBook& book, Random& random) {
    constexpr std::size_t kWorthLearning = 20;
    constexpr blackjack::ChartKey kInsuredHand{blackjack::HandKind::Hard, 17, blackjack::kAce};
    const auto& plays = book.indices().plays;
    const blackjack::IndexPlay& index = plays[random.below(std::min(plays.size(), kWorthLearning))];
    const blackjack::ChartKey cell = index.cell.value_or(kInsuredHand);
    HandQuestion question{.cards = drillCards(book.chart().rules, cell, random),
                          .cell = index.cell,
                          .index = index,
                          .trueCount = index.index() + static_cast<int>(random.between(-2, 1))};
    if (index.cell) {
        question.allowed = book.chart().find(cell)->values;
        // Where a hand of two cards would be surrendered, its index for standing is asked as after a split.
        if (index.play != blackjack::Action::Surrender) {
            question.allowed[blackjack::Action::Surrender].reset();
        }
    } else {
        question.allowed[blackjack::Action::Insure] = question.allowed[blackjack::Action::Decline] = 0;
    }
    const blackjack::Situation situation{.rules = book.chart().rules,
                                         .hand = {question.cards[1].value(), question.cards[2].value()},
                                         .up = cell.up,
                                         .unseen = {},
                                         .insuranceOffered = !index.cell};
    question.answer = bookPlay(book.chart(), book.indices(), situation, question.allowed, question.trueCount);
    return question;
}

Decision HandQuestion::decision(blackjack::Action taken) const {
    return {.cell = cell, .taken = taken, .best = answer, .standard = index ? Standard::Indices : Standard::Chart};
}

} // namespace reckoner::models

#include "engines/blackjack/counting/hand_frequency.h"

#include "engines/blackjack/counting/indices.h"

namespace reckoner::blackjack {
namespace {

int hardPoints(Total total) {
    return total.points - (total.soft ? 10 : 0);
}

Total totalOfCell(const ChartKey& key) {
    return key.kind == HandKind::Pair ? totalOf(std::array{key.number, key.number}, true)
                                      : Total{key.number, key.kind == HandKind::Soft};
}

void addHands(Occurrence& sum, const Occurrence& more, double share = 1) {
    sum.chance += share * more.chance;
    for (std::size_t index = 0; index < sum.cards.size(); ++index) {
        sum.cards[index] += share * more.cards[index];
    }
}

/// The hands that come to this cell by hitting.
Occurrence drawnTo(const Chart& chart, const ChartKey& target) {
    std::vector<const ChartCell*> column;
    for (const ChartCell& cell : chart.cells) {
        if (cell.key.up == target.up) {
            column.push_back(&cell);
        }
    }
    // Each card raises the hard total, so in this order every way into a cell comes before the ways out of it.
    std::ranges::sort(column, {}, [](const ChartCell* cell) { return hardPoints(totalOfCell(cell->key)); });
    std::array<std::array<Occurrence, kBestTotal + kTen + 1>, 2> drawn{};
    const auto at = [&drawn](Total total) -> Occurrence& { return drawn[total.soft ? 1 : 0][total.points]; };
    const Composition deck = Composition::ofDecks(1);
    for (const ChartCell* cell : column) {
        const Total total = totalOfCell(cell->key);
        Occurrence hitting = cell->values.best() == Action::Hit ? dealtTo(chart.rules, cell->key) : Occurrence{};
        if (cell->key.kind != HandKind::Pair && cell->fallback() == Action::Hit) {
            addHands(hitting, at(total));
        }
        for (int value = kAce; value <= kTen; ++value) {
            Occurrence longer = hitting;
            longer.cards[value - 1] += longer.chance;
            addHands(at(total.plus(value, true)), longer, deck[value] / double{kDeckSize});
        }
    }
    return at(totalOfCell(target));
}

} // namespace

Occurrence dealtTo(const Rules& rules, const ChartKey& key) {
    Occurrence dealt;
    for (const auto [first, second] : startingHands(rules, key)) {
        Composition shoe = rules.fullShoe();
        double chance = first == second ? 1 : 2;
        for (const int value : {key.up, first, second}) {
            chance *= static_cast<double>(shoe[value]) / shoe.size();
            shoe.remove(value);
        }
        dealt.chance += chance;
        dealt.cards[first - 1] += chance;
        dealt.cards[second - 1] += chance;
    }
    return dealt;
}

Occurrence occurrenceOf(const Chart& chart, const ChartKey& key, Action play) {
    const bool mayBeNatural = key.up == kAce || key.up == kTen;
    const double natural = mayBeNatural ? Composition::ofDecks(1)[kAce + kTen - key.up] / double{kDeckSize} : 0;
    const double played = chart.rules.hasPeeked(true) ? 1 - natural : 1;
    Occurrence hands;
    if (isConsidered(play, chart.find(key)->values.best())) {
        addHands(hands, dealtTo(chart.rules, key), played);
    }
    if (play == Action::Stand) {
        addHands(hands, drawnTo(chart, key), played);
    }
    return hands;
}

} // namespace reckoner::blackjack

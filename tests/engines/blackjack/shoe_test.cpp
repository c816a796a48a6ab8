#include "engines/blackjack/play/hi_lo.h"
#include "engines/blackjack/simulation/value_shoe.h"
#include "tests/engines/blackjack/table.h"
#include "tests/support/test.h"

#include <rapidcheck.h>

#include <cmath>
#include <map>

namespace reckoner::blackjack {

class ShoeTest : public QObject {
    Q_OBJECT

    /// Whether every value turns up at every place of a fresh shoe as often as it should, to five standard deviations.
    template <typename Begin, typename Draw>
    static bool dealsEvenly(const Rules& rules, Begin begin, Draw draw) {
        constexpr int kShoes = 13'000;
        std::array<Composition, kDeckSize> seen{};
        for (int shoe = 0; shoe < kShoes; ++shoe) {
            begin();
            std::ranges::for_each(seen, [&](Composition& place) { place.add(draw()); });
        }
        const Composition odds = rules.fullShoe();
        return std::ranges::all_of(seen, [&](const Composition& place) {
            return std::ranges::equal(place.counts, odds.counts, [&](int count, int share) {
                const double expected = 1.0 * kShoes * share / odds.size();
                return std::abs(count - expected) < 5 * std::sqrt(expected);
            });
        });
    }

private slots:
    void noCardIsDealtTwiceFromAShoe() {
        QVERIFY(rc::check([](std::uint64_t seed) {
            Random random(seed);
            Rules rules = Rules::casino();
            rules.decks = 1 + static_cast<int>(random.below(2));
            rules.penetration = random.below(5) / 4.0;
            Shoe shoe(rules, seed);
            std::map<Card, int> dealt;
            for (int played = 0; played < 100; ++played) {
                if (shoe.shuffleDue()) {
                    dealt.clear();
                }
                shoe.beginRound();
                const std::uint64_t shuffles = shoe.shuffles();
                Round round = Round::deal(rules, 1, 100, shoe).value();
                while (!round.finished()) {
                    RC_ASSERT(round.play(randomAction(round, random), shoe).has_value());
                }
                if (shoe.shuffles() != shuffles) {
                    dealt.clear();
                }
                int running = 0;
                std::ranges::for_each(round.dealtCards(), [&](Card card) { ++dealt[card]; });
                for (const auto& [card, copies] : dealt) {
                    RC_ASSERT(copies <= rules.decks);
                    running += copies * hiLoTag(card.value());
                }
                RC_ASSERT(hiLoCount(round.unseen(shoe)).running == running);
            }
        }));
    }

    void runningOutShufflesOnlyTheDiscards() {
        Shoe shoe(rulesFrom("casino decks=1 penetration=1"), 3);
        std::vector<Card> discards(50);
        std::ranges::generate(discards, [&] { return shoe.draw().value(); });
        shoe.beginRound();
        QVERIFY(shoe.draw() && shoe.draw());
        std::vector<Card> redealt(50);
        std::ranges::generate(redealt, [&] { return shoe.draw().value(); });
        QVERIFY(redealt != discards);
        QVERIFY(std::ranges::is_permutation(redealt, discards));
        QVERIFY(shoe.shuffleDue());
    }

    void theShufflesAreUnbiased() {
        for (const char* text : {"casino decks=1 penetration=0", "classroom", "classroom odds=uniform"}) {
            const Rules rules = rulesFrom(text);
            Shoe shoe(rules, 1);
            QVERIFY2(dealsEvenly(rules, [&] { shoe.beginRound(); }, [&] { return shoe.draw()->value(); }), text);
            ValueShoe values(rules, Random(1));
            QVERIFY2(dealsEvenly(rules, [&] { values.beginRound(); }, [&] { return values.draw(); }), text);
        }
    }

    void theSimulatorsCountRoundsDown() {
        const Rules rules = rulesFrom("casino decks=2 penetration=1");
        ValueShoe shoe(rules, Random(5));
        shoe.beginRound();
        Composition unseen = rules.fullShoe();
        while (unseen.size() > 1) {
            unseen.remove(shoe.draw());
            QCOMPARE(shoe.trueCount(), static_cast<int>(std::floor(hiLoCount(unseen).trueCount() + 1e-9)));
        }
    }

    void aRestoredShoeDealsTheSameCards() {
        for (const Rules& rules : {Rules::classroom(), rulesFrom("single-deck")}) {
            Shoe shoe(rules, 9);
            QVERIFY(shoe.draw() && shoe.draw());
            Shoe restored = Shoe::restore(rules, shoe.save()).value();
            for (int card = 0; card < 300; ++card) {
                QVERIFY(restored.draw() == shoe.draw());
                shoe.beginRound();
                restored.beginRound();
            }
        }
    }

    void aDamagedShoeIsRefused() {
        const std::string saved = Shoe(Rules::casino(), 1).save();
        QVERIFY(!Shoe::restore(rulesFrom("single-deck"), saved));
        QVERIFY(!Shoe::restore(Rules::casino(), saved.substr(0, saved.size() - 3)));
        QVERIFY(!Shoe::restore(Rules::classroom(), "random 1 1 0 9 0 AS"));
        QVERIFY(!Shoe::restore(Rules::classroom(), ""));
    }

    void stackingKeepsTheDecksWhole() {
        const Rules rules = rulesFrom("casino decks=1");
        Shoe shoe(rules, 2);
        for (int drill = 0; drill < 3; ++drill) {
            QVERIFY(shoe.stack(std::array{8, 8, 8}));
            const Round round = Round::deal(rules, 1, 1, shoe).value();
            QCOMPARE(round.upCard().value(), 8);
            QCOMPARE(round.activeHand().total.points, 16);
            QVERIFY(Shoe::restore(rules, shoe.save()));
        }
        QVERIFY(!shoe.stack(std::array{1, 1, 1, 1, 1}));
    }
};

RECKONER_TEST(ShoeTest)

} // namespace reckoner::blackjack

#include "shoe_test.moc"

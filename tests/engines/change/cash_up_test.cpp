#include "engines/change/till/cash_up.h"

#include "tests/support/test.h"

#include <rapidcheck.h>
#include <set>

namespace reckoner::change {

class CashUpTest : public QObject {
    Q_OBJECT

    static std::set<Money> sumsOf(const Pieces& drawer) {
        std::set<Money> sums{0};
        for (const auto& [value, count] : drawer) {
            for (const Money sum : std::set(sums)) {
                for (std::int64_t taken = 1; taken <= count; ++taken) {
                    sums.insert(sum + taken * value);
                }
            }
        }
        return sums;
    }

private slots:
    void floatPlusBankingEqualsTheDrawer() {
        QVERIFY(rc::check([] {
            Pieces drawer;
            for (const Money value : CoinSet(*rc::gen::elementOf(currencies())).values()) {
                drawer[value] = *rc::gen::inRange(0, 2) * *rc::gen::inRange(0, 200);
            }
            const Money wanted = *rc::gen::inRange<Money>(0, worthOf(drawer) + 100) >> *rc::gen::inRange(0, 6);
            const FloatSplit split = leaveFloat(drawer, wanted);
            RC_ASSERT(without(without(drawer, split.kept), split.banked).empty());
            for (const Pieces& part : {split.kept, split.banked}) {
                RC_ASSERT(std::ranges::all_of(part, [](const auto& kind) { return kind.second > 0; }));
            }
            RC_ASSERT(worthOf(split.kept) >= std::min(wanted, worthOf(drawer)));
        }));
    }

    void theFloatIsTheLeastThatCanBeMadeFromWhatWasAsked() {
        QVERIFY(rc::check([] {
            Pieces drawer;
            for (int kind = 0; kind < 4; ++kind) {
                drawer[*rc::gen::inRange(1, 60)] = *rc::gen::inRange(0, 8);
            }
            const Money wanted = *rc::gen::inRange<Money>(0, worthOf(drawer) + 1);
            RC_ASSERT(worthOf(leaveFloat(drawer, wanted).kept) == *sumsOf(drawer).lower_bound(wanted));
        }));
    }

    void aFloatIsAMixOfSmallMoney() {
        const Pieces drawer{{10'000, 1}, {5'000, 2}, {2'000, 12}, {1'000, 9}, {500, 14},
                            {100, 43},   {25, 62},   {10, 55},    {5, 31},    {1, 87}};
        const FloatSplit split = leaveFloat(drawer, 10'000);
        QCOMPARE(worthOf(split.kept), 10'000);
        QCOMPARE(valuesOf(split.kept), (Values{1'000, 500, 100, 25, 10, 5, 1}));
    }

    void coinsEnoughForTheWholeFloatDoNotCrowdOutSmallNotes() {
        const FloatSplit split = leaveFloat({{2'000, 5}, {1'000, 5}, {500, 5}, {100, 20}, {25, 800}}, 10'000);
        QCOMPARE(valuesOf(split.kept), (Values{1'000, 500, 100, 25}));
    }

    void saysWhenTheFloatCannotBeMade() {
        const CoinSet set(currencies().front());
        QCOMPARE(floatSection(set, leaveFloat({{2'000, 3}}, 3'000)).remark,
                 "These pieces cannot make $30.00 exactly, so the float is $10.00 more.");
        QCOMPARE(floatSection(set, leaveFloat({}, 3'000)).remark,
                 "The whole drawer stays, and is $30.00 less than a float of $30.00.");
    }

    void reportsTheDay() {
        CashUp day{.counted = {{1'000, 1}, {500, 0}, {25, 4}}, .expected = 1'150};
        day.takings.record({348, 500, 5, {}});
        day.takings.record({200, {}, 1, {}});
        day.split = leaveFloat(day.counted, 100);
        QCOMPARE(
            describeCashUp(CoinSet(currencies().front()), day),
            "Counted\n1 × $10  $10.00\n4 × 25¢   $1.00\nNotes    $10.00\nCoins     $1.00\nTotal    $11.00\n\n"
            "Records\nAt opening  $10.00\n1 sale      +$3.50\nPaid out    −$2.00\nExpected    $11.50\n$0.50 short.\n\n"
            "Float\n4 × 25¢  $1.00\nTotal    $1.00\n\n"
            "To bank\n1 × $10  $10.00\nTotal    $10.00");
    }
};

RECKONER_TEST(CashUpTest)

} // namespace reckoner::change

#include "cash_up_test.moc"

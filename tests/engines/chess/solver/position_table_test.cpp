#include "engines/chess/solver/search/position_table.h"
#include "tests/engines/chess/samples.h"
#include "tests/support/test.h"

#include <unordered_map>

namespace reckoner::chess::solver {

class PositionTableTest : public QObject {
    Q_OBJECT

    static PositionKey keyOf(std::string_view fen) { return PositionKey::of(samples::positionOf(fen)); }
    static PositionKey numbered(std::uint64_t number) { return {{number, 1, 2, 3}}; }

private slots:
    void keysTellEveryPieceAndRightApart() {
        std::vector<PositionKey> keys;
        for (const char* rights : {"- -", "K -", "Q -", "k -", "q -", "KQkq -", "- d6"}) {
            keys.push_back(keyOf(std::string("r3k2r/8/8/3pP3/8/8/8/R3K2R w ") + rights));
        }
        for (const char letter : std::string_view("1PNBRQpnbrq")) {
            keys.push_back(keyOf(std::string("k7/8/8/8/8/8/8/K6") + letter));
        }
        for (const PositionKey& key : keys) {
            QCOMPARE(std::ranges::count(keys, key), 1);
        }
    }

    void twoPositionsWithOneHashAreNotConfused() {
        // The table uses the top 40 bits of a hash, so a pair turns up among a few million keys.
        std::unordered_map<std::uint64_t, std::uint64_t> seen;
        std::uint64_t number = 0;
        Random random(1);
        while (seen.try_emplace(numbered(number).hash() >> 24U, number).second) {
            number = random.next();
        }
        const PositionKey first = numbered(seen[numbered(number).hash() >> 24U]);
        const PositionKey second = numbered(number);
        PositionTable table(1U << 20U, false);
        table.store(first, {3, 4});
        QCOMPARE(int(table.find(second).depth), 0);
        table.store(second, {5, 6});
        QCOMPARE(int(table.find(first).value), 4);
        QCOMPARE(int(table.find(second).value), 6);
    }

    void growsWithoutLosingOrMixingUpFindings() {
        constexpr std::uint32_t kCount = 50'000;
        PositionTable table(32U << 20U, false);
        for (std::uint32_t number = 1; number <= kCount; ++number) {
            table.store(numbered(number), {1, number});
            if (table.isCrowdedBy(2 * number)) {
                table.grow([] { return false; });
            }
        }
        std::uint32_t found = 0;
        for (std::uint32_t number = 1; number <= kCount; ++number) {
            const std::uint32_t value = table.find(numbered(number)).value;
            QVERIFY(value == number || value == 0);
            found += value == number ? 1 : 0;
        }
        QVERIFY(found > kCount * 99 / 100);
    }

    void whenFullItKeepsTheDeepest() {
        PositionTable table(0, false);
        table.store(numbered(0), {9, 1});
        for (std::uint32_t number = 1; number < 10'000; ++number) {
            table.store(numbered(number), {2, 1});
        }
        QVERIFY(!table.isCrowdedBy(10'000));
        QCOMPARE(int(table.find(numbered(0)).depth), 9);
    }
};

RECKONER_TEST(PositionTableTest)

} // namespace reckoner::chess::solver

#include "position_table_test.moc"

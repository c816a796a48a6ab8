#include "engines/chess/solver/search/team.h"
#include "tests/support/test.h"

namespace reckoner::chess::solver {

class TeamTest : public QObject {
    Q_OBJECT

private slots:
    // Each worker waits for the other at the end, so one that is shut out when the table grows stops the search.
    void bothWorkersGoOnAfterTheTableGrows() {
        SolveOptions options;
        options.threads = 2;
        options.timeLimit = std::chrono::seconds(60);
        Team team(options, {});
        std::atomic<int> arrivals = 0;
        const auto meet = [&arrivals](Worker& worker, int total) {
            for (++arrivals; arrivals < total;) {
                worker.tick();
            }
        };
        const auto workers = team.map(2, true, [&](std::size_t index, Worker& worker) {
            meet(worker, 2);
            for (Bitboard number = 0; number < 100'000; ++number) {
                worker.store({{number, index, 0, 0}}, {.depth = 1, .value = 1});
                worker.tick();
            }
            meet(worker, 4);
            return worker.index();
        });
        QCOMPARE(workers.size(), 2U);
        QVERIFY(arrivals >= 4);
    }
};

RECKONER_TEST(TeamTest)

} // namespace reckoner::chess::solver

#include "team_test.moc"

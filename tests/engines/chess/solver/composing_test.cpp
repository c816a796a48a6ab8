#include "engines/chess/solver/cures.h"
#include "engines/chess/solver/report/phase_table.h"
#include "engines/chess/solver/soundness_map.h"
#include "tests/engines/chess/solver/brute_force.h"
#include "tests/engines/chess/solver/random_problems.h"
#include "tests/support/test.h"

namespace reckoner::chess {

class ComposingTest : public QObject {
    Q_OBJECT

    static Square at(const char* name) { return parseSquare(name).value(); }

private slots:
    void theMapAgreesWithBruteForceOnEverySquare() {
        const MapQuestion question{parseFen("kbK5/pp6/1P6/8/8/8/8/8 w").value(), {Color::White, PieceType::Rook}, {}};
        int calls = 0;
        const SoundnessMap map = mapSoundness(question, {.threads = 2}, {}, [&](const SoundnessMap&) { ++calls; });
        SoundnessMap expected;
        for (const Square square : SquaresOf(kAllSquares)) {
            Setup setup = question.setup;
            setup.board.put(square, question.piece);
            if (const Result<Problem> problem = makeProblem(setup, {})) {
                const std::uint64_t keys = brute::solve(*problem).count;
                const bool isSound = keys == 1 && !brute::attackerWins(problem->position, {}, 1);
                (keys == 0 ? expected.unsolvable : (isSound ? expected.sound : expected.cooked)) |= bit(square);
            }
        }
        QVERIFY(map == expected && contains(map.sound, at("a1")) && map.unsolvable != 0);
        QCOMPARE(calls, countSquares(map.sound | map.cooked | map.unsolvable));
    }

    void everyCureLeavesOnlyTheIntendedKey() {
        const Solution cooked = solve(samples::problemOf("k7/8/1K6/8/8/7p/8/5RR1 w", "#1"));
        const Cures cures = findCures(cooked, Move(at("g1"), at("g8")), {.threads = 2});
        QCOMPARE(cures.changes.front().text, "Remove the white rook on f1");
        QCOMPARE(cures.idle, bit(at("f1")) | bit(at("h3")));
        QVERIFY(std::ranges::count(cures.changes, "Add a black pawn on f2", &Cure::text) == 1);
        for (const Cure& cure : cures.changes) {
            const brute::Answer answer = brute::solve(makeProblem(cure.setup, {.moves = 1}).value());
            QVERIFY2(answer.keys == std::vector<std::string>{"g1g8"}, cure.text.c_str());
            QCOMPARE(cure.setup.board.pieces(PieceType::Pawn) & kBackRanks, 0U);
        }
    }

    void aSoundProblemHasOnlyIdlePieces() {
        const Solution sound = solve(samples::problemOf("k7/8/1K6/8/8/7p/8/6R1 w", "#1"));
        const Cures cures = findCures(sound, sound.keys.front());
        QVERIFY(cures.changes.empty());
        QCOMPARE(cures.idle, bit(at("h3")));
    }

    void theTableSetsThePhasesSideBySide() {
        const Solution solution = solve(samples::problemOf("kbK5/pp6/1P6/8/8/8/8/R7 w", "#2"));
        QCOMPARE(toText(phaseTableOf(solution)), R"(                             1.Ra6!    Set    1.Ra5?
Threat                       zugzwang         zugzwang
1...bxa6                     b7#
1...Bc7/Bd6/Be5/Bf4/Bg3/Bh2  Rxa7#     Rxa7#  Rxa7#
But                                           a6!
)");
    }

    void changedMatesAreMarked() {
        Random random(9);
        int changes = 0;
        for (int i = 0; i < 1500; ++i) {
            const Solution solution = solve(samples::randomProblem(random, {}, 8));
            for (const PhaseTable::Row& row :
                 hasPhaseTable(solution) ? phaseTableOf(solution).rows : PhaseTable().rows) {
                for (const PhaseTable::Cell& cell : std::span(row.cells).subspan(1)) {
                    QVERIFY(!cell.isChanged || cell.text != row.cells.front().text);
                    changes += cell.isChanged ? 1 : 0;
                }
            }
        }
        QVERIFY(changes > 0);
    }

    void aKeysMateIsStarredOnlyIfTheSetPlayHasAnother() {
        const Solution solution = solve(samples::problemOf("2brrb2/p7/N6N/Q3pp2/1pPk1p2/3P4/1P3K2/2BRRB2 w", "#2"));
        const PhaseTable table = phaseTableOf(solution);
        QCOMPARE(table.phases[1], "Set");
        int inTries = 0;
        for (const PhaseTable::Row& row : table.rows) {
            QCOMPARE(row.cells[0].isChanged, row.cells[1].isChanged);
            inTries += row.cells[2].isChanged ? 1 : 0;
        }
        QVERIFY(inTries > 0);
    }
};

RECKONER_TEST(ComposingTest)

} // namespace reckoner::chess

#include "composing_test.moc"

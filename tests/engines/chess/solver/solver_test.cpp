#include "engines/chess/files/reader.h"
#include "engines/chess/solver/report/solution_pgn.h"
#include "engines/chess/solver/report/solution_text.h"
#include "engines/chess/solver/solver.h"
#include "tests/engines/chess/solver/brute_force.h"
#include "tests/engines/chess/solver/random_problems.h"
#include "tests/support/test.h"

namespace reckoner::chess {

class SolverTest : public QObject {
    Q_OBJECT

    /// Paul Morphy's mate in two.
    static constexpr const char* kMorphy = "kbK5/pp6/1P6/8/8/8/8/R7 w";
    static constexpr const char* kSelfmate = "8/8/8/7R/7p/8/6RP/3B1k1K w";
    static constexpr const char* kHelpmate = "k7/8/2K5/8/8/8/8/7R b";

    static Solution solved(std::string_view fen, const char* stipulation, const SolveOptions& options = {}) {
        return solve(samples::problemOf(fen, stipulation), options);
    }

    static std::string tried(const char* fen, const char* stipulation, const char* san) {
        const Problem problem = samples::problemOf(fen, stipulation);
        return describe(tryMove(problem, parseSan(problem.position, san).value()));
    }

    /// Whether the play after an attacker's move is true, and leaves out only defences that parry no threat.
    static bool isRight(const SolutionNode& node, Goal goal, int movesLeft) {
        const Position position = node.after();
        int listed = 0;
        for (const SolutionNode& child : node.children) {
            if (child.role == MoveRole::Threat) {
                if (child.before != position.after(Move{}) || !wins(child, goal, movesLeft)) {
                    return false;
                }
                continue;
            }
            ++listed;
            const bool loses = brute::attackerWins(child.after(), goal, movesLeft);
            const auto isGood = [&](const SolutionNode& next) {
                return next.dual == (child.children.size() > 1) && wins(next, goal, movesLeft);
            };
            if (loses != (child.role == MoveRole::Defence) || !std::ranges::all_of(child.children, isGood) ||
                child.children.empty() != (!loses || isCheckmate(child.after()))) {
                return false;
            }
        }
        const bool threatens = listed < std::ssize(node.children);
        return node.cutShort || threatens || listed == countLegalMoves(position);
    }

    static bool wins(const SolutionNode& node, Goal goal, int moves) {
        return brute::defenderLoses(node.after(), goal, moves - 1) && isRight(node, goal, moves - 1);
    }

    static std::uint64_t leaves(const SolutionNodes& nodes) {
        std::uint64_t count = 0;
        for (const SolutionNode& node : nodes) {
            count += node.children.empty() ? std::uint64_t{isCheckmate(node.after())} : leaves(node.children);
        }
        return count;
    }

private slots:
    void namesEachOutcome() {
        QCOMPARE(headline(solved(kMorphy, "#2")), "Sound mate in 2");
        QCOMPARE(headline(solved(kMorphy, "#1")), "No solution");
        QCOMPARE(headline(solved(kMorphy, "#3")), "Short: mate in 2");
        QCOMPARE(headline(solved(kMorphy, "shortest")), "Mate in 2");
        QCOMPARE(headline(solved("k7/8/1K6/8/8/8/8/6RR w", "#1")), "Cooked: 2 keys");
        QCOMPARE(headline(solved(kSelfmate, "s#2")), "Sound selfmate in 2");
        QCOMPARE(headline(solved("k7/8/8/8/8/8/8/K7 w", "shortest")), "No forced mate");
        QCOMPARE(reason(solved("k7/2Q5/8/8/8/8/8/K7 b", "#2")), "Black has no legal move.");
    }

    void weighsTheCountAgainstWhatIsIntended() {
        Problem problem = samples::problemOf("k7/8/1K6/8/8/8/8/6RR w", "#1");
        problem.intendedSolutions = 2;
        QCOMPARE(headline(solve(problem)), "Sound mate in 1, 2 keys");
        problem.intendedSolutions = 3;
        QCOMPARE(headline(solve(problem)), "Only 2 keys of 3 intended");
    }

    void refusesACheckOnTheSideNotToMove() {
        const Result<Problem> problem = makeProblem(parseFen("k7/8/8/8/8/8/8/R3K3 w").value(), {});
        QVERIFY(problem.error().message.starts_with("Black is in check but White is to move"));
    }

    void writesTheWholeAnalysis() {
        QCOMPARE(toText(solved(kMorphy, "#2")), R"(Sound mate in 2. The key 1.Ra6! puts Black in zugzwang.

Solution
   1.Ra6! zugzwang
      1...bxa6 2.b7#
      1...Bc7/Bd6/Be5/Bf4/Bg3/Bh2 2.Rxa7#

Tries
   1.Ra5? zugzwang
      1...Bc7/Bd6/Be5/Bf4/Bg3/Bh2 2.Rxa7#
      but 1...a6!

Set play
   1...Bc7/Bd6/Be5/Bf4/Bg3/Bh2 2.Rxa7#
)");
    }

    void everyListedVariationAndTryIsTrue() {
        Random random(5);
        std::size_t tries = 0;
        Problem selfmate = samples::problemOf(kSelfmate, "s#2");
        for (int i = 0; i < 450; ++i) {
            const Problem problem = i % 3 == 0 ? samples::mutated(random, selfmate, 9)
                                               : samples::randomProblem(random, {Goal::Mate, 1 + i % 3}, 6);
            const Goal goal = problem.stipulation.goal;
            const int moves = problem.stipulation.moves;
            const Solution solution = solve(problem, {.mostListedMoves = 60});
            const std::string fen = toFen(problem.position.setup());
            QCOMPARE(solution.play.size(), solution.keys.size());
            QVERIFY2(std::ranges::all_of(solution.play, [&](auto& key) { return wins(key, goal, moves); }),
                     fen.c_str());
            for (const Move move : legalMoves(problem.position)) {
                const Position next = problem.position.after(move);
                const auto holds = [&](Move reply) { return !brute::attackerWins(next.after(reply), goal, moves - 1); };
                const auto node = std::ranges::find(solution.tries, move, &SolutionNode::move);
                const bool isTry = countLegalMoves(next) > 1 && std::ranges::count_if(legalMoves(next), holds) == 1;
                QVERIFY2(isTry == (node != solution.tries.end()), fen.c_str());
                QVERIFY2(!isTry || (isRight(*node, goal, moves - 1) && holds(node->children.back().move)), fen.c_str());
            }
            tries += solution.tries.size();
            selfmate = goal == Goal::Selfmate && solution.count > 0 ? problem : selfmate;
        }
        QVERIFY(tries > 30);
    }

    void listsEveryLineOfAHelpmate() {
        const Solution solution = solved("k7/8/8/3K4/8/8/8/7R b", "h#3");
        QCOMPARE(solution.shortest, 2);
        const Position& position = solution.problem.position;
        QCOMPARE(leaves(solution.play), brute::helpLines(position, 4) + brute::helpLines(position, 6));
        QCOMPARE(leaves(solution.setPlay), brute::helpLines(position.after(Move{}), 5));
        QVERIFY(solution.listedInFull);
    }

    void stopsListingWhenTheRoomRunsOut() {
        for (const char* stipulation : {"h#3", "#5"}) {
            const char* fen = stipulation[0] == 'h' ? kHelpmate : "k7/8/2K5/8/8/8/8/7R w";
            const Solution solution = solved(fen, stipulation, {.mostListedMoves = 10});
            QVERIFY(!solution.listedInFull);
            QCOMPARE(solution.count, solved(fen, stipulation).count);
            QVERIFY(toText(solution).ends_with("There is more play than is listed.\n"));
        }
    }

    void judgesATriedMove() {
        QCOMPARE(tried(kMorphy, "#2", "Ra6"), "1.Ra6! solves it.");
        QCOMPARE(tried(kMorphy, "#2", "Ra5"), "1.Ra5? is refuted by 1...a6!");
        QCOMPARE(tried(kMorphy, "shortest", "Ra5"), "1.Ra5? is refuted by 1...a6!");
        QCOMPARE(tried("k7/8/8/8/8/8/8/KQ6 w", "#2", "Qb6"), "1.Qb6? is stalemate.");
        QCOMPARE(tried("k7/8/1K6/8/8/8/8/7R w", "s#2", "Rh8"), "1.Rh8#? mates the wrong king.");
        QCOMPARE(tried(kHelpmate, "h#2", "Kb8"), "1.Kb8 begins a solution.");
        QCOMPARE(tried(kHelpmate, "h#1", "Kb8"), "1.Kb8? leads to no helpmate in 1.");
    }

    void thePgnReadsBackWithTheSolutionAsItsMainLine() {
        ProblemDetails credits;
        credits.authors = "Morphy, \"Paul\"";
        const std::string pgn = toPgn(solved(kMorphy, "#2"), credits);
        const Entry entry = readEntries(pgn).value().front();
        QVERIFY(!entry.error && entry.warnings.empty());
        QCOMPARE(entry.tag("White"), "Morphy, \"Paul\"");
        QCOMPARE(toSanLine(Position::from(entry.start).value(), entry.moves), "1. Ra6 bxa6 2. b7#");
        QVERIFY(pgn.find("(1. Ra5 $2") != std::string::npos);
    }

    void runningOutOfTimeIsUnknown() {
        for (const char* stipulation : {"#30", "s#30", "h#30", "h#6", "shortest"}) {
            const Solution solution =
                solved(samples::kKiwipete, stipulation, {.threads = 2, .timeLimit = std::chrono::milliseconds(30)});
            QCOMPARE(solution.soundness, Soundness::Unknown);
            QVERIFY(solution.keys.empty());
        }
    }

    void aStopMidwayIsUnknownButKeepsWhatIsProved() {
        std::stop_source source;
        const auto stop = [&](double /*share*/) { source.request_stop(); };
        const Solution solution = solve(samples::problemOf(samples::kKiwipete, "#5"), {}, {source.get_token(), stop});
        QCOMPARE(reason(solution), "The search was stopped before it finished. There is no mate in 4.");
    }
};

RECKONER_TEST(SolverTest)

} // namespace reckoner::chess

#include "solver_test.moc"

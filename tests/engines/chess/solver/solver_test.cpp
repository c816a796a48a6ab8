#include "engines/chess/formats/reader.h"
#include "engines/chess/formats/writers.h"
#include "engines/chess/solver/collection_check.h"
#include "engines/chess/solver/lines/line_search.h"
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
    static bool isRight(const SolutionNode& node, Stipulation goal, int movesLeft) {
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

    static bool wins(const SolutionNode& node, Stipulation goal, int moves) {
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
                                               : samples::randomProblem(random, {.moves = 1 + i % 3}, 6);
            const Stipulation goal = problem.stipulation;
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
            selfmate = goal.play == Play::Self && solution.count > 0 ? problem : selfmate;
        }
        QVERIFY(tries > 30);
    }

    void listsEveryLineOfAHelpmate() {
        const Solution solution = solved("k7/8/8/3K4/8/8/8/7R b", "h#3");
        QCOMPARE(solution.shortest, 2);
        const Position& position = solution.problem.position;
        QCOMPARE(leaves(solution.play), brute::helpLines(position, {}, 4) + brute::helpLines(position, {}, 6));
        QCOMPARE(leaves(solution.setPlay), brute::helpLines(position.after(Move{}), {}, 5));
        QVERIFY(solution.listedInFull);
    }

    void theKeysAndThePlayAreToldBeforeTheTries() {
        using Sizes = std::array<std::size_t, 3>;
        std::vector<Sizes> told;
        const auto note = [&](const Solution& part) {
            told.push_back({part.keys.size(), part.play.size(), part.tries.size()});
        };
        note(solve(samples::problemOf("kbK5/pp6/1P6/8/8/8/8/R7 w", "#2"), {}, {}, note));
        QVERIFY(told == (std::vector<Sizes>{{1, 0, 0}, {1, 1, 0}, {1, 1, 1}}));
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
        Entry credits;
        credits.setTag("Composer", "Morphy, \"Paul\"");
        const std::string pgn = toPgn(solved(kMorphy, "#2"), credits);
        const Entry entry = readEntries(pgn).value().front();
        QVERIFY(!entry.error && entry.warnings.empty());
        QCOMPARE(entry.tag("Composer"), "Morphy, \"Paul\"");
        QVERIFY(pgn.find("[White \"Morphy, ") != std::string::npos);
        QCOMPARE(toSanLine(Position::from(entry.start).value(), entry.game.mainLine()), "1. Ra6 bxa6 2. b7#");
        QVERIFY(pgn.find("(1. Ra5 $2") != std::string::npos);
    }

    void aProblemFromTheInitialArrayReadsBackAtItsStart() {
        const Problem problem = makeProblem(startSetup(), {Play::Help}).value();
        const Entry saved = readEntries(toPgn(solve(problem))).value().front();
        QCOMPARE(saved.game.mainLine().size(), 4U);
        QVERIFY(problemOf(saved) == problem);
        QVERIFY(problemOf(readEntries(toPgn(saved)).value().front()) == problem);
    }

    void aSavedSolutionKeepsTheNameOfItsProblem() {
        for (const char* text : {"8/8/8/8/8/8/8/8 w - - id \"Morphy\";", "[White \"Morphy\"]\n1. e4 1-0"}) {
            const std::string pgn = toPgn(solved(kMorphy, "#2"), readEntries(text).value().front());
            QCOMPARE(readEntries(pgn).value().front().title(), "Morphy");
            QVERIFY(pgn.ends_with("*\n\n"));
        }
    }

    void tooLittleMaterialNeedsNoSearch() {
        for (const auto& [fen, stipulation] : {std::pair{"k7/8/1K6/8/8/8/8/7N w", "shortest"},
                                               {"k7/8/1K6/8/8/8/8/6B1 w", "#99"},
                                               {"k7/8/1K6/8/8/8/8/6B1 b", "h#99"},
                                               {"k7/8/1K6/8/8/8/q7/8 b", "s#99"}}) {
            const Solution solution = solved(fen, stipulation);
            QCOMPARE(reason(solution), "White has too little material to mate.");
            QCOMPARE(solution.nodes, 0U);
            QCOMPARE(solution.tooFewMoves, kMostProblemMoves);
        }
        QCOMPARE(tried("k7/8/1K6/8/8/8/8/7N w", "shortest", "Nf2"), "1.Nf2? is refuted by 1...Kb8!");
        QCOMPARE(tried("k7/8/1K6/8/8/8/8/6B1 b", "h#99", "Kb8"), "1.Kb8? leads to no helpmate in 99.");
        // One black pawn to block a flight, and the knight is enough.
        QCOMPARE(solved("8/8/8/8/3N4/8/p7/k1K5 w", "#1").shortest, 1);
    }

    void progressRisesFromTheFirstLengthOn() {
        const char* rooks = "k7/7r/8/3K4/8/8/8/6R1 w";
        for (const auto& [fen, stipulation] :
             {std::pair{rooks, "#3"}, {rooks, "s#3"}, {rooks, "h#3"}, {"k7/8/8/3K4/8/8/8/7R w", "shortest"}}) {
            const Problem problem = samples::problemOf(fen, stipulation);
            std::vector<double> shares;
            solve(problem, {.detail = Detail::Keys}, {.onProgress = [&](double share) { shares.push_back(share); }});
            QVERIFY2(std::ssize(shares) > 2 * countLegalMoves(problem.position), stipulation);
            QVERIFY2(shares.front() > 0 && std::ranges::is_sorted(shares) && shares.back() < 1.001, stipulation);
        }
    }

    // The failure is thrown from the progress report, which is called where the search allocates.
    void goesOnWithLessWhenTheSystemRefuses() {
        const Problem problem = samples::problemOf(kMorphy, "#2");
        int refusals = 2;
        const JobControl control{.onProgress = [&](double /*share*/) {
            if (--refusals == 1) {
                throw std::system_error(std::make_error_code(std::errc::resource_unavailable_try_again));
            }
            if (refusals >= 0) {
                throw std::bad_alloc();
            }
        }};
        QCOMPARE(toText(solve(problem, {.threads = 2}, control)), toText(solve(problem)));
        QVERIFY(refusals < 0);

        refusals = 100;
        QCOMPARE(toText(solve(problem, {}, control)), "Unknown. There is not enough free memory for the search.\n");
        QCOMPARE(describe(tryMove(samples::problemOf(kMorphy, "shortest"), {0, 40}, {}, control)),
                 "There is not enough free memory to judge the move.");
    }

    void listsAboutFiveThousandMoves() {
        const std::function<std::size_t(const SolutionNodes&)> countOf = [&](const SolutionNodes& nodes) {
            std::size_t count = nodes.size();
            for (const SolutionNode& node : nodes) {
                count += countOf(node.children);
            }
            return count;
        };
        const Solution solution = solved(kHelpmate, "h#4");
        QVERIFY(!solution.listedInFull);
        QVERIFY(countOf(solution.play) >= 5000 && countOf(solution.play) < 5100);
    }

    void theCountOfLinesSticksAtItsLimit() {
        QCOMPARE(solver::addLines(Solution::kMostCounted - 1, 1), Solution::kMostCounted);
        QCOMPARE(solver::addLines(Solution::kMostCounted, Solution::kMostCounted), Solution::kMostCounted);
        const Solution solution{.problem = samples::problemOf(kHelpmate, "h#20"),
                                .soundness = Soundness::Cooked,
                                .count = Solution::kMostCounted};
        QVERIFY(headline(solution).starts_with("Cooked: at least 9,223,"));
    }

    void runningOutOfTimeIsUnknown() {
        for (const char* stipulation : {"#30", "s#30", "h#30", "h#6", "shortest", "=30", "s=30", "h=9", "hs#7",
                                        "ser-=30", "ser-s#20", "ser-h#20"}) {
            const Solution solution =
                solved(samples::kKiwipete, stipulation, {.threads = 2, .timeLimit = std::chrono::milliseconds(30)});
            QCOMPARE(solution.soundness, Soundness::Unknown);
            QVERIFY(solution.keys.empty());
        }
    }

    void aStopMidwayIsUnknownButKeepsWhatIsProved() {
        std::stop_source source;
        const auto stop = [&](double share) {
            if (share > 0.5) {
                source.request_stop();
            }
        };
        const Solution solution =
            solve(samples::problemOf(samples::kKiwipete, "#5"), {.detail = Detail::Keys}, {source.get_token(), stop});
        QCOMPARE(reason(solution), "The search was stopped before it finished. There is no mate in 4.");
    }
};

RECKONER_TEST(SolverTest)

} // namespace reckoner::chess

#include "solver_test.moc"

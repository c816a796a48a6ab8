// RECKONER_PROBLEMS names a list of problems: tab-separated lines of FEN, stipulation and answer, after a header.
// The answer is the keys in UCI notation, or the number of helpmate solutions; "?" if it is not known.

#include "engines/chess/solver/solver.h"
#include "engines/chess/notation/fen.h"
#include "engines/chess/notation/notation.h"
#include "engines/common/text.h"

#include <benchmark/benchmark.h>

#include <cstdlib>
#include <fstream>
#include <thread>

namespace {

using namespace reckoner;
using namespace reckoner::chess;
using Clock = std::chrono::steady_clock;

struct Listed {
    Problem problem;
    std::string answer;
};

double millisecondsSince(Clock::time_point start) {
    return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

Result<Problem> posed(std::string_view fen, std::string_view stipulation) {
    return parseFen(fen).and_then([&](const Setup& setup) {
        return parseStipulation(stipulation).and_then([&](Stipulation task) { return makeProblem(setup, task); });
    });
}

/// The problems with that goal, and that length unless it is 0.
std::vector<Listed> listedProblems(Stipulation wanted) {
    const char* path = std::getenv("RECKONER_PROBLEMS");
    std::ifstream file(path == nullptr ? "" : path);
    std::vector<Listed> problems;
    for (std::string line; std::getline(file, line);) {
        const std::vector<std::string_view> fields = split(line, '\t');
        const Result<Problem> problem = fields.size() < 3 ? fail("too few fields") : posed(fields[0], fields[1]);
        if (problem && problem->stipulation.goal == wanted.goal &&
            (wanted.moves == 0 || problem->stipulation.moves == wanted.moves)) {
            problems.push_back({*problem, std::string(fields[2])});
        }
    }
    return problems;
}

std::string answerOf(const Solution& solution) {
    if (solution.problem.stipulation.goal == Goal::Helpmate) {
        return std::to_string(solution.count);
    }
    std::string keys;
    for (const Move key : solution.keys) {
        keys += (keys.empty() ? "" : " ") + toUci(key);
    }
    return keys;
}

void solveList(benchmark::State& state, Stipulation wanted, Detail detail) {
    const std::vector<Listed> problems = listedProblems(wanted);
    if (problems.empty()) {
        state.SkipWithError("RECKONER_PROBLEMS names no problems of this kind");
        return;
    }
    std::vector<double> times;
    std::uint64_t nodes = 0;
    for ([[maybe_unused]] auto iteration : state) {
        for (const auto& [problem, answer] : problems) {
            const Clock::time_point start = Clock::now();
            const Solution solution = solve(problem, {.detail = detail, .threads = unsigned(state.range(0))});
            times.push_back(millisecondsSince(start));
            nodes += solution.nodes;
            if (answer != "?" && answer != answerOf(solution)) {
                state.SkipWithError(("wrong answer for " + toFen(problem.position.setup())).c_str());
                return;
            }
        }
    }
    std::ranges::sort(times);
    state.counters["problems"] = static_cast<double>(problems.size());
    state.counters["nodes"] = static_cast<double>(nodes);
    state.counters["median_ms"] = times[times.size() / 2];
    state.counters["worst_ms"] = times.back();
}

/// From the request to stop until solve() has returned and freed its memory.
void stopDelay(benchmark::State& state, const char* stipulation) {
    const Problem problem =
        posed("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -", stipulation).value();
    double worst = 0;
    std::chrono::milliseconds wait(0);
    for ([[maybe_unused]] auto iteration : state) {
        std::jthread solver([&](const std::stop_token& stop) { solve(problem, {.threads = 2}, {stop}); });
        wait = 2 * wait + std::chrono::milliseconds(50);
        std::this_thread::sleep_for(wait);
        const Clock::time_point start = Clock::now();
        solver.request_stop();
        solver.join();
        const double delay = millisecondsSince(start);
        state.SetIterationTime(delay / 1000);
        worst = std::max(worst, delay);
    }
    state.counters["worst_ms"] = worst;
}

void onceThrough(benchmark::internal::Benchmark* benchmark) {
    benchmark->ArgName("threads")->Arg(1)->Iterations(1)->Unit(benchmark::kMillisecond)->MeasureProcessCPUTime();
}

void fiveStops(benchmark::internal::Benchmark* benchmark) {
    benchmark->Iterations(5)->UseManualTime()->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(solveList, directmates, Stipulation{Goal::Mate, 0}, Detail::Keys)->Apply(onceThrough)->Arg(2);
BENCHMARK_CAPTURE(solveList, selfmates, Stipulation{Goal::Selfmate, 0}, Detail::Keys)->Apply(onceThrough);
BENCHMARK_CAPTURE(solveList, helpmates, Stipulation{Goal::Helpmate, 0}, Detail::Keys)->Apply(onceThrough);
BENCHMARK_CAPTURE(solveList, keysOfTwoMovers, Stipulation{Goal::Mate, 2}, Detail::Keys)->Apply(onceThrough);
BENCHMARK_CAPTURE(solveList, playOfTwoMovers, Stipulation{Goal::Mate, 2}, Detail::Full)->Apply(onceThrough);
BENCHMARK_CAPTURE(solveList, keysOfThreeMovers, Stipulation{Goal::Mate, 3}, Detail::Keys)->Apply(onceThrough);
BENCHMARK_CAPTURE(solveList, playOfThreeMovers, Stipulation{Goal::Mate, 3}, Detail::Full)->Apply(onceThrough);
BENCHMARK_CAPTURE(stopDelay, directmate, "#12")->Apply(fiveStops);
BENCHMARK_CAPTURE(stopDelay, selfmate, "s#12")->Apply(fiveStops);
BENCHMARK_CAPTURE(stopDelay, helpmate, "h#7")->Apply(fiveStops);

} // namespace

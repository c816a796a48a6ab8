// RECKONER_PROBLEMS names a list of problems: tab-separated lines of FEN, stipulation and answer, after a header.
// The answer is the keys in UCI notation, or the number of cooperative lines; "?" if it is not known.

#include "engines/chess/solver/solver.h"
#include "engines/chess/notation/fen.h"
#include "engines/chess/notation/notation.h"
#include "engines/chess/solver/soundness_map.h"
#include "engines/common/text.h"

#include <benchmark/benchmark.h>

#include <cstdlib>
#include <ctime>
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

using Kind = bool (*)(Stipulation);

template <Play kPlay, int kMoves = 0>
bool isMateBy(Stipulation task) {
    return task == Stipulation{kPlay}.in(kMoves == 0 ? task.moves : kMoves);
}

bool isOtherKind(Stipulation task) {
    return !isMateBy<Play::Direct>(task) && !isMateBy<Play::Self>(task) && !isMateBy<Play::Help>(task);
}

std::vector<Listed> listedProblems(Kind wanted) {
    const char* path = std::getenv("RECKONER_PROBLEMS");
    std::ifstream file(path == nullptr ? "" : path);
    std::vector<Listed> problems;
    for (std::string line; std::getline(file, line);) {
        const std::vector<std::string_view> fields = split(line, '\t');
        const Result<Problem> problem = fields.size() < 3 ? fail("too few fields") : posed(fields[0], fields[1]);
        if (problem && wanted(problem->stipulation)) {
            problems.push_back({*problem, std::string(fields[2])});
        }
    }
    return problems;
}

std::string answerOf(const Solution& solution) {
    if (isCooperative(solution.problem.stipulation)) {
        return std::to_string(solution.count);
    }
    std::string keys;
    for (const Move key : solution.keys) {
        keys += (keys.empty() ? "" : " ") + toUci(key);
    }
    return keys;
}

void solveList(benchmark::State& state, Kind wanted, Detail detail) {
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

/// With the last man of the side to move in hand, on one thread.
void mapList(benchmark::State& state, Kind wanted) {
    constexpr std::size_t kMostMaps = 200;
    const std::vector<Listed> problems = listedProblems(wanted);
    std::vector<double> times;
    for ([[maybe_unused]] auto iteration : state) {
        for (std::size_t index = 0; index < problems.size(); index += problems.size() / kMostMaps + 1) {
            Setup setup = problems[index].problem.position.setup();
            const Square square = std::bit_width(setup.board.pieces(setup.turn)) - 1;
            const Piece piece = setup.board.at(square).value();
            setup.board.remove(square);
            const std::clock_t start = std::clock();
            mapSoundness({setup, piece, problems[index].problem.stipulation});
            times.push_back(1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
        }
    }
    if (times.empty()) {
        state.SkipWithError("RECKONER_PROBLEMS names no problems of this kind");
        return;
    }
    std::ranges::sort(times);
    state.counters["maps"] = static_cast<double>(times.size());
    state.counters["median_ms"] = times[times.size() / 2];
    state.counters["worst_ms"] = times.back();
}

/// Every table that the position can lead to.
void computeEnding(benchmark::State& state, const char* fen) {
    for ([[maybe_unused]] auto iteration : state) {
        state.counters["mate_in"] = solve(posed(fen, "shortest").value(), {.detail = Detail::Keys}).shortest;
    }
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

BENCHMARK_CAPTURE(solveList, directmates, isMateBy<Play::Direct>, Detail::Keys)->Apply(onceThrough)->Arg(2);
BENCHMARK_CAPTURE(solveList, selfmates, isMateBy<Play::Self>, Detail::Keys)->Apply(onceThrough);
BENCHMARK_CAPTURE(solveList, helpmates, isMateBy<Play::Help>, Detail::Keys)->Apply(onceThrough);
BENCHMARK_CAPTURE(solveList, otherKinds, isOtherKind, Detail::Keys)->Apply(onceThrough);
BENCHMARK_CAPTURE(solveList, keysOfTwoMovers, (isMateBy<Play::Direct, 2>), Detail::Keys)->Apply(onceThrough);
BENCHMARK_CAPTURE(solveList, playOfTwoMovers, (isMateBy<Play::Direct, 2>), Detail::Full)->Apply(onceThrough);
BENCHMARK_CAPTURE(solveList, keysOfThreeMovers, (isMateBy<Play::Direct, 3>), Detail::Keys)->Apply(onceThrough);
BENCHMARK_CAPTURE(solveList, playOfThreeMovers, (isMateBy<Play::Direct, 3>), Detail::Full)->Apply(onceThrough);
BENCHMARK_CAPTURE(mapList, twoMovers, (isMateBy<Play::Direct, 2>))->Apply(onceThrough);
BENCHMARK_CAPTURE(mapList, threeMovers, (isMateBy<Play::Direct, 3>))->Apply(onceThrough);
BENCHMARK_CAPTURE(computeEnding, KBNK, "8/8/8/8/8/7B/8/Nk5K w")->Apply(onceThrough);
BENCHMARK_CAPTURE(computeEnding, KQKR, "8/8/8/8/2r5/8/2k5/K6Q w")->Apply(onceThrough);
BENCHMARK_CAPTURE(computeEnding, KPKP, "4k3/3p4/8/8/8/8/4P3/4K3 w")->Apply(onceThrough);
BENCHMARK_CAPTURE(stopDelay, directmate, "#12")->Apply(fiveStops);
BENCHMARK_CAPTURE(stopDelay, selfmate, "s#12")->Apply(fiveStops);
BENCHMARK_CAPTURE(stopDelay, helpmate, "h#7")->Apply(fiveStops);

} // namespace

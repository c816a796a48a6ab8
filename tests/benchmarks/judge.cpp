#include "judge/judge.h"
#include "engines/common/parallel.h"
#include "judge/catalog.h"
#include "judge/run/program.h"

#include <benchmark/benchmark.h>

namespace reckoner::judge {
namespace {

Submission inC(std::string_view source) {
    return {Language::C, {{"solution.c", std::string(source), true}}};
}

const Exercise& exerciseOf(benchmark::State& state) {
    const Exercise& exercise = *builtInExercises()[state.range(0)];
    state.SetLabel(std::string(exercise.name()));
    return exercise;
}

/// From source to verdict: the sandbox's trial, compiling, generating the tests, running them and shrinking.
void judgeUntil(Verdict verdict, benchmark::State& state, const Exercise& exercise, std::string_view source) {
    for ([[maybe_unused]] auto round : state) {
        const Report report =
            judgeSubmission(inC(source), Suite(exercise, {}), {Sandbox::open().value(), coreCount()}).value();
        if (report.verdict() != verdict) {
            state.SkipWithError("unexpected verdict");
        }
        state.counters["tests"] = static_cast<double>(report.testsPassed());
    }
}

void rightSolution(benchmark::State& state) {
    const Exercise& exercise = exerciseOf(state);
    judgeUntil(Verdict::Accepted, state, exercise, exercise.solution());
}

void faultyExample(benchmark::State& state) {
    const Exercise& exercise = exerciseOf(state);
    judgeUntil(Verdict::WrongAnswer, state, exercise,
               exercise.wrongPrograms().front().submission.files.front().content);
}

void endlessLoop(benchmark::State& state) {
    judgeUntil(Verdict::TimeLimit, state, mateExercise(), "int main(void) { for (;;); }");
}

void flood(benchmark::State& state) {
    judgeUntil(Verdict::OutputLimit, state, mateExercise(),
               "#include <stdio.h>\nint main(void) { for (;;) puts(\"flood\"); }");
}

void oneRun(benchmark::State& state, Language language, const char* source, bool freshSandbox) {
    const Sandbox sandbox = Sandbox::open().value();
    const Program program = buildProgram({language, {{"empty", source, true}}}, sandbox).value();
    Runner kept(sandbox, program.command.value());
    for ([[maybe_unused]] auto round : state) {
        benchmark::DoNotOptimize(freshSandbox ? Runner(sandbox, *program.command).run("", {}) : kept.run("", {}));
    }
}

void onTheClock(benchmark::internal::Benchmark* benchmark) {
    benchmark->UseRealTime()->Unit(benchmark::kMillisecond);
}

BENCHMARK(rightSolution)->DenseRange(0, 4)->Apply(onTheClock);
BENCHMARK(faultyExample)->DenseRange(0, 4)->Apply(onTheClock);
BENCHMARK(endlessLoop)->Apply(onTheClock);
BENCHMARK(flood)->Apply(onTheClock);
BENCHMARK_CAPTURE(oneRun, c, Language::C, "int main(void) {}", false)->Apply(onTheClock);
BENCHMARK_CAPTURE(oneRun, cInFreshSandbox, Language::C, "int main(void) {}", true)->Apply(onTheClock);
BENCHMARK_CAPTURE(oneRun, python, Language::Python, "", false)->Apply(onTheClock);
BENCHMARK_CAPTURE(oneRun, pythonInFreshSandbox, Language::Python, "", true)->Apply(onTheClock);

} // namespace
} // namespace reckoner::judge

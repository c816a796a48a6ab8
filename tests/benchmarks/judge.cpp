#include "judge/judge.h"
#include "engines/common/parallel.h"
#include "judge/catalog.h"
#include "judge/exercises/own/own_exercise.h"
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

/// One student's share of grading a class: a right or a faulty program, on one thread, with the tests at hand.
void inAClass(benchmark::State& state, bool isRight) {
    const Exercise& exercise = exerciseOf(state);
    const Suite suite(exercise, assignmentSettings(exercise, false));
    suite.someTests(1);
    const Judging judging{.sandbox = Sandbox::open().value(), .allGroups = true, .brief = true};
    for ([[maybe_unused]] auto round : state) {
        const Submission& submission = isRight ? exercise.model() : exercise.wrongPrograms().front().submission;
        state.counters["score"] = judgeSubmission(submission, suite, judging).value().score();
    }
}

/// A model is prepared, and then judged as if a student had handed it in.
void teachersExercise(benchmark::State& state, const Submission& model) {
    const ExercisePtr exercise =
        ownExercise({.description = {.model = model}, .pattern = "n: 1..1000\na[n]: -999..999"});
    for ([[maybe_unused]] auto round : state) {
        const Judging judging{Sandbox::open().value(), coreCount()};
        const Report report = judgeSubmission(model, *prepareSuite(*exercise, {}, judging).value(), judging).value();
        state.counters["tests"] = static_cast<double>(report.testsPassed());
    }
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
BENCHMARK_CAPTURE(inAClass, right, true)->DenseRange(2, 4)->Apply(onTheClock);
BENCHMARK_CAPTURE(inAClass, faulty, false)->DenseRange(2, 4)->Apply(onTheClock);
BENCHMARK_CAPTURE(teachersExercise, c,
                  inC("#include <stdio.h>\nint main(void) { int x, sum = 0; while (scanf(\"%d\", &x) == 1) sum += x; "
                      "printf(\"%d\", sum); }"))
    ->Apply(onTheClock);
BENCHMARK_CAPTURE(teachersExercise, python,
                  Submission{Language::Python, {{"sum.py", "input(); print(sum(map(int, input().split())))", true}}})
    ->Apply(onTheClock);
BENCHMARK(endlessLoop)->Apply(onTheClock);
BENCHMARK(flood)->Apply(onTheClock);
BENCHMARK_CAPTURE(oneRun, c, Language::C, "int main(void) {}", false)->Apply(onTheClock);
BENCHMARK_CAPTURE(oneRun, cInFreshSandbox, Language::C, "int main(void) {}", true)->Apply(onTheClock);
BENCHMARK_CAPTURE(oneRun, python, Language::Python, "", false)->Apply(onTheClock);
BENCHMARK_CAPTURE(oneRun, pythonInFreshSandbox, Language::Python, "", true)->Apply(onTheClock);

} // namespace
} // namespace reckoner::judge

#include "judge/run/program.h"
#include "judge/shrinking.h"
#include "tests/judge/programs.h"

namespace reckoner::judge {
namespace {

/// Three groups of one test, whose answer is "right". Any number of simpler inputs is on offer.
class PlainExercise : public Exercise {
public:
    explicit PlainExercise(const TestCase& test, int simplerInputs = 0)
        : Exercise({}, {groupOf("one", test), groupOf("two", test), groupOf("three", test)}),
          simplerInputs_(simplerInputs) {}

    std::optional<std::string> answer(std::string_view) const override {
        ++runs;
        return "right\n";
    }

    std::vector<std::string> simpler(std::string_view) const override {
        std::vector<std::string> inputs(simplerInputs_);
        std::ranges::generate(inputs, [number = 0]() mutable { return std::to_string(++number) + '\n'; });
        return inputs;
    }

    mutable std::size_t runs = 0;

private:
    static Group groupOf(const char* name, const TestCase& test) {
        return {name, "", [test](Random&) { return std::vector{test}; }};
    }

    int simplerInputs_;
};

constexpr const char* kSlowScript = "i=0; while [ $i -lt 9999999 ]; do i=$((i+1)); done";

Submission scriptOf(const std::string& script) {
    return {Language::Executable, {{"script", "#!/bin/sh\n" + script + "\n", true}}};
}

Report reportOn(const Submission& submission, const Settings& settings = {},
                const TestCase& test = {"hard\n", "a test"}) {
    return judgeSubmission(submission, Suite(*std::make_shared<PlainExercise>(test), settings),
                           {test::sandbox(), 1, true})
        .value();
}

Failure failureOf(const std::string& script) {
    return reportOn(scriptOf(script)).groups.front().failure.value();
}

} // namespace

class JudgeTest : public QObject {
    Q_OBJECT

private slots:
    void keepsLittleOfALongOutput() {
        const std::size_t kept = std::string("right\n").size() + 16'384;
        QCOMPARE(failureOf("head -c " + std::to_string(kept) + " /dev/zero").mismatch.actual.size(), kept);
        for (const char* script : {"head -c 1M /dev/zero", "head -c 1M /dev/zero; exit 1", "head -c 9M /dev/zero"}) {
            const Report report = reportOn(scriptOf(script));
            const std::string& actual = report.groups.front().failure.value().mismatch.actual;
            QCOMPARE(actual.size(), kept);
            QVERIFY(actual.capacity() < 2 * kept);
        }
    }

    void keepsBothEndsOfStandardError() {
        QCOMPARE(failureOf("head -c 4096 /dev/zero >&2").errors, std::string(4096, '\0'));
        QVERIFY(failureOf("head -c 4097 /dev/zero >&2").errors.find("…") != std::string::npos);
        const Failure failure = failureOf("(echo first; seq 9999; echo the cause) >&2");
        QVERIFY(failure.errors.starts_with("first\n") && failure.errors.size() < 4200);
        QCOMPARE(lastErrorLine(failure), "the cause");
    }

    void namesAFileInATracebackAsItsAuthorDoes() {
        const Report report = reportOn({Language::Python, {{"mine.py", "1 / 0", true}}});
        QVERIFY(report.groups.front().failure.value().errors.find("File \"mine.py\", line 1") != std::string::npos);
    }

    void givesUpAfterTwoGroupsOutOfTime() {
        const Report report = reportOn(scriptOf(kSlowScript), {.timeLimit = 0.1});
        QCOMPARE(report.failedGroups(), std::vector<std::string>({"one", "two"}));
        QCOMPARE(report.groups.back().status, GroupStatus::NotRun);
    }

    void aTestMayAllowMoreTimeOrForgiveItsLack() {
        const TestCase longer{.input = "\n", .theme = {}, .timeScale = 3};
        const Report report =
            reportOn(scriptOf(kSlowScript), {.timeLimit = 0.1, .groups = {{"two", false}, {"three", false}}}, longer);
        QCOMPARE(report.groups.front().failure.value().mismatch.reason, "It was still working after 0.3 s.");
        const TestCase forgiving{.input = "\n", .theme = {}, .forgivesSlowness = true};
        QCOMPARE(reportOn(scriptOf(kSlowScript), {.timeLimit = 0.1}, forgiving).verdict(), Verdict::Accepted);
    }

    void shrinkingKeepsToItsBudget() {
        const Program program = buildProgram(scriptOf("echo right"), test::sandbox()).value();
        const auto runsFor = [&](int offered, const ShrinkBudget& budget) {
            const auto exercise = std::make_shared<PlainExercise>(TestCase{}, offered);
            const Suite suite(*exercise, {});
            Tester tester(suite, test::sandbox(), *program.command);
            shrink({.input = "hard\n", .mismatch = {}}, {}, tester, {}, budget);
            return exercise->runs;
        };
        const std::chrono::hours ample{1};
        QCOMPARE(runsFor(20, {20, ample}), 20U);
        QCOMPARE(runsFor(21, {20, ample}), 20U);
        QCOMPARE(runsFor(20, {20, std::chrono::seconds(0)}), 0U);
    }
};

RECKONER_TEST(JudgeTest)

} // namespace reckoner::judge

#include "judge_test.moc"

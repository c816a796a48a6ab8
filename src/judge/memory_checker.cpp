#include "judge/memory_checker.h"

#include "judge/findings/tool_reports.h"

namespace reckoner::judge {
namespace {

/// Leaks harm no answer, and a program that ends need not free.
constexpr const char* kSanitizerOptions = "ASAN_OPTIONS=detect_leaks=0:handle_abort=1:allocator_may_return_null=1:"
                                          "max_malloc_fill_size=1000000:detect_stack_use_after_return=1:print_legend=0";
/// A sanitized program is a few times slower and larger. One that still runs out is not checked further.
constexpr Limits kCheckedLimits{.processorSeconds = 2, .memoryBytes = 1024 * kMebibyte};
constexpr Limits kValgrindLimits{.processorSeconds = 5, .memoryBytes = 1024 * kMebibyte};

} // namespace

bool MemoryChecker::isReady() {
    if (std::exchange(triedToBuild_, true) || !judging_.checksMemory || !isCompiled(entrant_.submission.language)) {
        return sanitized_.has_value();
    }
    auto built = entrant_.rebuilt(Build::Sanitized, judging_);
    if (!built || !built->command) {
        return false;
    }
    sanitized_ = std::move(*built);
    Command command = *sanitized_->command;
    command.reservesAddressSpace = true;
    command.environment = {kSanitizerOptions};
    withPlaces_.emplace(judging_.sandbox, command);
    command.environment.front() += ":symbolize=0";
    withoutPlaces_.emplace(judging_.sandbox, command);
    return true;
}

std::optional<Run> MemoryChecker::runOn(Runner& runner, const TestCase& test) const {
    auto run = runner.run(test.input, kCheckedLimits, judging_.stopped());
    return run ? std::optional(std::move(*run)) : std::nullopt;
}

std::vector<Finding> MemoryChecker::findingsOn(const TestCase& test) {
    const auto run = isReady() ? runOn(*withPlaces_, test) : std::nullopt;
    return run ? sanitizerFindings(run->errors, entrant_.submission) : std::vector<Finding>();
}

bool MemoryChecker::faultsOn(const TestCase& test) {
    const auto run = isReady() ? runOn(*withoutPlaces_, test) : std::nullopt;
    return run && run->errors.find("ERROR: AddressSanitizer") != std::string::npos;
}

void MemoryChecker::sweep(const std::vector<TestCase>& tests, Report& report) {
    if (!isReady()) {
        if (judging_.checksMemory && isCompiled(entrant_.submission.language)) {
            report.remarks.emplace_back("Memory was not checked: the compiler could not build with its sanitizers.");
        }
        return;
    }
    Runner ordinary(judging_.sandbox, *entrant_.program.command);
    std::vector<const TestCase*> suspects;
    for (const TestCase& test : tests) {
        const auto run = runOn(*withPlaces_, test);
        if (!run || run->ending > Ending::Signal) {
            break;
        }
        const auto found = sanitizerFindings(run->errors, entrant_.submission);
        addFindings(report.findings, found);
        if (!found.empty() && run->ending != Ending::Success) {
            return;
        }
        // What was never set holds junk in the sanitized build, so another output points to it.
        const auto usual = suspects.empty() ? runOn(ordinary, test) : std::nullopt;
        if (usual && usual->output != run->output) {
            suspects.push_back(&test);
        }
    }
    if (!judging_.brief && !tests.empty()) {
        suspects.push_back(&tests.front());
    }
    seekUnsetValues(suspects, report);
}

void MemoryChecker::seekUnsetValues(const std::vector<const TestCase*>& tests, Report& report) const {
    if (tests.empty()) {
        return;
    }
    const auto valgrind = findSystemProgram("valgrind");
    if (!valgrind) {
        report.remarks.emplace_back("Values that were never set were not looked for: that needs valgrind.");
        return;
    }
    const auto built = entrant_.rebuilt(Build::Debugging, judging_);
    if (!built || !built->command) {
        return;
    }
    Command command = *built->command;
    command.reservesAddressSpace = true;
    command.arguments.insert(command.arguments.begin(), {valgrind->string(), "-q", "--vgdb=no", "--read-inline-info=no",
                                                         "--leak-check=no", "--num-callers=30"});
    Runner runner(judging_.sandbox, command);
    for (const TestCase* test : tests) {
        const auto run = runner.run(test->input, kValgrindLimits, judging_.stopped());
        const auto found = run ? valgrindFindings(run->errors, entrant_.submission) : std::vector<Finding>();
        addFindings(report.findings, found);
        if (!found.empty()) {
            return;
        }
    }
}

} // namespace reckoner::judge

#include "judge/findings/tool_reports.h"

#include "engines/common/text.h"
#include "judge/output/comparison.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace reckoner::judge {
namespace {

constexpr std::size_t kLongestMessage = 300;
constexpr auto kNowhere = std::string_view::npos;

/// What follows the first `mark`, or nothing.
std::string_view following(std::string_view text, std::string_view mark) {
    const std::size_t at = text.find(mark);
    return at == kNowhere ? std::string_view() : text.substr(at + mark.size());
}

std::string_view upTo(std::string_view text, std::string_view ends) {
    return text.substr(0, text.find_first_of(ends));
}

/// The place that a line names as a file of the submission, `separator` and a number.
std::optional<Finding> placeIn(std::string_view line, const Submission& submission, std::string_view separator = ":") {
    for (const SubmissionFile& file : submission.files) {
        const std::size_t at = line.find(file.name + std::string(separator));
        if (at == kNowhere || (at > 0 && std::string_view("/(\" ").find(line[at - 1]) == kNowhere)) {
            continue;
        }
        const std::string_view rest = line.substr(at + file.name.size() + separator.size());
        if (const auto number = parseInteger<std::size_t>(rest.substr(0, rest.find_first_not_of("0123456789")))) {
            return Finding{.file = file.name, .line = *number};
        }
    }
    return std::nullopt;
}

/// The innermost frame of a stack that is in the submission.
std::vector<Finding> atFirstPlace(std::string_view stack, const Submission& submission, FindingKind kind,
                                  std::string_view message) {
    for (const std::string_view line : split(stack, '\n')) {
        if (const auto place = placeIn(line, submission)) {
            return {{kind, place->file, place->line, visibleText(message, kLongestMessage)}};
        }
    }
    return {};
}

/// The variable beside which a bad address lies, if the report names one.
std::string_view variableIn(std::string_view report) {
    if (const std::string_view global = following(report, "global variable '"); !global.empty()) {
        return upTo(global, "'");
    }
    const std::string_view before = report.substr(0, report.find("<== Memory access"));
    return before.size() == report.size() ? "" : upTo(following(before.substr(before.rfind('\n') + 1), "'"), "'");
}

std::string describeBadAccess(std::string_view fault, std::string_view report) {
    const char* verb = report.find("WRITE") < report.find("READ") ? "writes" : "reads";
    if (fault.ends_with("buffer-overflow") || fault.ends_with("buffer-underflow")) {
        const std::string_view variable = variableIn(report);
        const char* block = fault.starts_with("heap") ? "the memory that was allocated" : "an array";
        return fmt::format("This line {} outside {}.", verb, variable.empty() ? block : quote(variable));
    }
    if (fault == "heap-use-after-free") {
        return fmt::format("This line {} memory that has been freed.", verb);
    }
    if (fault.starts_with("stack-use-after")) {
        return fmt::format("This line {} a local variable that no longer exists.", verb);
    }
    constexpr std::array<std::pair<std::string_view, std::string_view>, 5> kSentences{{
        {"SEGV", "This line uses a pointer or an index that leads outside the program's memory."},
        {"stack-overflow", "The stack runs out here: the recursion is too deep, or a local array is too large."},
        {"attempting", "This line frees memory that was freed already, or was never allocated."},
        {"FPE", "This line divides by zero, or its quotient does not fit."},
        {"ABRT", "The program aborts here."},
    }};
    const auto* known = std::ranges::find(kSentences, fault, [](const auto& entry) { return entry.first; });
    return known != kSentences.end() ? std::string(known->second)
                                     : fmt::format("This line misuses memory ({}).", fault);
}

} // namespace

std::vector<Finding> compilerFindings(std::string_view output, const Submission& submission) {
    if (submission.language == Language::Python) {
        return pythonFindings(output, submission, FindingKind::Error);
    }
    std::vector<Finding> findings;
    for (const std::string_view line : split(output, '\n')) {
        const std::string_view error = following(line, " error: ");
        const std::string_view message = error.empty() ? following(line, " warning: ") : error;
        // Quoted source is indented, and may say anything.
        const auto place = message.empty() || line.starts_with(' ') ? std::nullopt : placeIn(line, submission);
        if (place) {
            addFindings(findings, {{error.empty() ? FindingKind::Warning : FindingKind::Error, place->file, place->line,
                                    visibleText(message, kLongestMessage)}});
        }
    }
    return findings;
}

std::vector<Finding> pythonFindings(std::string_view errors, const Submission& submission, FindingKind kind) {
    const auto lines = split(trim(errors), '\n');
    for (std::size_t index = lines.size(); index-- > 0;) {
        if (const auto place = placeIn(lines[index], submission, "\", line ")) {
            return {{kind, place->file, place->line, visibleText(lines.back(), kLongestMessage)}};
        }
    }
    return {};
}

std::vector<Finding> sanitizerFindings(std::string_view errors, const Submission& submission) {
    constexpr std::string_view kHeading = "ERROR: AddressSanitizer: ";
    std::vector<Finding> findings;
    if (const std::string_view report = following(errors, kHeading); !report.empty()) {
        const std::string_view fault = upTo(report, " :\n");
        // The standard library aborts on an index out of range, after naming the condition.
        const bool isBadIndex = fault == "ABRT" && !following(errors, "Assertion '__").empty();
        const std::string_view stack = report.substr(0, report.find("\n\n", report.find("#0")));
        findings =
            atFirstPlace(stack, submission, fault == "ABRT" && !isBadIndex ? FindingKind::Crash : FindingKind::Memory,
                         isBadIndex ? "This line reaches outside a container." : describeBadAccess(fault, report));
    }
    for (const std::string_view line : split(errors.substr(0, errors.find(kHeading)), '\n')) {
        if (const std::string_view message = following(line, ": runtime error: "); !message.empty()) {
            // Addresses differ from run to run, and mean nothing to the author.
            const bool hasAddress = message.find("0x") != kNowhere;
            addFindings(findings, atFirstPlace(line, submission, FindingKind::Memory,
                                               hasAddress ? "This line uses a pointer that leads to no such object."
                                                          : capitalised(std::string(message)) + "."));
        }
    }
    return findings;
}

std::vector<Finding> valgrindFindings(std::string_view errors, const Submission& submission) {
    const std::string_view report = following(errors, " uninitialised ");
    return atFirstPlace(report.substr(0, report.find("== \n")), submission, FindingKind::Memory,
                        "This line uses a value that was never set. Give every variable, and all memory from malloc, "
                        "a value before reading it.");
}

} // namespace reckoner::judge

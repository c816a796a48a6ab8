#include "cli/judge/report_output.h"

#include "engines/common/text.h"
#include "judge/output/comparison.h"
#include "judge/run/source_text.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace reckoner::cli {
namespace {

constexpr std::size_t kColumnWidth = 36;
constexpr std::size_t kMostCompilerBytes = 8000;
constexpr std::size_t kLongestSourceLine = 100;

std::string padded(const std::string& text, std::size_t width) {
    return text + std::string(width - std::min(width, characterCount(text)), ' ');
}

std::string section(std::string_view title, std::string_view body) {
    const std::string text = judge::withoutTrailingSpace(body);
    return text.empty() ? "" : fmt::format("\n{}\n  {}\n", title, replaceAll(text, "\n", "\n  "));
}

std::string sideBySide(const judge::Mismatch& mismatch, bool strict) {
    const auto lines = judge::compareLines(mismatch.expected, mismatch.actual, strict, kColumnWidth);
    std::string text = fmt::format("\n  {} Actual\n", padded("Expected", kColumnWidth + 5));
    for (const judge::ComparedLine& line : lines) {
        text += fmt::format("  {} {}  {}\n", padded(line.expected, kColumnWidth + 2), line.differs ? "≠" : " ",
                            line.actual);
    }
    return lines.empty() ? "" : text;
}

std::string failureText(const judge::Failure& failure, std::string_view inputTitle, const judge::Suite& suite) {
    const judge::Mismatch& mismatch = failure.mismatch;
    std::string text = mismatch.dialogue.empty()
                           ? section(inputTitle, judge::abridged(failure.input))
                           : section("The game, up to the fault:", judge::visibleText(mismatch.dialogue));
    text += mismatch.isInWords ? "" : sideBySide(mismatch, suite.settings().strict);
    text += section("Why:", trim(mismatch.reason + "\n" + failure.explanation));
    text += section("Standard error:", judge::visibleText(failure.errors));
    return text + section("Hint:", failure.hint);
}

/// The compiler's own words already show its errors and warnings on their lines.
std::string findingsText(const std::vector<judge::Finding>& findings, const judge::Submission& submission) {
    std::string text;
    for (const judge::Finding& finding : findings) {
        if (finding.kind == judge::FindingKind::Error || finding.kind == judge::FindingKind::Warning) {
            continue;
        }
        const auto file = std::ranges::find(submission.files, finding.file, &judge::SubmissionFile::name);
        const auto lines =
            file == submission.files.end() ? std::vector<std::string>() : judge::sourceLines(file->content);
        const std::string quoted =
            finding.line == 0 || finding.line > lines.size()
                ? ""
                : fmt::format("{} | {}\n", finding.line,
                              judge::visibleText(trim(lines[finding.line - 1]), kLongestSourceLine));
        text +=
            section(fmt::format("{} at {}:", capitalised(std::string(findingKindName(finding.kind))), placeOf(finding)),
                    quoted + finding.message);
    }
    return text;
}

} // namespace

std::string reportText(const judge::Report& report, const judge::Submission& submission, const judge::Suite& suite) {
    std::string text = capitalised(judge::headline(report)) + "\n";
    for (const judge::Deduction& deduction : report.deductions) {
        text += deduction.reason + "\n";
    }
    for (const std::string& remark : report.remarks) {
        text += remark + "\n";
    }
    text += section("The compiler says:", judge::visibleText(report.compilerOutput, kMostCompilerBytes));
    if (report.compiled) {
        text += "\n";
        for (const judge::GroupResult& group : report.groups) {
            text += fmt::format("  {:<16}{}\n", group.name, judge::describeGroup(group));
        }
    }
    std::set<std::string> shown;
    for (const judge::GroupResult& group : report.groups) {
        if (const auto& failure = group.failure; failure && shown.insert(failure->input).second) {
            text += fmt::format("\n{} in {}{}.\n", capitalised(std::string(verdictName(failure->verdict))), group.name,
                                failure->isShrunk ? "" : ", found by trying " + failure->theme);
            text += failureText(*failure, "Smallest failing input found:", suite);
        }
    }
    return text + findingsText(report.findings, submission);
}

std::string experimentText(const judge::Experiment& experiment, const judge::Submission& submission,
                           const judge::Suite& suite) {
    std::string text = experiment.summary + "\n";
    text += section("The compiler says:", judge::visibleText(experiment.compilerOutput, kMostCompilerBytes));
    text += experiment.failure ? failureText(*experiment.failure, "Input:", suite)
                               : section("Output:", judge::visibleText(experiment.output)) +
                                     section("Standard error:", judge::visibleText(experiment.errors));
    return text + findingsText(experiment.findings, submission);
}

std::string claimsText(const std::vector<judge::Claim>& claims) {
    std::string text;
    for (const auto& [holds, sentence] : claims) {
        text += fmt::format("{}  {}\n", holds ? "ok   " : "FAULT", replaceAll(sentence, "\n", "\n       "));
    }
    return text;
}

} // namespace reckoner::cli

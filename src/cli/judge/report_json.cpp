#include "cli/judge/report_json.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace reckoner::cli {
namespace {

using Json = nlohmann::ordered_json;

std::string oneLine(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Json failureJson(const judge::Failure& failure) {
    Json json{{"input", failure.input},
              {"expected", failure.mismatch.expected},
              {"actual", failure.mismatch.actual},
              {"theme", failure.theme}};
    if (!failure.mismatch.dialogue.empty()) {
        json["dialogue"] = failure.mismatch.dialogue;
    }
    for (const auto& [key, text] : {std::pair{"reason", &failure.mismatch.reason},
                                    {"explanation", &failure.explanation},
                                    {"hint", &failure.hint},
                                    {"standard_error", &failure.errors}}) {
        if (!text->empty()) {
            json[key] = *text;
        }
    }
    return json;
}

Json findingsJson(const std::vector<judge::Finding>& findings) {
    Json json = Json::array();
    for (const auto& [kind, file, line, message] : findings) {
        json.push_back({{"kind", findingKindName(kind)}, {"file", file}, {"line", line}, {"message", message}});
    }
    return json;
}

} // namespace

Json reportJson(const judge::Report& report) {
    Json json = Json::object();
    if (const judge::GroupResult* failed = report.firstFailed()) {
        json = failureJson(*failed->failure);
        json["group"] = failed->name;
    }
    json["tests_passed"] = report.testsPassed();
    json["score"] = report.score();
    json["compiler_output"] = report.compilerOutput;
    json["findings"] = findingsJson(report.findings);
    json["remarks"] = report.remarks;
    for (const auto& [share, reason] : report.deductions) {
        json["deductions"].push_back({{"share", share}, {"reason", reason}});
    }
    for (const judge::GroupResult& group : report.groups) {
        Json entry{{"name", group.name}, {"status", statusName(group.status)}, {"tests_passed", group.passed}};
        if (group.advice) {
            entry["advice"] = true;
        }
        if (group.failure) {
            entry["verdict"] = verdictName(group.failure->verdict);
            entry.update(failureJson(*group.failure));
        }
        json["groups"].push_back(std::move(entry));
    }
    return json;
}

std::string gradeJson(const std::filesystem::path& program, const Result<judge::Report>& report,
                      const judge::Suite& suite, bool sandboxed) {
    Json json{{"verdict", report ? verdictName(report->verdict()) : "not judged"},
              {"exercise", suite.exercise().name()},
              {"program", program.string()},
              {"seed", suite.settings().seed},
              {"sandboxed", sandboxed}};
    json.update(report ? reportJson(*report) : Json{{"error", report.error().message}});
    return oneLine(json);
}

std::string experimentJson(const judge::Experiment& experiment) {
    const auto verdict = experiment.verdict();
    Json json{{"verdict", verdict ? verdictName(*verdict) : "not judged"},
              {"summary", experiment.summary},
              {"actual", experiment.output},
              {"standard_error", experiment.errors},
              {"compiler_output", experiment.compilerOutput},
              {"findings", findingsJson(experiment.findings)}};
    if (experiment.failure) {
        json.update(failureJson(*experiment.failure));
    }
    return oneLine(json);
}

std::string claimsJson(const judge::Exercise& exercise, const std::vector<judge::Claim>& claims) {
    Json json{{"exercise", exercise.name()}, {"sound", std::ranges::all_of(claims, &judge::Claim::holds)}};
    for (const auto& [holds, sentence] : claims) {
        json["checks"].push_back({{"holds", holds}, {"message", sentence}});
    }
    return oneLine(json);
}

} // namespace reckoner::cli

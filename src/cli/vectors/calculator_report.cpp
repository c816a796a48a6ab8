#include "cli/vectors/calculator_report.h"

#include "cli/common/output.h"
#include "engines/common/encoding.h"
#include "engines/common/text.h"
#include "engines/vectors/calculator/calculator.h"
#include "engines/vectors/reals/functions.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace reckoner::cli {
namespace {

nlohmann::ordered_json answerAsJson(const std::string& line, const vectors::LineAnswer& answer) {
    const auto rounded = [](const vectors::Real& value) { return vectors::nearestDouble(value.approximate()); };
    nlohmann::ordered_json json{{"line", line}};
    if (!answer.name.empty()) {
        json["name"] = answer.name;
    }
    if (!answer.unknown.empty()) {
        json["unknown"] = answer.unknown;
    }
    if (answer.holds) {
        json["holds"] = *answer.holds;
    } else if (answer.solutions) {
        json["solutions"] = nlohmann::ordered_json::array();
        for (const vectors::Real& solution : *answer.solutions) {
            json["solutions"].push_back(rounded(solution));
        }
    } else {
        nlohmann::ordered_json value;
        for (const vectors::Number& entry : answer.value.value_or(vectors::Vector())) {
            value.push_back(rounded(entry.real()));
        }
        json["value"] = answer.value && !answer.isVector ? value[0] : value;
    }
    if (answer.value && answer.isAngle) {
        json["degrees"] = rounded(vectors::toDegrees(answer.value->front().real()));
    }
    json["text"] = answer.text;
    json["exact"] = answer.isExact;
    return json;
}

/// "|a| = √13 ≈ 3.605551275", "perpendicular(a, b): k = −6"
std::string answerAsLine(const std::string& line, const vectors::LineAnswer& answer) {
    if (answer.holds || answer.solutions) {
        return fmt::format("{}: {}", line, answer.continuation);
    }
    return fmt::format("{} {}", answer.name.empty() ? line : answer.name, answer.continuation);
}

} // namespace

Result<void> printCalculation(const std::vector<std::string>& lines, const CalculatorOutput& output) {
    vectors::Calculator calculator(output.notation);
    for (const std::string& typed : lines) {
        const std::string decoded = decodeText(typed);
        const Result<vectors::LineAnswer> answer =
            calculator.enter(decoded, output.working ? vectors::LineDetail::Working : vectors::LineDetail::Result);
        if (!answer) {
            return fail(answer.error());
        }
        const std::string line = replaceAll(trim(decoded), "\n", " ");
        if (output.json) {
            printLine(
                answerAsJson(line, *answer).dump(-1, ' ', false, nlohmann::ordered_json::error_handler_t::replace));
            continue;
        }
        printLine((output.working == vectors::Markup::Latex ? "% " : "") + answerAsLine(line, *answer));
        if (output.working) {
            printLine("\n" + vectors::writeSteps(answer->steps, *output.working));
        }
    }
    return {};
}

} // namespace reckoner::cli

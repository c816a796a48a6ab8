#include "cli/vectors/vectors_report.h"

#include "cli/common/output.h"
#include "engines/common/text.h"
#include "engines/vectors/writing/notation.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace reckoner::cli {
namespace {

constexpr std::size_t kLongestUnasked = 10'000;

/// "-3/10", or for an irrational "2√5" or "≈ 0.906307787".
std::string exactString(const vectors::Number& number) {
    if (number.isRational()) {
        return number.isSmallInteger() ? std::to_string(number.smallInteger()) : number.exact().get_str();
    }
    return replaceAll(asAnswer(vectors::Notation().inFull().number(number)), "−", "-");
}

std::string exactString(const vectors::Real& number) {
    return exactString(vectors::Number::of(number));
}

/// Streamed, since a document of a million strings would cost more than the answer.
void printSeriesField(std::string_view field, const vectors::Analysis& analysis, vectors::Series series) {
    constexpr std::size_t kPrintedAtOnce = 1U << 16U;
    std::string chunk = fmt::format(",\"{}\":[", field);
    for (std::size_t index = 0; index < analysis.size(); ++index) {
        if (index > 0) {
            chunk += ',';
        }
        chunk += '"';
        if (series == vectors::Series::Product && analysis.a[index].isRational() && analysis.b[index].isRational()) {
            vectors::appendProduct(chunk, analysis.a[index], analysis.b[index]);
        } else {
            chunk += exactString(analysis.entry(series, index));
        }
        chunk += '"';
        if (chunk.size() > kPrintedAtOnce) {
            print(chunk);
            chunk.clear();
        }
    }
    print(chunk + "]");
}

nlohmann::ordered_json lengthAsJson(const vectors::Real& square, const vectors::Real& length) {
    nlohmann::ordered_json json{{"squared", exactString(square)},
                                {"coefficient", nullptr},
                                {"radicand", nullptr},
                                {"decimal", asText(vectors::Notation().decimal(length))},
                                {"text", exactString(length)}};
    if (square.rational()) {
        const vectors::Real::Term root = length.isZero() ? vectors::Real::Term() : length.terms().front();
        json["coefficient"] = root.coefficient.get_str();
        json["radicand"] = root.radicand.get_str();
    }
    return json;
}

} // namespace

std::string vectorsSummary(const std::vector<vectors::Step>& steps) {
    std::string text;
    for (const vectors::Step& step : steps) {
        text += fmt::format("{:<23} {}\n", step.title, replaceAll(step.answer, "\n", ", "));
    }
    return text;
}

void printVectorsJson(const vectors::LoneVector& lone, const std::vector<std::string>& readAs, bool inFull) {
    nlohmann::ordered_json json{{"entries", lone.entries.size()},
                                {"read_as", readAs},
                                {"length_a", lengthAsJson(lone.squaredLength, lone.length)}};
    if (lone.direction) {
        json["direction_degrees"] = lone.direction->degrees();
    }
    if (lone.unitFactor && (inFull || lone.entries.size() <= kLongestUnasked)) {
        for (const vectors::Number& entry : lone.entries) {
            json["unit"].push_back(exactString(*lone.unitFactor * entry));
        }
    }
    printLine(json.dump(-1, ' ', false, nlohmann::ordered_json::error_handler_t::replace));
}

void printVectorsJson(const vectors::Analysis& analysis, const std::vector<std::string>& readAs, bool inFull) {
    nlohmann::ordered_json json{{"entries", analysis.size()},
                                {"read_as", readAs},
                                {"dot", exactString(analysis.dot)},
                                {"perpendicular", analysis.perpendicular},
                                {"parallel", analysis.parallel},
                                {"angle_degrees", nullptr},
                                {"length_a", lengthAsJson(analysis.squaredLengthA, analysis.lengthA)},
                                {"length_b", lengthAsJson(analysis.squaredLengthB, analysis.lengthB)}};
    if (analysis.angle) {
        json["angle_degrees"] = analysis.angle->degrees();
    }
    if (analysis.cross) {
        for (const vectors::Number& entry : *analysis.cross) {
            json["cross"].push_back(exactString(entry));
        }
    }
    if (!analysis.projectionFactor) {
        json["projection"] = nullptr;
    }
    std::string fields = json.dump(-1, ' ', false, nlohmann::ordered_json::error_handler_t::replace);
    fields.pop_back();
    print(fields);
    printSeriesField("product", analysis, vectors::Series::Product);
    if (inFull || analysis.size() <= kLongestUnasked) {
        printSeriesField("sum", analysis, vectors::Series::Sum);
        printSeriesField("difference", analysis, vectors::Series::Difference);
        if (analysis.projectionFactor) {
            printSeriesField("projection", analysis, vectors::Series::Projection);
        }
    }
    printLine("}");
}

} // namespace reckoner::cli

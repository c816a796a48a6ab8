#include "cli/vectors/vectors_report.h"

#include "cli/common/output.h"
#include "engines/vectors/writing/working.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace reckoner::cli {
namespace {

/// Streamed, since a document of a million strings would cost more than the answer.
void printSeriesField(std::string_view field, const vectors::Analysis& analysis, vectors::Series series) {
    constexpr std::size_t kChunkBytes = 1U << 16U;
    std::string chunk = fmt::format(",\"{}\":[", field);
    for (std::size_t index = 0; index < analysis.size(); ++index) {
        chunk += index == 0 ? "\"" : ",\"";
        if (series == vectors::Series::Product) {
            vectors::appendProduct(chunk, analysis.a[index], analysis.b[index]);
        } else {
            chunk += analysis.entry(series, index).get_str();
        }
        chunk += '"';
        if (chunk.size() > kChunkBytes) {
            print(chunk);
            chunk.clear();
        }
    }
    print(chunk + "]");
}

nlohmann::ordered_json lengthAsJson(const vectors::Rational& square, const vectors::Root& root) {
    return {{"squared", square.get_str()},
            {"coefficient", root.coefficient.get_str()},
            {"radicand", root.radicand.get_str()},
            {"decimal", vectors::Notation().decimal(vectors::approximateSquareRoot(square))}};
}

} // namespace

std::string vectorsSummary(const vectors::Analysis& analysis, const vectors::Notation& notation) {
    std::string text;
    for (const vectors::Step& step : vectors::workOut(analysis, notation)) {
        text += fmt::format("{:<24}{}\n", step.title, step.answer);
    }
    return text;
}

void printVectorsJson(const vectors::Analysis& analysis, const std::vector<std::string>& readAs, bool inFull) {
    constexpr std::size_t kLongestUnasked = 10'000;
    nlohmann::ordered_json json{{"entries", analysis.size()},
                                {"read_as", readAs},
                                {"dot", analysis.dot.get_str()},
                                {"perpendicular", analysis.perpendicular},
                                {"parallel", analysis.parallel},
                                {"angle_degrees", nullptr},
                                {"length_a", lengthAsJson(analysis.squaredLengthA, analysis.lengthA)},
                                {"length_b", lengthAsJson(analysis.squaredLengthB, analysis.lengthB)}};
    if (analysis.angle) {
        json["angle_degrees"] = analysis.angle->degrees();
    }
    if (analysis.cross) {
        for (const vectors::Rational& entry : *analysis.cross) {
            json["cross"].push_back(entry.get_str());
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

#include "models/vectors/vectors_state.h"

namespace reckoner::models {
namespace {

constexpr std::array kLayerNames{std::pair("projection", &PlotLayers::projection), std::pair("sum", &PlotLayers::sum),
                                 std::pair("difference", &PlotLayers::difference),
                                 std::pair("cross", &PlotLayers::cross)};

} // namespace

QJsonObject VectorsState::toJson() const {
    QJsonObject shown;
    for (const auto& [name, layer] : kLayerNames) {
        shown[name] = layers.*layer;
    }
    return {{"inputs", vectorInputsToJson(inputs)},
            {"fractions", alwaysFractions},
            {"layers", shown},
            {"lines", QJsonArray::fromStringList(lines)}};
}

VectorsState VectorsState::fromJson(const QJsonObject& json) {
    VectorsState state{vectorInputsFromJson(json["inputs"].toArray()).value_or(vectorExamples().first().inputs),
                       json["fractions"].toBool()};
    for (const auto& [name, layer] : kLayerNames) {
        state.layers.*layer = json["layers"][name].toBool(state.layers.*layer);
    }
    for (const QJsonValue line : json["lines"].toArray()) {
        state.lines << line.toString();
    }
    return state;
}

} // namespace reckoner::models

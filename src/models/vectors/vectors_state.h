#pragma once

#include "models/vectors/plot_data.h"
#include "models/vectors/vector_inputs.h"

#include <QJsonObject>
#include <QStringList>

namespace reckoner::models {

/// All that the Vectors tab keeps.
struct VectorsState {
    VectorInputs inputs = {};
    bool alwaysFractions = false;
    PlotLayers layers = {};
    /// The calculator's.
    QStringList lines = {};

    QJsonObject toJson() const;
    static VectorsState fromJson(const QJsonObject& json);

    bool operator==(const VectorsState&) const = default;
};

} // namespace reckoner::models

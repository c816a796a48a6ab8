#pragma once

#include "models/vectors/vector_outcome.h"

namespace reckoner::models {

/// Where both vectors come from at once: the file if there is a path, or else the text.
struct VectorSource {
    QString path;
    QString text;
};

struct VectorImport {
    /// None if the source was refused.
    std::optional<VectorInputs> inputs;
    ReadingReport report;
};

VectorImport importVectors(const VectorSource& source, const vectors::ReadOptions& options);

} // namespace reckoner::models

#pragma once

#include "engines/vectors/reading/table/grid.h"
#include "models/vectors/vector_outcome.h"

namespace reckoner::models {

/// Where both vectors come from at once: the file if there is a path, or else the text.
struct VectorSource {
    QString path;
    QString text;
};

/// A table that stays open, so that other cells can be picked.
struct OpenTable {
    QString name;
    /// On the file's encoding; may be empty.
    QString remark;
    std::string text;
    /// It points into `text`.
    std::optional<vectors::Grid> grid = {};
};

/// Those of a and of b. Either is missing until it has been found or picked.
using MarkedCells = std::array<std::optional<vectors::CellRange>, 2>;

struct VectorImport {
    /// None if the source was refused.
    std::optional<VectorInputs> inputs;
    ReadingReport report;

    /// The rest is for a table.
    std::shared_ptr<const OpenTable> table = {};
    vectors::ReadOptions options = {};
    MarkedCells cells = {};
    /// Whether the user picked the cells.
    bool isPicked = false;
    std::optional<vectors::CellRange> mistake = {};
};

/// An empty `encoding` is detected.
VectorImport importVectors(const VectorSource& source, const QString& encoding, const JobControl& control);

/// Reads the picked cells, or with none those that the reader finds.
VectorImport importTable(const std::shared_ptr<const OpenTable>& table, const vectors::ReadOptions& options,
                         const MarkedCells& picked, const JobControl& control);

} // namespace reckoner::models

#pragma once

#include "engines/vectors/writing/notation.h"

#include <QVector3D>

#include <memory>

namespace reckoner::models {

/// A vector of two or three entries, rounded for drawing.
struct PlotArrow {
    /// In units of ten to the plot's exponent.
    QVector3D tip;
    /// Of length one even when the tip is too small to draw; null for the zero vector.
    QVector3D direction;
    /// The exact entries: "(3, 4)".
    QString entries;
};

/// What a plot of two or three dimensions draws besides a, b and their angle.
struct PlotLayers {
    bool projection = true;
    bool sum = false;
    bool difference = false;
    bool cross = true;

    bool operator==(const PlotLayers&) const = default;
};

/// A run of neighbouring products, in units of ten to the plot's exponent.
struct ProductColumn {
    std::size_t first = 0;
    std::size_t count = 0;
    /// These two include zero, where the bars start.
    double lowest = 0;
    double highest = 0;
    /// The range of the running sum, from its value before the run to `sum`, its value after.
    double lowestSum = 0;
    double highestSum = 0;
    double sum = 0;
};

inline constexpr std::size_t kMostProductColumns = 500;

/// All that a plot draws. It stays small and within the range of a float, whatever the vectors are.
struct PlotData {
    std::shared_ptr<const vectors::Analysis> analysis;
    vectors::Notation notation;
    int exponent = 0;

    /// For two or three entries.
    std::array<PlotArrow, 2> arrows;
    PlotArrow sum;
    PlotArrow difference;
    std::optional<PlotArrow> projection;
    std::optional<PlotArrow> cross;

    /// For any other length.
    std::vector<ProductColumn> columns;

    QString number(const vectors::Rational& value) const;
};

/// Takes time in proportion to the length, so long vectors belong on another thread.
std::shared_ptr<const PlotData> preparePlot(std::shared_ptr<const vectors::Analysis> analysis, bool fractions);

vectors::Rational powerOfTen(int exponent);

} // namespace reckoner::models

#pragma once

#include "engines/vectors/drawing/figure.h"

#include <QList>
#include <QVector3D>

#include <memory>

namespace reckoner::models {

/// A vectors::Mark, rounded for drawing.
struct PlotMark {
    using Kind = vectors::Mark::Kind;
    using Role = vectors::Mark::Role;
    using Layer = vectors::Mark::Layer;

    Kind kind = Kind::Arrow;
    Role role = Role::Given;
    Layer layer = Layer::Main;
    /// In units of ten to the plot's exponent.
    QVector3D from;
    QVector3D to;
    QVector3D other;
    /// Towards `to` and `other`, of length one even when those are too near to draw; null if they are at `from`.
    QVector3D way;
    QVector3D otherWay;
    QString name;
    QString detail;
    double degrees = 0;
    bool isRightAngle = false;
    bool isToScale = true;

    bool isBackground() const { return layer == Layer::Background; }
};

/// What a plot of two or three dimensions draws besides a, b and their angle.
struct PlotLayers {
    bool projection = true;
    bool sum = false;
    bool difference = false;
    bool cross = true;

    bool shows(vectors::Mark::Layer layer) const;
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
    int exponent = 0;

    /// For two or three entries. The marks of the fields' vectors come first.
    std::size_t dimensions = 0;
    QList<PlotMark> marks;
    std::array<vectors::Vector, 2> fields;

    /// For any other length.
    std::shared_ptr<const vectors::Analysis> analysis;
    vectors::Notation notation;
    std::vector<ProductColumn> columns;

    /// Null if the vector of that field is not drawn.
    const PlotMark* fieldMark(int side) const;
    QString number(const vectors::Real& value) const;
};

/// Takes time in proportion to the length, so long vectors belong on another thread.
std::shared_ptr<const PlotData> preparePlot(std::shared_ptr<const vectors::Analysis> analysis, bool fractions);
/// Null for an empty figure.
std::shared_ptr<const PlotData> preparePlot(const vectors::Figure& figure);

vectors::Rational powerOfTen(int exponent);

} // namespace reckoner::models

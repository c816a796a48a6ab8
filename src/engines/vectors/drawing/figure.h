#pragma once

#include "engines/vectors/analysis.h"
#include "engines/vectors/writing/notation.h"

namespace reckoner::vectors {

/// A place in a figure. An irrational one is rounded.
using Corner = std::array<Rational, 3>;

/// One thing that a plot draws.
struct Mark {
    enum class Kind {
        /// From `from` to `to`.
        Arrow,
        /// An arrow that stands for an area, and so may be drawn off the scale.
        Normal,
        /// At `to`.
        Point,
        /// At `from`, between the lines to `to` and to `other`.
        Angle,
        /// With sides from `from` to `to` and to `other`.
        Parallelogram,
        /// From `from` to `to`, the foot of the perpendicular from `other`.
        Projection,
    };
    /// The first two are the vectors of the fields.
    enum class Role { First, Second, Given, Aside, Result };
    /// The Background is drawn faintly and need not be in view. The user chooses whether to see the last four.
    enum class Layer { Main, Background, Projection, Sum, Difference, Cross };

    Kind kind = Kind::Arrow;
    Role role = Role::Given;
    Corner from = {};
    Corner to = {};
    Corner other = {};
    std::string name = {};
    /// "(3, 4)", "≈ 53.1°"
    std::string detail = {};
    Layer layer = Layer::Main;
    /// Of an angle. In the plane it may pass 180, and then runs anticlockwise.
    double degrees = 0;
    bool isRightAngle = false;
};

struct Figure {
    /// 2 or 3; 0 if there is nothing to draw.
    std::size_t dimensions = 0;
    std::vector<Mark> marks = {};
    /// The fields' vectors, whose tips can be moved. Empty for one that is not drawn.
    std::array<Vector, 2> fields = {};
};

/// Missing entries are zero.
[[nodiscard]] Corner cornerOf(const Vector& entries);
[[nodiscard]] Corner shiftedBy(const Corner& corner, const Corner& step);

[[nodiscard]] Mark arrowMark(const Corner& tail, const Vector& entries, std::string name, Mark::Role role,
                             const Notation& notation);
[[nodiscard]] Mark angleMark(const Corner& corner, const Corner& oneWay, const Corner& otherWay, const Angle& angle);

/// Empty unless the vectors have two or three entries.
[[nodiscard]] Figure figureOf(const Analysis& analysis, const Notation& notation);
[[nodiscard]] Figure figureOf(const LoneVector& lone, int side, const Notation& notation);

} // namespace reckoner::vectors

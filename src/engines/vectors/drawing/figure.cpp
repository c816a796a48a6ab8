#include "engines/vectors/drawing/figure.h"

#include <fmt/format.h>

namespace reckoner::vectors {

Corner cornerOf(const Vector& entries) {
    Corner corner;
    for (std::size_t axis = 0; axis < std::min(corner.size(), entries.size()); ++axis) {
        corner.at(axis) = entries[axis].real().approximate();
    }
    return corner;
}

Corner shiftedBy(const Corner& corner, const Corner& step) {
    return {corner[0] + step[0], corner[1] + step[1], corner[2] + step[2]};
}

Mark arrowMark(const Corner& tail, const Vector& entries, std::string name, Mark::Role role, const Notation& notation) {
    const Notation brief{.fractions = notation.fractions, .mostDigits = 12, .significantDigits = 4};
    return {Mark::Kind::Arrow,
            role,
            tail,
            shiftedBy(tail, cornerOf(entries)),
            {},
            std::move(name),
            asAnswer(brief.vector(entries))};
}

Mark angleMark(const Corner& corner, const Corner& oneWay, const Corner& otherWay, const Angle& angle) {
    Mark mark{Mark::Kind::Angle, Mark::Role::Given, corner, shiftedBy(corner, oneWay), shiftedBy(corner, otherWay)};
    mark.degrees = angle.degrees();
    mark.detail = angle.isExact() ? asText(Notation().degrees(angle)) : fmt::format("≈ {:.1f}°", mark.degrees);
    mark.isRightAngle = angle.isExact() && mark.degrees == 90;
    return mark;
}

Figure figureOf(const Analysis& analysis, const Notation& notation) {
    if (analysis.size() != 2 && analysis.size() != 3) {
        return {};
    }
    const auto& [first, second] = analysis.names;
    const Corner a = cornerOf(analysis.a);
    const Corner b = cornerOf(analysis.b);
    Figure figure{analysis.size(),
                  {arrowMark({}, analysis.a, first, Mark::Role::First, notation),
                   arrowMark({}, analysis.b, second, Mark::Role::Second, notation)},
                  {analysis.a, analysis.b}};
    const auto add = [&](Series series, const Corner& tail, std::string name, Mark::Layer layer) -> Mark& {
        Vector entries;
        for (std::size_t index = 0; index < analysis.size(); ++index) {
            entries.push_back(analysis.entry(series, index));
        }
        Mark& mark = figure.marks.emplace_back(arrowMark(tail, entries, std::move(name), Mark::Role::Aside, notation));
        mark.layer = layer;
        return mark;
    };
    if (analysis.angle) {
        figure.marks.push_back(angleMark({}, a, b, *analysis.angle));
    }
    if (analysis.projectionFactor && !analysis.perpendicular) {
        Mark& projection = add(Series::Projection, {}, "", Mark::Layer::Projection);
        projection.kind = Mark::Kind::Projection;
        projection.other = a;
    }
    figure.marks.push_back(
        {.kind = Mark::Kind::Parallelogram, .role = Mark::Role::Aside, .to = a, .other = b, .layer = Mark::Layer::Sum});
    add(Series::Sum, {}, fmt::format("{} + {}", first, second), Mark::Layer::Sum);
    add(Series::Difference, b, fmt::format("{} − {}", first, second), Mark::Layer::Difference);
    if (analysis.cross && !analysis.parallel) {
        Mark& normal = figure.marks.emplace_back(
            arrowMark({}, *analysis.cross, fmt::format("{} × {}", first, second), Mark::Role::Given, notation));
        normal.kind = Mark::Kind::Normal;
        normal.layer = Mark::Layer::Cross;
    }
    return figure;
}

Figure figureOf(const LoneVector& lone, int side, const Notation& notation) {
    if (lone.entries.size() != 2 && lone.entries.size() != 3) {
        return {};
    }
    Figure figure{
        lone.entries.size(),
        {arrowMark({}, lone.entries, lone.name, side == 0 ? Mark::Role::First : Mark::Role::Second, notation)}};
    figure.fields.at(side) = lone.entries;
    if (lone.direction) {
        figure.marks.push_back(
            angleMark({}, {lone.length.approximate(), 0, 0}, cornerOf(lone.entries), *lone.direction));
    }
    return figure;
}

} // namespace reckoner::vectors

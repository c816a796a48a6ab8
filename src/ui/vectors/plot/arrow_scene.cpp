#include "ui/vectors/plot/arrow_scene.h"

#include <QPainter>
#include <QtMath>

namespace reckoner::ui {
namespace {

using models::PlotMark;

/// Areas go under lines, and the shorter of two arrows goes on top, so that it shows when they are parallel.
auto depthOfMark(const PlotMark& mark) {
    using enum PlotMark::Kind;
    const bool isArrow = mark.kind == Arrow || mark.kind == Normal;
    return std::tuple(!mark.isBackground(), mark.kind == Point, isArrow, mark.layer == PlotMark::Layer::Main,
                      -(mark.to - mark.from).length());
}

} // namespace

QColor colorOfMark(const PlotMark& mark, const Colors& colors) {
    using enum PlotMark::Role;
    switch (mark.role) {
    case First:
        return colors.firstSeries;
    case Second:
        return colors.secondSeries;
    case Result:
        return colors.good;
    default:
        return mark.role == Aside || mark.isBackground() ? colors.muted : colors.text;
    }
}

ArrowScene::ArrowScene(const models::PlotData& plot, const models::PlotLayers& layers, const PlotCamera& camera)
    : camera_(camera) {
    float longest = 0;
    for (const PlotMark& mark : plot.marks) {
        if (layers.shows(mark.layer)) {
            marks_ << mark;
        }
        if (mark.kind == PlotMark::Kind::Arrow && mark.layer == PlotMark::Layer::Main) {
            longest = std::max(longest, (mark.to - mark.from).length());
        }
    }
    // A cross product is an area, and so is often far off the scale of its factors.
    for (PlotMark& mark : marks_) {
        const float length = (mark.to - mark.from).length();
        if (mark.kind == PlotMark::Kind::Normal && !mark.way.isNull() &&
            (length > 1.2F * longest || length < 0.15F * longest)) {
            mark.to = mark.from + mark.way * 0.7F * longest;
            mark.isToScale = false;
        }
    }
}

QList<QVector3D> ArrowScene::extent() const {
    QList<QVector3D> points{{}};
    for (const PlotMark& mark : marks_) {
        if (mark.kind == PlotMark::Kind::Parallelogram) {
            points << mark.to + mark.other - mark.from;
        } else if (mark.kind != PlotMark::Kind::Angle && !mark.isBackground()) {
            points << mark.from << mark.to;
        }
    }
    return points;
}

void ArrowScene::draw(const PlotSurface& surface) const {
    QList<PlotMark> ordered = marks_;
    std::ranges::stable_sort(ordered, {}, depthOfMark);
    for (const PlotMark& mark : std::as_const(ordered)) {
        const QColor color = colorOfMark(mark, surface.colors);
        surface.painter.setOpacity(mark.isBackground() ? 0.35 : 1);
        switch (mark.kind) {
        case PlotMark::Kind::Parallelogram:
            drawParallelogram(surface, mark, color);
            break;
        case PlotMark::Kind::Angle:
            drawAngle(surface, mark);
            break;
        case PlotMark::Kind::Projection:
            drawProjection(surface, mark);
            break;
        case PlotMark::Kind::Point:
            drawDot(surface, mark.to, color, 5);
            break;
        default:
            drawPlotArrow(surface.painter, lineOf(mark), color, mark.layer == PlotMark::Layer::Main ? 3 : 2);
        }
    }
    surface.painter.setOpacity(1);
    drawDot(surface, {}, surface.colors.text, 3.5);
}

void ArrowScene::drawDot(const PlotSurface& surface, const QVector3D& at, const QColor& color, double radius) const {
    surface.painter.setPen(QPen(surface.colors.surface, 1.5));
    surface.painter.setBrush(color);
    surface.painter.drawEllipse(camera_(at), radius, radius);
}

void ArrowScene::drawParallelogram(const PlotSurface& surface, const PlotMark& mark, const QColor& color) const {
    const QPolygonF corners{camera_(mark.from), camera_(mark.to), camera_(mark.to + mark.other - mark.from),
                            camera_(mark.other)};
    surface.painter.setPen(Qt::NoPen);
    surface.painter.setBrush(withOpacity(color, mark.role == PlotMark::Role::Result ? 0.14 : 0.07));
    surface.painter.drawPolygon(corners);
    drawGuideLine(surface.painter, {corners[1], corners[2]}, color);
    drawGuideLine(surface.painter, {corners[3], corners[2]}, color);
}

double ArrowScene::arcRadius(const PlotMark& angle) const {
    const double shorter = std::min((angle.to - angle.from).length(), (angle.other - angle.from).length());
    return std::clamp(0.3 * shorter * camera_.pixelsPerUnit, 20.0, 56.0);
}

QPolygonF ArrowScene::arc(const PlotMark& angle, double radius) const {
    QVector3D side = angle.otherWay - angle.way * QVector3D::dotProduct(angle.way, angle.otherWay);
    if (side.length() < 1e-4F || angle.degrees > 180) {
        side = QVector3D::crossProduct(QVector3D::crossProduct(camera_.right, camera_.up), angle.way);
    }
    side.normalize();
    constexpr int kSegments = 40;
    QPolygonF points;
    for (int index = 0; index <= kSegments; ++index) {
        const auto turned = static_cast<float>(qDegreesToRadians(angle.degrees) * index / kSegments);
        points << camera_(angle.from + (angle.way * std::cos(turned) + side * std::sin(turned)) *
                                           static_cast<float>(radius / camera_.pixelsPerUnit));
    }
    return points;
}

void ArrowScene::drawAngle(const PlotSurface& surface, const PlotMark& angle) const {
    if (angle.isRightAngle) {
        drawRightAngle(surface, angle.from, {angle.way, angle.otherWay}, 0.55 * arcRadius(angle), surface.colors.good);
        return;
    }
    const QPolygonF points = arc(angle, arcRadius(angle));
    surface.painter.setPen(Qt::NoPen);
    surface.painter.setBrush(withOpacity(surface.colors.text, 0.09));
    surface.painter.drawPolygon(QPolygonF(points) << camera_(angle.from));
    surface.painter.setPen(QPen(surface.colors.text, 1.2));
    surface.painter.drawPolyline(points);
}

void ArrowScene::drawRightAngle(const PlotSurface& surface, const QVector3D& corner,
                                const std::array<QVector3D, 2>& ways, double size, const QColor& color) const {
    const auto side = static_cast<float>(size / camera_.pixelsPerUnit);
    surface.painter.setPen(QPen(color, 1.2));
    surface.painter.setBrush(withOpacity(color, 0.16));
    surface.painter.drawPolygon(
        QPolygonF({camera_(corner), camera_(corner + ways[0] * side), camera_(corner + (ways[0] + ways[1]) * side),
                   camera_(corner + ways[1] * side)}));
}

void ArrowScene::drawProjection(const PlotSurface& surface, const PlotMark& mark) const {
    const QVector3D rise = mark.other - mark.to;
    surface.painter.setPen(QPen(withOpacity(surface.colors.accent, 0.3), 11, Qt::SolidLine, Qt::RoundCap));
    surface.painter.drawLine(lineOf(mark));
    drawGuideLine(surface.painter, lineOf(mark), surface.colors.accent);
    drawGuideLine(surface.painter, {camera_(mark.other), camera_(mark.to)}, surface.colors.accent);
    constexpr double kMark = 12;
    if (std::min(rise.length(), (mark.to - mark.from).length()) * camera_.pixelsPerUnit > 2 * kMark) {
        drawRightAngle(surface, mark.to, {rise.normalized(), -mark.way}, kMark, surface.colors.accent);
    }
}

void ArrowScene::placeLabels(const Colors& colors, LabelPlacer& labels) const {
    for (const PlotMark& mark : marks_) {
        if (mark.kind == PlotMark::Kind::Projection) {
            labels.avoid({camera_(mark.other), camera_(mark.to)});
        }
        if (mark.kind != PlotMark::Kind::Angle && mark.kind != PlotMark::Kind::Point && !mark.isBackground()) {
            labels.avoid(lineOf(mark));
        }
    }
    for (const PlotMark& mark : marks_) {
        placeLabel(mark, colors, labels);
    }
}

void ArrowScene::placeLabel(const PlotMark& mark, const Colors& colors, LabelPlacer& labels) const {
    const QLineF line = lineOf(mark);
    const QColor color = colorOfMark(mark, colors);
    const QString detail = ' ' + (mark.isToScale ? mark.detail : tr("(not to scale)"));
    if (mark.kind == PlotMark::Kind::Angle) {
        const QPolygonF points = arc(mark, arcRadius(mark) - 8);
        const QPointF middle = points[points.size() / 2];
        labels.add(middle, middle - line.p1(), {}, mark.detail, colors.text);
    } else if (mark.kind == PlotMark::Kind::Projection) {
        labels.add(line.pointAt(0.7), line.p2() - camera_(mark.other), mark.name,
                   mark.role == PlotMark::Role::Result ? detail : tr("projection"), colors.accent);
    } else if (mark.isBackground()) {
        // A short arrow that is beside the point needs no label in the way of the others.
        if (line.length() > 48) {
            labels.add(line.p2(), line.p2() - line.p1(), {}, mark.name, colors.muted);
        }
    } else if (mark.kind != PlotMark::Kind::Parallelogram) {
        // An arrow that starts away from the origin shares its tip with something else.
        const QPointF anchor = mark.from.isNull() ? line.p2() : line.center();
        labels.add(anchor, anchor - camera_.origin, mark.name, detail, color);
    }
}

QString ArrowScene::describe(const PlotMark& mark) {
    switch (mark.kind) {
    case PlotMark::Kind::Angle:
        return tr("Angle, %1").arg(mark.detail);
    case PlotMark::Kind::Projection:
        return tr("Projection, %1").arg(mark.detail);
    case PlotMark::Kind::Point:
        return tr("Point %1, %2").arg(mark.name, mark.detail);
    case PlotMark::Kind::Parallelogram:
        return tr("Parallelogram");
    default:
        return mark.name.isEmpty() ? tr("Arrow, %1").arg(mark.detail) : tr("Tip of %1, %2").arg(mark.name, mark.detail);
    }
}

QList<PaintedPart> ArrowScene::parts() const {
    QList<PaintedPart> found;
    for (const PlotMark& mark : marks_) {
        const QPointF at = camera_(mark.kind == PlotMark::Kind::Angle ? mark.from : mark.to);
        found.append({describe(mark), QRect(at.toPoint() - QPoint(12, 12), QSize(25, 25))});
    }
    return found;
}

} // namespace reckoner::ui

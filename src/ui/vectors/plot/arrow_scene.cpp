#include "ui/vectors/plot/arrow_scene.h"

#include <QPainter>
#include <QtMath>

namespace reckoner::ui {
namespace {

QPointF wayOf(const QLineF& line) {
    return line.p2() - line.p1();
}

QString angleLabel(const vectors::Angle& angle) {
    const QString rounded = QString::number(angle.degrees(), 'f', angle.exact ? 0 : 1) + u'°';
    return angle.exact ? rounded : "≈ " + rounded;
}

} // namespace

QList<QVector3D> ArrowScene::extent() const {
    QList<QVector3D> points{{}, plot_.arrows[0].tip, plot_.arrows[1].tip};
    if (layers_.sum) {
        points << plot_.sum.tip;
    }
    if (showsProjection()) {
        points << plot_.projection->tip;
    }
    if (showsCross()) {
        points << crossTip();
    }
    return points;
}

QVector3D ArrowScene::crossTip() const {
    const float longest = std::max(plot_.arrows[0].tip.length(), plot_.arrows[1].tip.length());
    const float length = plot_.cross->tip.length();
    return length > 1.2F * longest || length < 0.15F * longest ? plot_.cross->direction * 0.7F * longest
                                                               : plot_.cross->tip;
}

void ArrowScene::draw(const PlotSurface& surface) const {
    const auto& [a, b] = plot_.arrows;
    drawParallelogram(surface);
    drawAngle(surface);
    if (showsProjection()) {
        drawProjection(surface);
    }
    if (layers_.sum) {
        drawPlotArrow(surface.painter, lineTo(plot_.sum.tip), surface.colors.muted, 2);
    }
    if (layers_.difference) {
        drawPlotArrow(surface.painter, {camera_(b.tip), camera_(a.tip)}, surface.colors.muted, 2);
    }
    if (showsCross()) {
        drawPlotArrow(surface.painter, lineTo(crossTip()), surface.colors.text, 2);
    }
    // The shorter goes on top, so that it shows when they are parallel.
    const bool aIsShorter = a.tip.lengthSquared() <= b.tip.lengthSquared();
    for (const bool isA : {!aIsShorter, aIsShorter}) {
        drawPlotArrow(surface.painter, lineTo((isA ? a : b).tip),
                      isA ? surface.colors.firstSeries : surface.colors.secondSeries, 3);
    }
    surface.painter.setPen(QPen(surface.colors.surface, 1.5));
    surface.painter.setBrush(surface.colors.text);
    surface.painter.drawEllipse(camera_.origin, 3.5, 3.5);
}

void ArrowScene::drawParallelogram(const PlotSurface& surface) const {
    if (!layers_.sum) {
        return;
    }
    const QPolygonF corners{camera_.origin, camera_(plot_.arrows[0].tip), camera_(plot_.sum.tip),
                            camera_(plot_.arrows[1].tip)};
    surface.painter.setPen(Qt::NoPen);
    surface.painter.setBrush(withOpacity(surface.colors.muted, 0.07));
    surface.painter.drawPolygon(corners);
    drawGuideLine(surface.painter, {corners[1], corners[2]}, surface.colors.secondSeries);
    drawGuideLine(surface.painter, {corners[3], corners[2]}, surface.colors.firstSeries);
}

double ArrowScene::arcRadius() const {
    const double shorter = std::min(plot_.arrows[0].tip.length(), plot_.arrows[1].tip.length());
    return std::clamp(0.3 * shorter * camera_.pixelsPerUnit, 20.0, 56.0);
}

QPolygonF ArrowScene::arc(double radius) const {
    if (!plot_.analysis->angle) {
        return {};
    }
    const QVector3D from = plot_.arrows[0].direction;
    const QVector3D to = plot_.arrows[1].direction;
    QVector3D side = to - from * QVector3D::dotProduct(from, to);
    if (side.length() < 1e-4F) {
        side = QVector3D::crossProduct(QVector3D::crossProduct(camera_.right, camera_.up), from);
    }
    side.normalize();
    constexpr int kSegments = 40;
    QPolygonF points;
    for (int index = 0; index <= kSegments; ++index) {
        const auto turned = static_cast<float>(qDegreesToRadians(plot_.analysis->angle->degrees()) * index / kSegments);
        points << camera_((from * std::cos(turned) + side * std::sin(turned)) *
                          static_cast<float>(radius / camera_.pixelsPerUnit));
    }
    return points;
}

void ArrowScene::drawAngle(const PlotSurface& surface) const {
    const QPolygonF points = arc(arcRadius());
    if (points.isEmpty()) {
        return;
    }
    if (plot_.analysis->perpendicular) {
        drawRightAngle(surface, {}, plot_.arrows[0].direction, plot_.arrows[1].direction, 0.55 * arcRadius());
        return;
    }
    surface.painter.setPen(Qt::NoPen);
    surface.painter.setBrush(withOpacity(surface.colors.text, 0.09));
    surface.painter.drawPolygon(QPolygonF(points) << camera_.origin);
    surface.painter.setPen(QPen(surface.colors.text, 1.2));
    surface.painter.drawPolyline(points);
}

void ArrowScene::drawRightAngle(const PlotSurface& surface, const QVector3D& corner, const QVector3D& one,
                                const QVector3D& other, double size) const {
    const auto side = static_cast<float>(size / camera_.pixelsPerUnit);
    const QColor color = plot_.analysis->perpendicular ? surface.colors.good : surface.colors.accent;
    surface.painter.setPen(QPen(color, 1.2));
    surface.painter.setBrush(withOpacity(color, 0.16));
    surface.painter.drawPolygon(QPolygonF({camera_(corner), camera_(corner + one * side),
                                           camera_(corner + (one + other) * side), camera_(corner + other * side)}));
}

void ArrowScene::drawProjection(const PlotSurface& surface) const {
    if (plot_.analysis->perpendicular) {
        return;
    }
    const QVector3D foot = plot_.projection->tip;
    const QVector3D rise = plot_.arrows[0].tip - foot;
    surface.painter.setPen(QPen(withOpacity(surface.colors.accent, 0.3), 11, Qt::SolidLine, Qt::RoundCap));
    surface.painter.drawLine(lineTo(foot));
    drawGuideLine(surface.painter, lineTo(foot), surface.colors.accent);
    drawGuideLine(surface.painter, {camera_(plot_.arrows[0].tip), camera_(foot)}, surface.colors.accent);
    constexpr double kMark = 12;
    if (std::min(rise.length(), foot.length()) * camera_.pixelsPerUnit > 2 * kMark) {
        drawRightAngle(surface, foot, rise.normalized(), -plot_.projection->direction, kMark);
    }
}

void ArrowScene::placeLabels(const Colors& colors, LabelPlacer& labels) const {
    const auto atTip = [&](const QVector3D& tip, const QString& name, const QString& detail, const QColor& color) {
        labels.add(camera_(tip), wayOf(lineTo(tip)), name, ' ' + detail, color);
    };
    const auto& [a, b] = plot_.arrows;
    for (const QVector3D& point : extent()) {
        labels.avoid(lineTo(point));
    }
    if (showsProjection()) {
        labels.avoid({camera_(a.tip), camera_(plot_.projection->tip)});
    }
    if (layers_.difference) {
        labels.avoid({camera_(a.tip), camera_(b.tip)});
    }
    atTip(a.tip, "a", a.entries, colors.firstSeries);
    atTip(b.tip, "b", b.entries, colors.secondSeries);
    if (const QPolygonF points = arc(arcRadius() - 8); !points.isEmpty()) {
        const QPointF middle = points[points.size() / 2];
        labels.add(middle, middle - camera_.origin, {}, angleLabel(*plot_.analysis->angle), colors.text);
    }
    if (layers_.sum) {
        atTip(plot_.sum.tip, "a + b", plot_.sum.entries, colors.muted);
    }
    if (layers_.difference) {
        const QPointF middle = camera_((a.tip + b.tip) / 2);
        labels.add(middle, middle - camera_.origin, "a − b", ' ' + plot_.difference.entries, colors.muted);
    }
    if (showsCross()) {
        atTip(crossTip(), "a × b", crossTip() == plot_.cross->tip ? plot_.cross->entries : tr("(not to scale)"),
              colors.text);
    }
    if (showsProjection() && !plot_.analysis->perpendicular) {
        const QVector3D foot = plot_.projection->tip;
        labels.add(camera_(foot * 0.7F), camera_(foot) - camera_(a.tip), {}, tr("projection"), colors.accent);
    }
}

QList<PaintedPart> ArrowScene::parts() const {
    QList<PaintedPart> found;
    const auto add = [&](const QString& name, const QVector3D& point) {
        found.append({name, QRect(camera_(point).toPoint() - QPoint(12, 12), QSize(25, 25))});
    };
    add(tr("Tip of a, %1").arg(plot_.arrows[0].entries), plot_.arrows[0].tip);
    add(tr("Tip of b, %1").arg(plot_.arrows[1].entries), plot_.arrows[1].tip);
    if (plot_.analysis->angle) {
        add(tr("Angle, %1").arg(angleLabel(*plot_.analysis->angle)), {});
    }
    if (showsProjection()) {
        add(tr("Projection of a onto b, %1").arg(plot_.projection->entries), plot_.projection->tip);
    }
    if (layers_.sum) {
        add(tr("Sum, %1").arg(plot_.sum.entries), plot_.sum.tip);
    }
    if (layers_.difference) {
        add(tr("Difference, %1").arg(plot_.difference.entries), (plot_.arrows[0].tip + plot_.arrows[1].tip) / 2);
    }
    if (showsCross()) {
        add(tr("Cross product, %1").arg(plot_.cross->entries), crossTip());
    }
    return found;
}

} // namespace reckoner::ui

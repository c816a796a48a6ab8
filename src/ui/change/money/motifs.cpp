#include "ui/change/money/motifs.h"

#include <QTransform>
#include <QtMath>

namespace reckoner::ui {
namespace {

QPainterPath solidPath() {
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    return path;
}

/// Pointed at both ends, growing from `base` in a direction given in degrees clockwise from straight up.
QPainterPath petal(QPointF base, qreal degrees, qreal length, qreal width) {
    QPainterPath path;
    path.cubicTo(width * 0.75, -length * 0.25, width * 0.6, -length * 0.7, 0, -length);
    path.cubicTo(-width * 0.6, -length * 0.7, -width * 0.75, -length * 0.25, 0, 0);
    return QTransform().translate(base.x(), base.y()).rotate(degrees).map(path);
}

QPointF onCircle(qreal radius, qreal degrees) {
    return QTransform().rotate(degrees).map(QPointF(0, -radius));
}

QPainterPath stroked(const QPainterPath& line, qreal width) {
    QPainterPathStroker stroker;
    stroker.setWidth(width);
    stroker.setCapStyle(Qt::RoundCap);
    stroker.setJoinStyle(Qt::RoundJoin);
    return stroker.createStroke(line);
}

QPainterPath withMirrorImage(QPainterPath half) {
    half.addPath(QTransform::fromScale(-1, 1).map(half));
    return half;
}

QPainterPath laurelMotif() {
    QPainterPath half = solidPath();
    for (int degrees = 170; degrees > 40; degrees -= 18) {
        half.addPath(petal(onCircle(51, degrees), degrees - 68, 18, 7));
        half.addPath(petal(onCircle(50, degrees), degrees - 132, 15, 6));
    }
    half.addPath(petal(onCircle(51, 38), -60, 16, 7));
    return withMirrorImage(half);
}

QPainterPath starsMotif() {
    QPainterPath path;
    for (int degrees = 0; degrees < 360; degrees += 30) {
        path.addPath(starPath(onCircle(51, degrees), 7.5));
    }
    return path;
}

QPainterPath sunMotif() {
    QPainterPath path;
    for (int ray = 0; ray < 24; ++ray) {
        const qreal degrees = ray * 15;
        path.addPolygon(QPolygonF(
            {onCircle(42, degrees - 5), onCircle(ray % 2 == 0 ? 61 : 54, degrees), onCircle(42, degrees + 5)}));
        path.closeSubpath();
    }
    return path;
}

QPainterPath columnsMotif() {
    QPainterPath path;
    path.addPolygon(QPolygonF({{-42, -12}, {0, -30}, {42, -12}, {-42, -12}}));
    path.addRect(-38, -9.5, 76, 4);
    for (int column = 0; column < 6; ++column) {
        path.addRect(-35 + column * 12.8, -3, 6, 22);
    }
    path.addRect(-41, 21, 82, 3.5);
    path.addRect(-48, 26.5, 96, 3.5);
    return path;
}

QPainterPath archesMotif() {
    QPainterPath path;
    path.addRect(-48, -22, 96, 5);
    path.moveTo(-46, 24);
    path.lineTo(-46, -14);
    path.lineTo(46, -14);
    path.lineTo(46, 24);
    for (const qreal centre : {29.0, 0.0, -29.0}) {
        path.lineTo(centre + 11, 24);
        path.arcTo(centre - 11, -7, 22, 22, 0, 180);
        path.lineTo(centre - 11, 24);
    }
    path.closeSubpath();
    return path;
}

QPainterPath wingsMotif() {
    QPainterPath half = solidPath();
    for (int feather = 0; feather < 5; ++feather) {
        half.addPath(petal({9, 1.0 + feather * 3.4}, 55 + feather * 15, 50 - feather * 6.2, 7.2));
    }
    half.addPath(petal({1.5, 12}, 158, 18, 5));
    QPainterPath path = withMirrorImage(half);
    path.addPath(petal({0, 30}, 0, 38, 9));
    path.addPath(starPath({0, -19}, 10));
    return path;
}

QPainterPath wavesMotif() {
    QPainterPath lines;
    for (int row = 0; row < 3; ++row) {
        const qreal halfWidth = 46 - row * 4;
        for (int step = 0; step <= 48; ++step) {
            const qreal x = halfWidth * (step / 24.0 - 1);
            const QPointF point(x, 6 + row * 10.5 + 2.8 * qCos(x / 4.6));
            step == 0 ? lines.moveTo(point) : lines.lineTo(point);
        }
    }
    QPainterPath path = stroked(lines, 4.6);
    path.moveTo(14, -2);
    path.arcTo(-14, -16, 28, 28, 0, 180);
    path.closeSubpath();
    for (int degrees = -75; degrees <= 75; degrees += 25) {
        path.addPath(petal(onCircle(17, degrees) + QPointF(0, -2), degrees, 12, 4));
    }
    return path;
}

/// A fern frond, bowed to one side.
QPainterPath leafMotif() {
    QPainterPath stem({-46, 22});
    stem.quadTo({-8, -16}, {36, -8});
    QPainterPath path = stroked(stem, 2.6);
    for (int pair = 0; pair < 7; ++pair) {
        const qreal along = 0.16 + pair * 0.13;
        const qreal heading = 90 - stem.angleAtPercent(along);
        for (const int side : {-52, 52}) {
            path.addPath(petal(stem.pointAtPercent(along), heading + side, 28 - pair * 2.4, 7 - pair * 0.35));
        }
    }
    path.addPath(petal(stem.pointAtPercent(1), 100, 13, 5));
    return path;
}

QPainterPath flowerMotif() {
    QPainterPath path = solidPath();
    for (int degrees = 0; degrees < 360; degrees += 45) {
        path.addPath(petal(onCircle(8, degrees), degrees, 23, 11));
    }
    path.addEllipse(QPointF(), 5.5, 5.5);
    QPainterPath leaves = petal({27, 19}, 72, 24, 9);
    path.addPath(withMirrorImage(leaves));
    return path;
}

QPainterPath crownMotif() {
    QPainterPath path = solidPath();
    const QPolygonF outline({{-29, 17},
                             {-39, -12},
                             {-24, 3},
                             {-20, -19},
                             {-9, 1},
                             {0, -22},
                             {9, 1},
                             {20, -19},
                             {24, 3},
                             {39, -12},
                             {29, 17}});
    path.addPolygon(outline);
    path.closeSubpath();
    for (qsizetype tip = 1; tip < outline.size(); tip += 2) {
        path.addEllipse(outline[tip] - QPointF(0, 4), 4, 4);
    }
    path.addRoundedRect(-31, 20.5, 62, 7.5, 3, 3);
    return path;
}

QPainterPath mountainsMotif() {
    QPainterPath path;
    path.addPolygon(QPolygonF({{-6, -28}, {8, -10}, {1, -13}, {-5, -6}, {-11, -13}, {-19, -9}, {-6, -28}}));
    path.addPolygon(QPolygonF({{-22, -4},
                               {-12, -8},
                               {-5, 0},
                               {2, -8},
                               {12, -5},
                               {17, 2},
                               {26, -9},
                               {50, 24},
                               {-50, 24},
                               {-31, -1},
                               {-27, 3},
                               {-22, -4}}));
    return path;
}

} // namespace

bool surrounds(change::Motif motif) {
    return motif == change::Motif::Laurel || motif == change::Motif::Stars || motif == change::Motif::Sun;
}

QPainterPath motifPath(change::Motif motif) {
    // In the order of change::Motif.
    constexpr std::array kDrawings{laurelMotif, starsMotif, columnsMotif, archesMotif, wingsMotif,    sunMotif,
                                   wavesMotif,  leafMotif,  flowerMotif,  crownMotif,  mountainsMotif};
    return kDrawings.at(static_cast<std::size_t>(motif))();
}

QPainterPath starPath(QPointF centre, qreal radius) {
    QPolygonF points;
    for (int corner = 0; corner <= 10; ++corner) {
        points << centre + onCircle(corner % 2 == 0 ? radius : radius * 0.42, corner * 36);
    }
    QPainterPath path;
    path.addPolygon(points);
    return path;
}

} // namespace reckoner::ui

#include "ui/vectors/plot/space_view.h"

#include "ui/common/motion.h"

#include <QKeyEvent>
#include <QPainter>
#include <QVector2D>
#include <QtMath>

namespace reckoner::ui {
namespace {

/// As textbooks draw it: x towards the reader, y to the right, z up.
constexpr QPointF kUsualAttitude(30, 22);

PlotCamera cameraAt(QPointF attitude) {
    const auto bearing = static_cast<float>(qDegreesToRadians(attitude.x()));
    const auto height = static_cast<float>(qDegreesToRadians(attitude.y()));
    return {{},
            1,
            {-std::sin(bearing), std::cos(bearing), 0},
            {-std::sin(height) * std::cos(bearing), -std::sin(height) * std::sin(bearing), std::cos(height)}};
}

QVector3D alongAxis(int axis, double distance) {
    QVector3D point;
    point[axis] = static_cast<float>(distance);
    return point;
}

} // namespace

SpaceView::SpaceView(QWidget* parent) : PlotCanvas(parent), attitude_(kUsualAttitude) {
    setAccessibleName(tr("The vectors in space"));
    setCursor(Qt::OpenHandCursor);
    glide_.setEasingCurve(QEasingCurve::OutCubic);
    connect(&glide_, &QVariantAnimation::valueChanged, this, [this](const QVariant& attitude) {
        if (glide_.state() == QAbstractAnimation::Running) {
            attitude_ = attitude.toPointF();
            update();
        }
    });
}

QString SpaceView::hint() const {
    return tr("Turn by dragging or with the arrow keys");
}

QList<PaintedPart> SpaceView::parts() const {
    return hasData() ? ArrowScene(plot(), layers(), cameraFor(rect())).parts() : QList<PaintedPart>();
}

void SpaceView::contentChanged(const models::PlotData* /*before*/) {
    low_ = high_ = {};
    for (const QVector3D& point : ArrowScene(plot(), layers(), {}).extent()) {
        for (int axis = 0; axis < 3; ++axis) {
            low_[axis] = std::min(low_[axis], point[axis]);
            high_[axis] = std::max(high_[axis], point[axis]);
        }
    }
    const QVector3D size = high_ - low_;
    const double span = size.isNull() ? 4 : std::max({size.x(), size.y(), size.z()});
    step_ = GridStep::atLeast(span / 8);
    const double step = step_.length();
    for (int axis = 0; axis < 3; ++axis) {
        low_[axis] = static_cast<float>(step * std::min(std::floor(low_[axis] / step), -1.0));
        high_[axis] = static_cast<float>(step * std::ceil(std::max<double>(high_[axis], span / 2) / step + 0.2));
    }
    if (!turnedByUser_) {
        glideTo(clearestAttitude());
    }
}

QPointF SpaceView::clearestAttitude() const {
    const auto clarity = [&](QPointF attitude) {
        const PlotCamera camera = cameraAt(attitude);
        double least = 1;
        const auto consider = [&](const QVector3D& direction) {
            least = direction.isNull() ? least : std::min(least, QLineF({}, camera(direction)).length());
        };
        QList<QVector3D> ways;
        for (const models::PlotMark& mark : plot().marks) {
            if (mark.kind == models::PlotMark::Kind::Arrow && mark.layer == models::PlotMark::Layer::Main) {
                ways << mark.way;
                consider(mark.way);
            }
        }
        if (const QVector3D normal = QVector3D::normal(ways.value(0), ways.value(1)); !normal.isNull()) {
            consider(normal);
            least = std::min<double>(
                least, std::abs(QVector3D::dotProduct(normal, QVector3D::crossProduct(camera.right, camera.up))));
        }
        return least;
    };
    QPointF best = kUsualAttitude;
    for (const QPointF other :
         {QPointF(45, 22), QPointF(18, 18), QPointF(60, 20), QPointF(25, 36), QPointF(72, 16), QPointF(60, 36)}) {
        constexpr double kClearEnough = 0.45;
        if (clarity(best) < kClearEnough && clarity(other) > clarity(best)) {
            best = other;
        }
    }
    return best;
}

// The fit allows for every bearing, so that turning does not make the scene throb.
PlotCamera SpaceView::cameraFor(const QRectF& area) const {
    PlotCamera camera = cameraAt(attitude_);
    const QVector3D middle = (low_ + high_) * QVector3D(0.5F, 0.5F, 0);
    const double floorRadius = (high_ - middle).toVector2D().length();
    const double tilt = std::abs(std::sin(qDegreesToRadians(attitude_.y())));
    double top = 0.9 * floorRadius * tilt;
    double bottom = -top;
    const QList<QVector3D> points = ArrowScene(plot(), layers(), {}).extent()
                                    << alongAxis(2, low_.z()) << alongAxis(2, high_.z());
    for (const QVector3D& point : points) {
        const double swing = (point - middle).toVector2D().length() * tilt;
        top = std::max(top, point.z() * camera.up.z() + swing);
        bottom = std::min(bottom, point.z() * camera.up.z() - swing);
    }
    camera.pixelsPerUnit =
        zoom_ * std::min((area.width() - 24) / (2 * floorRadius), (area.height() - 32) / (top - bottom));
    camera.origin = area.center() + QPointF(0, 6 + camera.pixelsPerUnit * (top + bottom) / 2) - camera(middle);
    return camera;
}

void SpaceView::draw(const PlotSurface& surface) const {
    const PlotCamera camera = cameraFor(surface.area);
    const ArrowScene scene(plot(), layers(), camera);
    LabelPlacer labels(surface, font());
    scene.placeLabels(surface.colors, labels);
    drawFloor(surface, camera);
    drawAxes(surface, camera, labels);
    drawShadows(surface, camera);
    scene.draw(surface);
    labels.draw();
}

void SpaceView::drawFloor(const PlotSurface& surface, const PlotCamera& camera) const {
    const auto at = [&](double x, double y) { return camera({static_cast<float>(x), static_cast<float>(y), 0}); };
    surface.painter.setPen(QPen(surface.colors.line, 1));
    surface.painter.setBrush(withOpacity(surface.colors.sunken, 0.45));
    surface.painter.drawPolygon(QPolygonF(
        {at(low_.x(), low_.y()), at(high_.x(), low_.y()), at(high_.x(), high_.y()), at(low_.x(), high_.y())}));
    for (const double x : step_.ticks(low_.x(), high_.x())) {
        surface.painter.drawLine(at(x, low_.y()), at(x, high_.y()));
    }
    for (const double y : step_.ticks(low_.y(), high_.y())) {
        surface.painter.drawLine(at(low_.x(), y), at(high_.x(), y));
    }
}

void SpaceView::drawAxes(const PlotSurface& surface, const PlotCamera& camera, const LabelPlacer& labels) const {
    QPainter& painter = surface.painter;
    QList<QRectF> written;
    const auto write = [&](QPointF centre, const QString& text) {
        const QFontMetricsF metrics(painter.font());
        QRectF box(0, 0, metrics.horizontalAdvance(text), metrics.height());
        box.moveCenter(centre);
        if (!labels.covers(box) &&
            std::ranges::none_of(written, [&](const QRectF& other) { return other.intersects(box); })) {
            painter.drawText(QPointF(box.left(), box.top() + metrics.ascent()), text);
            written << box.adjusted(-8, -4, 8, 4);
        }
    };
    for (int axis = 0; axis < 3; ++axis) {
        const QLineF line(camera(alongAxis(axis, low_[axis])), camera(alongAxis(axis, high_[axis])));
        if (line.length() < 12) {
            continue;
        }
        drawPlotArrow(painter, line, surface.colors.edge, 1.2);
        painter.setPen(surface.colors.muted);
        painter.setFont(plotFont(font(), 1, true));
        write(line.pointAt(1 + 10 / line.length()), QString(QChar(u'x' + axis)));
        painter.setFont(plotFont(font(), 0.8));
        for (const double value : step_.ticks(low_[axis] + step_.length() / 2, high_[axis] - step_.length() / 2)) {
            const QString text = tickLabel(value, plot().exponent);
            const double halfWidth = QFontMetricsF(painter.font()).horizontalAdvance(text) / 2;
            if (value != 0) {
                write(camera(alongAxis(axis, value)) + (axis == 2 ? QPointF(-halfWidth - 5, 0) : QPointF(0, 9)), text);
            }
        }
    }
}

// Without these, nothing would tell an arrow that rises from one that goes back.
void SpaceView::drawShadows(const PlotSurface& surface, const PlotCamera& camera) const {
    for (const models::PlotMark& mark : plot().marks) {
        const bool isPoint = mark.kind == models::PlotMark::Kind::Point;
        if (mark.layer != models::PlotMark::Layer::Main || !mark.from.isNull() ||
            (!isPoint && mark.kind != models::PlotMark::Kind::Arrow)) {
            continue;
        }
        const QVector3D tip = mark.to;
        const QPointF foot = camera({tip.x(), tip.y(), 0});
        const QColor color = colorOfMark(mark, surface.colors);
        surface.painter.setPen(Qt::NoPen);
        surface.painter.setBrush(withOpacity(color, isPoint ? 0 : 0.09));
        surface.painter.drawPolygon(QPolygonF({camera.origin, foot, camera(tip)}));
        surface.painter.setBrush(withOpacity(color, 0.6));
        surface.painter.drawEllipse(foot, 2.5, 2.5);
        drawGuideLine(surface.painter, {camera(tip), foot}, withOpacity(color, 0.55));
        surface.painter.setPen(QPen(withOpacity(color, isPoint ? 0 : 0.35), 1.2));
        surface.painter.drawLine(camera.origin, foot);
    }
}

void SpaceView::resetView() {
    turnedByUser_ = false;
    zoom_ = 1;
    if (hasData()) {
        glideTo(clearestAttitude());
    }
}

void SpaceView::glideTo(QPointF attitude) {
    glide_.stop();
    if (isMotionOn() && isVisible() && attitude != attitude_) {
        glide_.setStartValue(attitude_);
        glide_.setEndValue(attitude);
        glide_.setDuration(motionDuration(300));
        glide_.start();
    } else {
        attitude_ = attitude;
    }
    update();
}

void SpaceView::turn(QPointF degrees) {
    glide_.stop();
    turnedByUser_ = true;
    attitude_ = {std::remainder(attitude_.x() + degrees.x(), 360), qBound(-90.0, attitude_.y() + degrees.y(), 90.0)};
    update();
}

void SpaceView::zoom(double factor) {
    zoom_ = qBound(0.4, zoom_ * factor, 6.0);
    update();
}

void SpaceView::mousePressEvent(QMouseEvent* event) {
    dragged_ = event->position();
}

void SpaceView::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons().testFlag(Qt::LeftButton)) {
        const QPointF moved = event->position() - std::exchange(dragged_, event->position());
        turn(QPointF(-moved.x(), moved.y()) * 0.5);
    }
}

void SpaceView::mouseDoubleClickEvent(QMouseEvent* event) {
    dragged_ = event->position();
    resetView();
}

void SpaceView::wheelEvent(QWheelEvent* event) {
    zoom(std::pow(1.15, event->angleDelta().y() / 120.0));
}

void SpaceView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (const QPoint direction = directionOfArrowKey(key); !direction.isNull()) {
        turn(-6 * QPointF(direction));
    } else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        zoom(key == Qt::Key_Minus ? 0.8 : 1.25);
    } else if (key == Qt::Key_Home) {
        resetView();
    } else {
        event->ignore();
    }
}

} // namespace reckoner::ui

#include "ui/vectors/plot/plane_view.h"

#include "ui/common/motion.h"
#include "ui/vectors/plot/squared_paper.h"

#include <QKeyEvent>
#include <QPainter>

namespace reckoner::ui {
namespace {

constexpr double kTipReach = 18;
constexpr double kPlaneMargin = 36;
constexpr double kFarthestZoom = 500;

double spanOf(const QRectF& frame) {
    return std::max(frame.width(), frame.height());
}

} // namespace

PlaneView::PlaneView(QWidget* parent) : PlotCanvas(parent) {
    setAccessibleName(tr("The vectors in the plane"));
    glide_.setEasingCurve(QEasingCurve::OutCubic);
    connect(&glide_, &QVariantAnimation::valueChanged, this, [this](const QVariant& frame) {
        if (glide_.state() == QAbstractAnimation::Running) {
            frame_ = frame.toRectF();
            update();
        }
    });
}

QString PlaneView::hint() const {
    return isMovable(0) || isMovable(1) ? tr("Drag a tip, or use A, B and the arrow keys")
                                        : tr("Drag to move, scroll to zoom");
}

bool PlaneView::isMovable(int side) const {
    return editable_ && hasData() && plot().fieldMark(side) != nullptr;
}

int PlaneView::focusedPart() const {
    return isMovable(0) && isMovable(1) ? chosen_ : 0;
}

QList<PaintedPart> PlaneView::parts() const {
    return hasData() ? ArrowScene(plot(), layers(), cameraFor(rect())).parts() : QList<PaintedPart>();
}

PlotCamera PlaneView::cameraFor(const QRectF& area) const {
    const double scale = std::min((area.width() - 2 * kPlaneMargin) / frame_.width(),
                                  (area.height() - 2 * kPlaneMargin) / frame_.height());
    const QPointF origin = area.center() - scale * QPointF(frame_.center().x(), -frame_.center().y());
    return {QPointF(std::floor(origin.x()) + 0.5, std::floor(origin.y()) + 0.5), scale};
}

void PlaneView::draw(const PlotSurface& surface) const {
    const PlotCamera camera = cameraFor(surface.area);
    const SquaredPaper paper(surface.area, camera);
    const ArrowScene scene(plot(), layers(), camera);
    LabelPlacer labels(surface, font());
    scene.placeLabels(surface.colors, labels);
    paper.drawLines(surface);
    paper.drawNumbers(surface, font(), plot().exponent, labels);
    if (surface.onScreen) {
        drawHandles(surface, camera);
    }
    scene.draw(surface);
    labels.draw();
}

void PlaneView::drawHandles(const PlotSurface& surface, const PlotCamera& camera) const {
    for (int side = 0; side < 2; ++side) {
        if (!isMovable(side) || (plot().fieldMark(side)->isBackground() && side != hovered_ && !showsFocus())) {
            continue;
        }
        const QColor color = side == 0 ? surface.colors.firstSeries : surface.colors.secondSeries;
        const bool hasKeys = showsFocus() && side == chosen_;
        const double radius = hasKeys || side == hovered_ ? 13 : 10;
        surface.painter.setPen(hasKeys ? QPen(color, 2) : QPen(withOpacity(color, 0.45), 1));
        surface.painter.setBrush(withOpacity(color, side == hovered_ ? 0.26 : 0.14));
        surface.painter.drawEllipse(camera(plot().fieldMark(side)->to), radius, radius);
    }
}

QRectF PlaneView::fittedFrame() const {
    QPolygonF points;
    for (const QVector3D& point : ArrowScene(plot(), layers(), {}).extent()) {
        points << point.toPointF();
    }
    const QRectF bounds = points.boundingRect();
    const double room = spanOf(bounds) > 0 ? 0.1 * spanOf(bounds) : 3;
    return bounds.adjusted(-room, -room, room, room);
}

void PlaneView::resetView() {
    if (hasData()) {
        glideTo(fittedFrame());
    }
}

void PlaneView::glideTo(const QRectF& frame) {
    glide_.stop();
    const double growth = spanOf(frame) / spanOf(frame_);
    if (!isMotionOn() || !isVisible() || growth > 50 || growth < 0.02) {
        frame_ = frame;
        update();
        return;
    }
    glide_.setStartValue(frame_);
    glide_.setEndValue(frame);
    glide_.setDuration(motionDuration());
    glide_.start();
}

void PlaneView::contentChanged(const models::PlotData* before) {
    tips_ = plot().fields;
    chosen_ = isMovable(chosen_) ? chosen_ : 1 - chosen_;
    const int shift = before != nullptr ? before->exponent - plot().exponent : 0;
    if (before == nullptr || std::abs(shift) > 8) {
        glide_.stop();
        frame_ = fittedFrame();
    } else if (shift != 0) {
        glide_.stop();
        frame_ = QTransform::fromScale(std::pow(10.0, shift), std::pow(10.0, shift)).mapRect(frame_);
    }
    // The paper stays still under a tip that the user is moving.
    if (gesture_ != Gesture::Drag) {
        movedHere_ ? keepTipsInView() : resetView();
    }
    movedHere_ = false;
}

void PlaneView::keepTipsInView() {
    const PlotCamera camera = cameraFor(rect());
    const QRectF safe = QRectF(rect()).adjusted(kTipReach, kTipReach, -kTipReach, -kTipReach);
    if (isMovable(chosen_) && !safe.contains(camera(plot().fieldMark(chosen_)->to))) {
        resetView();
    }
}

void PlaneView::zoom(double factor, QPointF about) {
    const double relative = spanOf(frame_) / factor / spanOf(fittedFrame());
    if (factor < 1 ? relative > kFarthestZoom : relative < 1 / kFarthestZoom) {
        return;
    }
    const PlotCamera camera = cameraFor(rect());
    const QPointF fixed = QPointF(about.x() - camera.origin.x(), camera.origin.y() - about.y()) / camera.pixelsPerUnit;
    glide_.stop();
    frame_ = QRectF(fixed + (frame_.topLeft() - fixed) / factor, frame_.size() / factor);
    update();
}

int PlaneView::tipNear(QPointF position) const {
    const PlotCamera camera = cameraFor(rect());
    const auto distance = [&](int side) {
        return isMovable(side) ? QLineF(position, camera(plot().fieldMark(side)->to)).length() : 2 * kTipReach;
    };
    const int nearest = distance(0) <= distance(1) ? 0 : 1;
    return distance(nearest) <= kTipReach ? nearest : -1;
}

void PlaneView::hover(int side) {
    setCursor(gesture_ != Gesture::None ? Qt::ClosedHandCursor : side >= 0 ? Qt::OpenHandCursor : Qt::ArrowCursor);
    if (std::exchange(hovered_, side) != side) {
        update();
    }
}

GridStep PlaneView::snapStep(Qt::KeyboardModifiers modifiers) const {
    GridStep step = SquaredPaper(rect(), cameraFor(rect())).step();
    // People expect whole numbers wherever those give enough places to go.
    if (step.length() < 1 && spanOf(frame_) >= 4) {
        step = {};
    }
    return modifiers.testFlag(Qt::ShiftModifier) ? GridStep{1, step.exponent - 1} : step;
}

vectors::Rational PlaneView::exactLength(GridStep step) const {
    return step.digit * models::powerOfTen(step.exponent + plot().exponent);
}

void PlaneView::dragTo(QPointF position, Qt::KeyboardModifiers modifiers) {
    const PlotCamera camera = cameraFor(rect());
    const GridStep step = snapStep(modifiers);
    const auto snapped = [&](double pixels) {
        return vectors::Number(
            vectors::Rational(std::round(pixels / camera.pixelsPerUnit / step.length()) * exactLength(step)));
    };
    requestTip({snapped(qBound<double>(0, position.x(), width()) - camera.origin.x()),
                snapped(camera.origin.y() - qBound<double>(0, position.y(), height()))});
}

void PlaneView::nudge(QPoint direction, Qt::KeyboardModifiers modifiers) {
    const vectors::Rational step = exactLength(snapStep(modifiers));
    const vectors::Vector& tip = tips_.at(chosen_);
    requestTip({tip[0] + vectors::Number(vectors::Rational(direction.x() * step)),
                tip[1] + vectors::Number(vectors::Rational(direction.y() * step))});
}

void PlaneView::requestTip(const vectors::Vector& entries) {
    if (entries != tips_.at(chosen_)) {
        tips_.at(chosen_) = entries;
        movedHere_ = true;
        emit tipMoved(chosen_, entries);
    }
}

void PlaneView::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || !hasData()) {
        return;
    }
    glide_.stop();
    const int side = tipNear(event->position());
    gesture_ = side >= 0 ? Gesture::Drag : Gesture::Pan;
    pressed_ = event->position();
    leftPress_ = false;
    if (side >= 0) {
        emit moveFinished();
        chosen_ = side;
        tipAtPress_ = tips_.at(side);
    }
    hover(side);
}

void PlaneView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF moved = event->position() - pressed_;
    if (gesture_ == Gesture::Drag) {
        // A click alone must not snap a tip to the grid.
        leftPress_ = leftPress_ || moved.manhattanLength() > 3;
        if (leftPress_) {
            dragTo(event->position(), event->modifiers());
        }
    } else if (gesture_ == Gesture::Pan) {
        frame_.translate(QPointF(-moved.x(), moved.y()) / cameraFor(rect()).pixelsPerUnit);
        pressed_ = event->position();
        update();
    } else if (hasData()) {
        hover(tipNear(event->position()));
    }
}

void PlaneView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || gesture_ == Gesture::None) {
        return;
    }
    if (std::exchange(gesture_, Gesture::None) == Gesture::Drag) {
        keepTipsInView();
        emit moveFinished();
    }
    hover(tipNear(event->position()));
}

void PlaneView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (hasData() && tipNear(event->position()) >= 0) {
        mousePressEvent(event);
    } else {
        resetView();
    }
}

void PlaneView::wheelEvent(QWheelEvent* event) {
    if (hasData()) {
        zoom(std::pow(1.2, qBound(-5.0, event->angleDelta().y() / 120.0, 5.0)), event->position());
    }
}

void PlaneView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const bool picksTip = key == Qt::Key_A || key == Qt::Key_B || key == Qt::Key_Space;
    if (!hasData()) {
        PlotCanvas::keyPressEvent(event);
    } else if (gesture_ == Gesture::Drag) {
        if (key == Qt::Key_Escape) {
            gesture_ = Gesture::None;
            requestTip(tipAtPress_);
            hover(-1);
        }
    } else if (isMovable(chosen_) && !directionOfArrowKey(key).isNull()) {
        nudge(directionOfArrowKey(key), event->modifiers());
    } else if (isMovable(0) && isMovable(1) && picksTip) {
        chosen_ = key == Qt::Key_Space ? 1 - chosen_ : key - Qt::Key_A;
        notifyFocusedPartChanged();
    } else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        zoom(key == Qt::Key_Minus ? 0.8 : 1.25, rect().center());
    } else if (key == Qt::Key_Home) {
        resetView();
    } else {
        event->ignore();
    }
}

void PlaneView::leaveEvent(QEvent* /*event*/) {
    hover(-1);
}

void PlaneView::focusOutEvent(QFocusEvent* event) {
    gesture_ = Gesture::None;
    emit moveFinished();
    PlotCanvas::focusOutEvent(event);
}

} // namespace reckoner::ui

#pragma once

#include "ui/vectors/plot/arrow_scene.h"

#include <QVariantAnimation>

namespace reckoner::ui {

/// A figure over a floor, in a view that turns.
class SpaceView : public PlotCanvas {
    Q_OBJECT

public:
    explicit SpaceView(QWidget* parent = nullptr);

    void draw(const PlotSurface& surface) const override;
    void resetView() override;
    QString hint() const override;
    QList<PaintedPart> parts() const override;

protected:
    void contentChanged(const models::PlotData* before) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    PlotCamera cameraFor(const QRectF& area) const;
    /// An attitude from which neither arrow, nor the angle between them, is seen end on.
    QPointF clearestAttitude() const;
    void glideTo(QPointF attitude);
    void turn(QPointF degrees);
    void zoom(double factor);
    void drawFloor(const PlotSurface& surface, const PlotCamera& camera) const;
    void drawAxes(const PlotSurface& surface, const PlotCamera& camera, const LabelPlacer& labels) const;
    void drawShadows(const PlotSurface& surface, const PlotCamera& camera) const;

    /// The viewer's bearing from the x axis and height above the floor, in degrees.
    QPointF attitude_;
    bool turnedByUser_ = false;
    double zoom_ = 1;
    QVariantAnimation glide_;
    QPointF dragged_;

    /// The corners of the box that holds the scene, on grid lines.
    QVector3D low_;
    QVector3D high_;
    GridStep step_;
};

} // namespace reckoner::ui

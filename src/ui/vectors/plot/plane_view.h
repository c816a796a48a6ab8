#pragma once

#include "ui/vectors/plot/arrow_scene.h"

#include <QVariantAnimation>

namespace reckoner::ui {

/// A figure on squared paper. The tips of the fields' vectors can be moved by pointer or keyboard.
class PlaneView : public PlotCanvas {
    Q_OBJECT

public:
    explicit PlaneView(QWidget* parent = nullptr);

    void setEditable(bool editable) { editable_ = editable; }
    void draw(const PlotSurface& surface) const override;
    void resetView() override;
    QString hint() const override;
    QList<PaintedPart> parts() const override;
    int focusedPart() const override;

signals:
    /// The view draws the change only when it is given new data.
    void tipMoved(int side, const vectors::Vector& entries);
    void moveFinished();

protected:
    void contentChanged(const models::PlotData* before) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    enum class Gesture { None, Drag, Pan };

    PlotCamera cameraFor(const QRectF& area) const;
    QRectF fittedFrame() const;
    void glideTo(const QRectF& frame);
    void keepTipsInView();
    void zoom(double factor, QPointF about);
    void drawHandles(const PlotSurface& surface, const PlotCamera& camera) const;

    bool isMovable(int side) const;
    /// The side whose tip is within reach of the pointer, or -1.
    int tipNear(QPointF position) const;
    void hover(int side);
    GridStep snapStep(Qt::KeyboardModifiers modifiers) const;
    vectors::Rational exactLength(GridStep step) const;
    void dragTo(QPointF position, Qt::KeyboardModifiers modifiers);
    void nudge(QPoint direction, Qt::KeyboardModifiers modifiers);
    void requestTip(const vectors::Vector& entries);

    bool editable_ = false;
    /// The part of the plane that must show, in the plot's units, with y upwards.
    QRectF frame_{-5, -5, 10, 10};
    QVariantAnimation glide_;
    /// Where the tips were last asked to be, which may be ahead of the data.
    std::array<vectors::Vector, 2> tips_;
    bool movedHere_ = false;
    int chosen_ = 0;
    int hovered_ = -1;
    Gesture gesture_ = Gesture::None;
    QPointF pressed_;
    bool leftPress_ = false;
    vectors::Vector tipAtPress_;
};

} // namespace reckoner::ui

#include "ui/vectors/plot/plot_canvas.h"

#include <QFocusEvent>
#include <QPainter>

namespace reckoner::ui {

PlotCanvas::PlotCanvas(QWidget* parent) : PaintedWidget(parent) {
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(160, 120);
}

void PlotCanvas::setData(std::shared_ptr<const models::PlotData> plot) {
    const std::shared_ptr<const models::PlotData> before = std::exchange(data_, std::move(plot));
    if (hasData()) {
        contentChanged(before.get());
    }
    notifyPartsChanged();
    update();
}

void PlotCanvas::setLayers(const models::PlotLayers& layers) {
    layers_ = layers;
    if (hasData()) {
        setData(data_);
    }
}

bool PlotCanvas::event(QEvent* event) {
    if (event->type() == QEvent::FocusIn) {
        usesKeys_ = static_cast<QFocusEvent*>(event)->reason() != Qt::MouseFocusReason;
    } else if (event->type() == QEvent::KeyPress || event->type() == QEvent::MouseButtonPress) {
        usesKeys_ = event->type() == QEvent::KeyPress;
        update();
    }
    return PaintedWidget::event(event);
}

void PlotCanvas::paintEvent(QPaintEvent* /*event*/) {
    if (!hasData()) {
        return;
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.save();
    draw({painter, rect(), colors()});
    painter.restore();
    if (showsFocus()) {
        painter.setPen(QPen(colors().accent, 2));
        painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 6, 6);
    }
}

QPoint directionOfArrowKey(int key) {
    return {int{key == Qt::Key_Right} - int{key == Qt::Key_Left}, int{key == Qt::Key_Up} - int{key == Qt::Key_Down}};
}

} // namespace reckoner::ui

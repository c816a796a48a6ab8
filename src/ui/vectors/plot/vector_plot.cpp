#include "ui/vectors/plot/vector_plot.h"

#include "ui/vectors/plot/plane_view.h"
#include "ui/vectors/plot/products_view.h"
#include "ui/vectors/plot/space_view.h"

#include <QPainter>

namespace reckoner::ui {

VectorPlot::VectorPlot(QWidget* parent)
    : QStackedWidget(parent), plane_(new PlaneView), space_(new SpaceView), products_(new ProductsView) {
    for (QWidget* page : std::initializer_list<QWidget*>{new QWidget, plane_, space_, products_}) {
        addWidget(page);
    }
    connect(plane_, &PlaneView::tipMoved, this, &VectorPlot::tipMoved);
    connect(plane_, &PlaneView::moveFinished, this, &VectorPlot::moveFinished);
}

void VectorPlot::setData(const std::shared_ptr<const models::PlotData>& plot) {
    // Out of sight, the bars would keep millions of entries in memory.
    if (!plot || plot->columns.empty()) {
        products_->setData(nullptr);
    }
    if (!plot) {
        setCurrentIndex(0);
        return;
    }
    PlotCanvas* chosen = !plot->columns.empty() ? products_ : plot->dimensions == 3 ? space_ : plane_;
    chosen->setData(plot);
    setCurrentWidget(chosen);
}

void VectorPlot::setLayers(const models::PlotLayers& layers) {
    plane_->setLayers(layers);
    space_->setLayers(layers);
}

void VectorPlot::setEditable(bool editable) {
    plane_->setEditable(editable);
}

void VectorPlot::resetView() {
    if (canvas() != nullptr) {
        canvas()->resetView();
    }
}

QString VectorPlot::hint() const {
    return canvas() != nullptr ? canvas()->hint() : QString();
}

Picture VectorPlot::picture() const {
    constexpr QRect kPage(0, 0, 720, 480);
    return {kPage.size(), canvas() != nullptr ? canvas()->accessibleName() : QString(),
            [=, shown = canvas()](QPainter& painter) {
                painter.fillRect(kPage, lightColors().surface);
                if (shown != nullptr) {
                    shown->draw({painter, kPage, lightColors(), false});
                }
            }};
}

PlotCanvas* VectorPlot::canvas() const {
    return qobject_cast<PlotCanvas*>(currentWidget());
}

} // namespace reckoner::ui

#pragma once

#include "models/vectors/plot_data.h"
#include "ui/common/picture_export.h"

#include <QStackedWidget>

namespace reckoner::ui {

class PlaneView;
class PlotCanvas;

/// Draws two vectors as suits their length: in the plane, in space, or as a bar for each product. It needs nothing
/// but models::preparePlot().
class VectorPlot : public QStackedWidget {
    Q_OBJECT

public:
    explicit VectorPlot(QWidget* parent = nullptr);

    /// Null leaves it blank.
    void setData(const std::shared_ptr<const models::PlotData>& plot);
    void setLayers(const models::PlotLayers& layers);
    /// Lets tips in the plane be moved. Off at first.
    void setEditable(bool editable);
    void resetView();

    QString hint() const;
    /// The present view on white, whatever the theme. It must be painted before the plot changes.
    Picture picture() const;

signals:
    void tipMoved(int side, const vectors::Vector& entries);
    void moveFinished();

private:
    /// Null while blank.
    PlotCanvas* canvas() const;

    PlaneView* plane_;
    PlotCanvas* space_;
    PlotCanvas* products_;
};

} // namespace reckoner::ui

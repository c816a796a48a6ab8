#pragma once

#include "models/blackjack/study/chart_model.h"
#include "ui/blackjack/study/chart_layout.h"
#include "ui/common/painted_widget.h"

namespace reckoner::ui {

/// The chart's tables. A click or the arrow keys select a cell.
class ChartGrid : public PaintedWidget {
    Q_OBJECT

public:
    explicit ChartGrid(QWidget* parent = nullptr);

    /// Call once, before it is shown.
    void setModel(models::ChartModel* model);
    /// Fades the cells never played, and gives the others a bar as long as the share played right.
    void showAccuracy(bool shown);

    QList<PaintedPart> parts() const override;
    int focusedPart() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void refresh();
    void selectAt(QPoint point);
    QFont scaledFont(double scale, bool bold) const;
    void paintHeadings(QPainter& painter) const;
    void paintCell(QPainter& painter, const blackjack::ChartCell& cell, const QRect& area) const;
    void paintLegend(QPainter& painter) const;
    void paintRing(QPainter& painter, const blackjack::ChartCell* cell, const QPen& pen) const;

    models::ChartModel* model_ = nullptr;
    ChartLayout layout_;
    bool accuracyShown_ = false;
};

} // namespace reckoner::ui

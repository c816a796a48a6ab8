#pragma once

#include "engines/blackjack/simulation/simulation.h"
#include "ui/common/painted_widget.h"

namespace reckoner::ui {

/// A simulation's estimate settling as the rounds add up, and below it the value of a round at each true count.
class SimulationPlot : public PaintedWidget {
    Q_OBJECT

public:
    using PaintedWidget::PaintedWidget;

    /// With no result, `placeholder` is shown in its place.
    void setResult(std::optional<blackjack::SimulationResult> result, const QString& placeholder);

    QList<PaintedPart> parts() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QRect courseArea() const;
    QRect countsArea() const;
    void paintCourse(QPainter& painter) const;
    void paintCounts(QPainter& painter) const;
    QString roundsLabel(double rounds) const;

    std::optional<blackjack::SimulationResult> result_;
    /// Those seen often enough to say something about.
    std::vector<blackjack::CountEstimate> counts_;
    QString placeholder_;
};

} // namespace reckoner::ui

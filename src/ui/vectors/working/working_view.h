#pragma once

#include "engines/vectors/writing/step.h"
#include "ui/common/painted_widget.h"
#include "ui/vectors/working/math_box.h"

#include <array>

namespace reckoner::ui {

/// The numbered steps, typeset. It is as tall as they need, and belongs in a scroll area.
class WorkingView : public PaintedWidget {
    Q_OBJECT

public:
    explicit WorkingView(QWidget* parent = nullptr);

    /// `names` are those of the fields' vectors, which take their colours from the plot.
    void setSteps(std::vector<vectors::Step> steps, const std::array<QString, 2>& names);
    /// Draws the eye to one step. The arrow keys move the mark.
    void markStep(qsizetype index);

    QList<PaintedPart> parts() const override;
    int focusedPart() const override { return marked_; }

signals:
    /// The step's top edge should be scrolled to.
    void stepMarked(int top);

protected:
    void focusInEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    struct Placed {
        QPointF baseline;
        MathBox box;
    };

    void layOut();
    void place(double x, const MathBox& line);
    void addHeading(int number, const QString& title);
    void addEquation(const vectors::Equation& equation);
    void addRemark(const QString& remark);
    MathStyle styleOf(double scale, const QColor& color) const;
    double indent() const;

    std::vector<vectors::Step> steps_;
    std::array<QString, 2> names_;
    QList<Placed> placed_;
    QList<QRect> stepAreas_;
    double bottom_ = 0;
    int marked_ = -1;
};

} // namespace reckoner::ui

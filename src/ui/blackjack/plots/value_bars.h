#pragma once

#include "engines/blackjack/analysis/action_values.h"
#include "ui/common/painted_widget.h"

namespace reckoner::ui {

/// Labelled bars, one a row, that grow left or right from zero.
class ValueBars : public PaintedWidget {
    Q_OBJECT

public:
    struct Row {
        QString label;
        double value = 0;
        QString figure;
        bool isBest = false;
    };

    explicit ValueBars(QWidget* parent = nullptr);

    /// The scale covers `lowest` to `highest`, and stretches for any value outside them.
    void setRows(QList<Row> rows, double lowest, double highest);
    /// A row for each action that has a value, the best first.
    void setActions(const blackjack::ActionValues& values);
    /// For a quantity of which more is worse.
    void setWarning(bool warning) { warning_ = warning; }

    QList<PaintedPart> parts() const override;
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QRect rowArea(qsizetype index) const;
    void paintBar(QPainter& painter, const QRectF& track, double value) const;

    QList<Row> rows_;
    double lowest_ = 0;
    double highest_ = 1;
    bool warning_ = false;
};

} // namespace reckoner::ui

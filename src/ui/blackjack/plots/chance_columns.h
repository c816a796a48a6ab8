#pragma once

#include "ui/common/painted_widget.h"

namespace reckoner::ui {

/// The chances of a few outcomes, as upright bars.
class ChanceColumns : public PaintedWidget {
    Q_OBJECT

public:
    struct Column {
        QString label;
        double chance = 0;
        /// Drawn in a colour of its own.
        bool standsOut = false;
    };

    explicit ChanceColumns(QWidget* parent = nullptr);

    void setColumns(QList<Column> columns);

    QList<PaintedPart> parts() const override;
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QRect columnArea(qsizetype index) const;

    QList<Column> columns_;
};

} // namespace reckoner::ui

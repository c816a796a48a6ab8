#pragma once

#include "ui/common/printing.h"

#include <QWidget>

namespace reckoner::ui {

/// The first page of a printout, on A4.
class PagePreview : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// One with no pages shows blank paper.
    void setPrintout(Printout printout);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Printout printout_{.title = {}, .pageCount = 0};
};

} // namespace reckoner::ui

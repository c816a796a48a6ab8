#include "ui/chess/print/page_preview.h"

#include <QPainter>

namespace reckoner::ui {

void PagePreview::setPrintout(Printout printout) {
    printout_ = std::move(printout);
    update();
}

void PagePreview::paintEvent(QPaintEvent* /*event*/) {
    constexpr QRectF kPaper(0, 0, 794, 1123);
    constexpr qreal kMargin = 57;
    const qreal scale = std::min((width() - 2) / kPaper.width(), (height() - 2) / kPaper.height());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(QRectF(rect()).center() - kPaper.center() * scale);
    painter.scale(scale, scale);
    painter.setPen(QPen(palette().color(QPalette::Mid), 0));
    painter.setBrush(Qt::white);
    painter.drawRect(kPaper);
    if (printout_.pageCount > 0) {
        printout_.paint(painter, kPaper.adjusted(kMargin, kMargin, -kMargin, -kMargin), 0);
    }
}

} // namespace reckoner::ui

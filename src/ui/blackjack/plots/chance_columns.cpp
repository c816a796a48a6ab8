#include "ui/blackjack/plots/chance_columns.h"

#include "models/blackjack/table_wording.h"
#include "ui/common/colors.h"

#include <QPainter>

namespace reckoner::ui {

ChanceColumns::ChanceColumns(QWidget* parent) : PaintedWidget(parent) {
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void ChanceColumns::setColumns(QList<Column> columns) {
    columns_ = std::move(columns);
    update();
    notifyPartsChanged();
}

QList<PaintedPart> ChanceColumns::parts() const {
    QList<PaintedPart> parts;
    for (const Column& column : columns_) {
        parts.append(
            {tr("%1: %2").arg(column.label, models::TableWording::percent(column.chance)), columnArea(parts.size())});
    }
    return parts;
}

QSize ChanceColumns::sizeHint() const {
    return {200, 2 * fontMetrics().height() + 40};
}

QRect ChanceColumns::columnArea(qsizetype index) const {
    const int each = width() / static_cast<int>(columns_.size());
    return {static_cast<int>(index) * each, 0, each, height()};
}

void ChanceColumns::paintEvent(QPaintEvent* /*event*/) {
    double tallest = 0.4;
    for (const Column& column : std::as_const(columns_)) {
        tallest = std::max(tallest, column.chance);
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QFont small = font();
    small.setPointSizeF(0.85 * fontInfo().pointSizeF());
    const int line = fontMetrics().height();
    const qreal base = height() - line - 2;
    for (qsizetype index = 0; index < columns_.size(); ++index) {
        const Column& column = columns_[index];
        const QRectF area = columnArea(index);
        const qreal top = base - (base - line) * column.chance / tallest;
        painter.setPen(Qt::NoPen);
        painter.setBrush(column.standsOut ? colors().good : colors().firstSeries);
        painter.drawRoundedRect(QRectF(area.left() + 7, top, area.width() - 14, base - top), 2, 2);
        painter.setPen(colors().text);
        painter.setFont(font());
        painter.drawText(area, Qt::AlignHCenter | Qt::AlignBottom, column.label);
        painter.setPen(colors().muted);
        painter.setFont(small);
        painter.drawText(QRectF(area.left(), top - line, area.width(), line), Qt::AlignCenter | Qt::TextDontClip,
                         models::TableWording::percent(column.chance));
    }
    painter.fillRect(QRectF(0, base, width(), 1), colors().edge);
}

} // namespace reckoner::ui

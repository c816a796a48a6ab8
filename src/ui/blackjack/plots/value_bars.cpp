#include "ui/blackjack/plots/value_bars.h"

#include "models/blackjack/table_wording.h"
#include "ui/common/colors.h"

#include <QPainter>

namespace reckoner::ui {

ValueBars::ValueBars(QWidget* parent) : PaintedWidget(parent) {
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void ValueBars::setRows(QList<Row> rows, double lowest, double highest) {
    rows_ = std::move(rows);
    lowest_ = lowest;
    highest_ = highest;
    for (const Row& row : std::as_const(rows_)) {
        lowest_ = std::min(lowest_, row.value);
        highest_ = std::max(highest_, row.value);
    }
    updateGeometry();
    update();
    notifyPartsChanged();
}

void ValueBars::setActions(const blackjack::ActionValues& values) {
    QList<Row> rows;
    for (const blackjack::Action action : blackjack::kActions) {
        if (const auto value = values[action]) {
            rows.append({models::TableWording::action(action), *value, models::TableWording::signedNumber(*value, 4),
                         action == values.best()});
        }
    }
    std::ranges::sort(rows, std::greater{}, &Row::value);
    setRows(rows, -1, 1);
}

QList<PaintedPart> ValueBars::parts() const {
    QList<PaintedPart> parts;
    for (const Row& row : rows_) {
        const QString name = row.isBest ? tr("%1: %2, the best") : tr("%1: %2");
        parts.append({name.arg(row.label, row.figure), rowArea(parts.size())});
    }
    return parts;
}

QSize ValueBars::sizeHint() const {
    return {200, rowArea(rows_.size()).top()};
}

QRect ValueBars::rowArea(qsizetype index) const {
    const int height = fontMetrics().height() + 6;
    return {0, static_cast<int>(index) * height, width(), height};
}

void ValueBars::paintEvent(QPaintEvent* /*event*/) {
    constexpr int kGap = 8;
    QFont bold = font();
    bold.setBold(true);
    const QFontMetrics metrics(bold);
    // The least widths line up the bars of one widget with those of the next.
    int labelWidth = 11 * metrics.averageCharWidth();
    int figureWidth = metrics.horizontalAdvance("+0.0000");
    for (const Row& row : std::as_const(rows_)) {
        labelWidth = std::max(labelWidth, (row.isBest ? metrics : fontMetrics()).horizontalAdvance(row.label));
        figureWidth = std::max(figureWidth, metrics.horizontalAdvance(row.figure));
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (qsizetype index = 0; index < rows_.size(); ++index) {
        const Row& row = rows_[index];
        const QRect area = rowArea(index);
        painter.setFont(row.isBest ? bold : font());
        painter.setPen(row.isBest ? colors().accent : colors().text);
        painter.drawText(area, Qt::AlignLeft | Qt::AlignVCenter, row.label);
        painter.drawText(area, Qt::AlignRight | Qt::AlignVCenter, row.figure);
        if (const QRect track = area.adjusted(labelWidth + kGap, 6, -figureWidth - kGap, -6); track.isValid()) {
            paintBar(painter, track, row.value);
        }
    }
}

void ValueBars::paintBar(QPainter& painter, const QRectF& track, double value) const {
    const auto xOf = [&](double at) { return track.left() + track.width() * (at - lowest_) / (highest_ - lowest_); };
    painter.setPen(Qt::NoPen);
    painter.setBrush(colors().sunken);
    painter.drawRoundedRect(track, 2, 2);
    const QColor signedColour = value < 0 ? colors().bad : colors().good;
    painter.setBrush(warning_ ? colors().secondSeries : signedColour);
    const QRectF bar = QRectF(QPointF(xOf(0), track.top()), QPointF(xOf(value), track.bottom())).normalized();
    painter.drawRoundedRect(bar, 2, 2);
    if (lowest_ < 0) {
        painter.fillRect(QRectF(std::round(xOf(0)), track.top() - 3, 1, track.height() + 6), colors().muted);
    }
}

} // namespace reckoner::ui

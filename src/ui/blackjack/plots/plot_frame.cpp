#include "ui/blackjack/plots/plot_frame.h"

#include "models/blackjack/table_wording.h"
#include "ui/common/colors.h"
#include "ui/common/grid_step.h"

#include <QPainter>

#include <cmath>

namespace reckoner::ui {

PlotFrame::PlotFrame(QPainter& painter, const QRect& area, double low, double high) : painter_(painter), area_(area) {
    constexpr double kSmallestSpan = 1e-5;
    const QFontMetrics metrics = painter.fontMetrics();
    const int line = metrics.height();
    inside_ = QRectF(area).adjusted(metrics.horizontalAdvance("+00.000%"), 2.2 * line, -1.5 * line, -1.6 * line);
    const double ticks = std::clamp(inside_.height() / (1.8 * line), 2.0, 8.0);
    step_ = GridStep::atLeast(100 * std::max(high - low, kSmallestSpan) / ticks).length();
    firstTick_ = static_cast<int>(std::floor(100 * low / step_));
    lastTick_ = std::max(static_cast<int>(std::ceil(100 * high / step_)), firstTick_ + 1);
}

qreal PlotFrame::y(double share) const {
    return inside_.bottom() - (100 * share / step_ - firstTick_) / (lastTick_ - firstTick_) * inside_.height();
}

void PlotFrame::paint(const QString& title, const QString& note) const {
    const QFont plain = painter_.font();
    QFont bold = plain;
    bold.setBold(true);
    painter_.setFont(bold);
    painter_.setPen(colors().text);
    QRect titleArea;
    painter_.drawText(area_, Qt::AlignTop | Qt::AlignLeft, title, &titleArea);
    painter_.setFont(plain);
    const int line = painter_.fontMetrics().height();
    if (titleArea.width() + line + painter_.fontMetrics().horizontalAdvance(note) <= area_.width()) {
        painter_.setPen(colors().muted);
        painter_.drawText(area_, Qt::AlignTop | Qt::AlignRight, note);
    }

    const int decimals = std::max(static_cast<int>(std::ceil(-std::log10(step_) - 1e-9)), 0);
    for (int tick = firstTick_; tick <= lastTick_; ++tick) {
        const qreal level = std::round(y(tick * step_ / 100));
        painter_.fillRect(QRectF(inside_.left(), level, inside_.width(), 1), tick == 0 ? colors().edge : colors().line);
        painter_.setPen(colors().muted);
        painter_.drawText(QRectF(area_.left(), level - line, inside_.left() - area_.left() - 8, 2 * line),
                          Qt::AlignRight | Qt::AlignVCenter,
                          models::TableWording::signedNumber(tick * step_, decimals) + '%');
    }
}

void PlotFrame::paintTickLabel(qreal x, const QString& text) const {
    painter_.setPen(colors().muted);
    painter_.drawText(QRectF(x, inside_.bottom() + 6, 0, 0), Qt::AlignHCenter | Qt::AlignTop | Qt::TextDontClip, text);
}

} // namespace reckoner::ui

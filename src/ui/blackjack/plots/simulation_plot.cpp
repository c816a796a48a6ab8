#include "ui/blackjack/plots/simulation_plot.h"

#include "models/blackjack/table_wording.h"
#include "ui/blackjack/plots/plot_frame.h"
#include "ui/common/colors.h"
#include "ui/common/grid_step.h"
#include "ui/common/theme.h"

#include <QPainter>

#include <cmath>

namespace reckoner::ui {
namespace {

/// A count whose value is less sure than this, per unit, would only plot noise.
constexpr double kLargestPlottedError = 0.0075;

/// The ends of the 95% interval.
double lowEnd(const blackjack::Estimate& value) {
    return value.mean - 2 * value.standardError;
}

double highEnd(const blackjack::Estimate& value) {
    return value.mean + 2 * value.standardError;
}

} // namespace

void SimulationPlot::setResult(std::optional<blackjack::SimulationResult> result, const QString& placeholder) {
    result_ = std::move(result);
    placeholder_ = placeholder;
    // Like the headline, the course is drawn as a share of the money bet.
    if (result_ && result_->averageBet > 0) {
        for (blackjack::Estimate& value : result_->course) {
            value.mean /= result_->averageBet;
            value.standardError /= result_->averageBet;
        }
    }
    counts_ = result_ ? result_->byCount : std::vector<blackjack::CountEstimate>();
    std::erase_if(counts_, [](const blackjack::CountEstimate& count) {
        return count.value.standardError > kLargestPlottedError || count.value.standardError == 0;
    });
    if (counts_.size() == 1) {
        counts_.clear();
    }
    update();
    notifyPartsChanged();
}

QRect SimulationPlot::courseArea() const {
    return {0, 0, width(), counts_.empty() ? height() : (height() - kSpacing) / 2};
}

QRect SimulationPlot::countsArea() const {
    return rect().adjusted(0, courseArea().height() + kSpacing, 0, 0);
}

QList<PaintedPart> SimulationPlot::parts() const {
    if (!result_) {
        return {{placeholder_, rect()}};
    }
    QList<PaintedPart> list{{tr("The estimate settles at %1% of the money bet")
                                 .arg(models::TableWording::signedNumber(100 * result_->course.back().mean, 3)),
                             courseArea()}};
    for (const auto& [trueCount, value] : counts_) {
        list.append({tr("True count %1: %2% of the bet")
                         .arg(trueCount)
                         .arg(models::TableWording::signedNumber(100 * value.mean, 2)),
                     countsArea()});
    }
    return list;
}

void SimulationPlot::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (!result_) {
        painter.setPen(colors().muted);
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, placeholder_);
        return;
    }
    paintCourse(painter);
    if (!counts_.empty()) {
        paintCounts(painter);
    }
}

QString SimulationPlot::roundsLabel(double rounds) const {
    if (rounds >= 1e9) {
        return tr("%1B", "billions").arg(rounds / 1e9);
    }
    return rounds >= 1e6 ? tr("%1M", "millions").arg(rounds / 1e6) : locale().toString(qRound(rounds));
}

void SimulationPlot::paintCourse(QPainter& painter) const {
    // The first estimates swing so widely that they would flatten the rest, so they may run off the plot.
    const std::vector<blackjack::Estimate>& course = result_->course;
    const auto settled = std::span(course).subspan(course.size() / 16);
    const PlotFrame frame(painter, courseArea(), lowEnd(*std::ranges::min_element(settled, {}, lowEnd)),
                          highEnd(*std::ranges::max_element(settled, {}, highEnd)));
    frame.paint(tr("Advantage, as rounds add up"), tr("Band: ±2 standard errors"));

    const auto total = static_cast<double>(result_->value.rounds);
    const double step = GridStep::atLeast(std::max(total / 5, 1.0)).length();
    for (int tick = 0; tick * step <= total; ++tick) {
        frame.paintTickLabel(frame.x(tick * step / total), roundsLabel(tick * step));
    }
    QPolygonF line;
    QPolygonF band;
    for (const blackjack::Estimate& value : course) {
        const qreal x = frame.x(static_cast<double>(value.rounds) / total);
        line.append({x, frame.y(value.mean)});
        band.append({x, frame.y(highEnd(value))});
        band.prepend({x, frame.y(lowEnd(value))});
    }
    QColor tint = colors().firstSeries;
    tint.setAlphaF(0.18F);
    painter.save();
    painter.setClipRect(frame.inside());
    painter.setPen(Qt::NoPen);
    painter.setBrush(tint);
    painter.drawPolygon(band);
    painter.setPen(QPen(colors().firstSeries, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(line);
    painter.restore();
}

void SimulationPlot::paintCounts(QPainter& painter) const {
    double low = 0;
    double high = 0;
    for (const blackjack::CountEstimate& count : counts_) {
        low = std::min(low, lowEnd(count.value));
        high = std::max(high, highEnd(count.value));
    }
    const PlotFrame frame(painter, countsArea(), low, high);
    frame.paint(tr("Value of a bet, by true count"), tr("Whiskers: ±2 standard errors"));

    const int first = counts_.front().trueCount;
    const int places = counts_.back().trueCount - first + 1;
    const qreal placeWidth = frame.inside().width() / places;
    const int labelEvery = placeWidth < painter.fontMetrics().horizontalAdvance("+10 ") ? 2 : 1;
    const qreal halfBar = std::min(placeWidth * 0.35, 24.0);
    for (const auto& [trueCount, value] : counts_) {
        const qreal x = std::round(frame.x((trueCount - first + 0.5) / places));
        const QRectF bar(QPointF(x - halfBar, frame.y(0)), QPointF(x + halfBar, frame.y(value.mean)));
        painter.fillRect(bar.normalized().toRect(), value.mean > 0 ? colors().firstSeries : colors().secondSeries);
        painter.setPen(QPen(colors().text, 1));
        painter.drawLine(QLineF(x - 0.5, frame.y(lowEnd(value)), x - 0.5, frame.y(highEnd(value))));
        if (trueCount % labelEvery == 0) {
            frame.paintTickLabel(x, models::TableWording::signedNumber(trueCount, 0));
        }
    }
}

} // namespace reckoner::ui

#include "ui/blackjack/plots/bankroll_graph.h"

#include "engines/common/text.h"
#include "models/blackjack/table_wording.h"
#include "models/common/strings.h"
#include "ui/common/colors.h"
#include "ui/common/grid_step.h"

#include <QKeyEvent>
#include <QPainter>

namespace reckoner::ui {
namespace {

/// Divides `range` into at most six round parts.
qint64 gridStepFor(qint64 range) {
    return std::llround(GridStep::atLeast(std::max(static_cast<double>(range) / 6, 1.0)).length());
}

} // namespace

BankrollGraph::BankrollGraph(QWidget* parent) : PaintedWidget(parent) {
    setMouseTracking(true);
}

void BankrollGraph::setSpans(QList<storage::BankrollSpan> spans) {
    spans_ = std::move(spans);
    setFocusPolicy(spans_.isEmpty() ? Qt::NoFocus : Qt::StrongFocus);
    if (!spans_.isEmpty()) {
        lowest_ = std::ranges::min(spans_, {}, &storage::BankrollSpan::lowest).lowest;
        highest_ = std::ranges::max(spans_, {}, &storage::BankrollSpan::highest).highest;
        for (qsizetype index = 1; index < spans_.size(); ++index) {
            lowest_ = std::min(lowest_, startOf(index));
            highest_ = std::max(highest_, startOf(index));
        }
        step_ = std::max<qint64>(gridStepFor(highest_ - lowest_), blackjack::kCentsPerDollar);
        floor_ = lowest_ / step_ * step_;
        ceiling_ = (highest_ / step_ + 1) * step_;
    }
    cursor_ = spans_.size() - 1;
    update();
    notifyPartsChanged();
}

QList<PaintedPart> BankrollGraph::parts() const {
    using models::TableWording;
    if (spans_.isEmpty()) {
        return {};
    }
    return {{tr("From %1 to %2; lowest %3, highest %4")
                 .arg(TableWording::money(spans_.first().last), TableWording::money(spans_.last().last),
                      TableWording::money(lowest_), TableWording::money(highest_)),
             plotArea().toRect()}};
}

qint64 BankrollGraph::startOf(qsizetype index) const {
    return std::max<qint64>(spans_[index - 1].last + spans_[index].boughtIn, 0);
}

QRectF BankrollGraph::plotArea() const {
    const int line = fontMetrics().height();
    return QRectF(rect()).adjusted(fontMetrics().horizontalAdvance(models::TableWording::money(ceiling_)) + 12,
                                   2 * line, -1.5 * line, -2.6 * line);
}

QPointF BankrollGraph::pointOf(qint64 rounds, qint64 money) const {
    const QRectF plot = plotArea();
    return {plot.left() + plot.width() * rounds / std::max<qint64>(spans_.last().rounds, 1),
            plot.bottom() - plot.height() * (money - floor_) / (ceiling_ - floor_)};
}

QString BankrollGraph::readingAt(qsizetype index) const {
    const QString money = models::TableWording::money(spans_[index].last);
    if (spans_[index].boughtIn != 0) {
        return tr("%1 after round %2, with a new buy-in (%3)")
            .arg(money, toQt(grouped(spans_[index].rounds)), models::TableWording::gain(spans_[index].boughtIn));
    }
    return index == 0 ? tr("%1 at the start").arg(money)
                      : tr("%1 after round %2").arg(money, toQt(grouped(spans_[index].rounds)));
}

void BankrollGraph::moveCursor(qsizetype index) {
    if (index >= 0 && index < spans_.size() && index != cursor_) {
        cursor_ = index;
        update();
    }
}

void BankrollGraph::mouseMoveEvent(QMouseEvent* event) {
    const auto distance = [&](const storage::BankrollSpan& span) {
        return std::abs(pointOf(span.rounds, 0).x() - event->position().x());
    };
    moveCursor(std::ranges::min_element(spans_, {}, distance) - spans_.begin());
}

void BankrollGraph::leaveEvent(QEvent* /*event*/) {
    moveCursor(spans_.size() - 1);
}

void BankrollGraph::keyPressEvent(QKeyEvent* event) {
    const QHash<int, qsizetype> targets{
        {Qt::Key_Left, cursor_ - 1}, {Qt::Key_Right, cursor_ + 1}, {Qt::Key_Home, 0}, {Qt::Key_End, spans_.size() - 1}};
    if (spans_.isEmpty() || !targets.contains(event->key())) {
        event->ignore();
        return;
    }
    moveCursor(targets[event->key()]);
    announce(this, readingAt(cursor_));
}

void BankrollGraph::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (spans_.isEmpty()) {
        painter.setPen(colors().muted);
        painter.drawText(rect(), Qt::AlignCenter, tr("Play a round, and your bankroll is drawn here."));
        return;
    }
    paintAxes(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    paintCurve(painter);
    paintBuyIns(painter);
    paintCursor(painter);
}

void BankrollGraph::paintAxes(QPainter& painter) const {
    const QRectF plot = plotArea();
    painter.setPen(colors().muted);
    for (qint64 money = floor_; money <= ceiling_; money += step_) {
        const qreal y = std::round(pointOf(0, money).y());
        painter.fillRect(QRectF(plot.left(), y, plot.width(), 1), money == floor_ ? colors().edge : colors().line);
        painter.drawText(QRectF(0, y, plot.left() - 8, 0), Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip,
                         models::TableWording::money(money));
    }
    const qint64 lastRound = spans_.last().rounds;
    for (qint64 rounds = 0; rounds <= lastRound; rounds += gridStepFor(lastRound)) {
        painter.drawText(QRectF(pointOf(rounds, 0).x(), plot.bottom() + 6, 0, 0),
                         Qt::AlignHCenter | Qt::AlignTop | Qt::TextDontClip, toQt(grouped(rounds)));
    }
    painter.drawText(QRectF(plot.left(), 0, plot.width(), height()), Qt::AlignHCenter | Qt::AlignBottom, tr("Rounds"));
}

// With many rounds to a point, a band shows the highs and lows that the line skips.
void BankrollGraph::paintCurve(QPainter& painter) const {
    QPolygonF line;
    QPolygonF band;
    for (qsizetype index = 0; index < spans_.size(); ++index) {
        const storage::BankrollSpan& span = spans_[index];
        if (span.boughtIn != 0) {
            line.append(pointOf(spans_[index - 1].rounds, startOf(index)));
            band.append(line.last());
            band.prepend(line.last());
        }
        line.append(pointOf(span.rounds, span.last));
        band.append(pointOf(span.rounds, span.highest));
        band.prepend(pointOf(span.rounds, span.lowest));
    }
    QColor tint = colors().firstSeries;
    const QRectF plot = plotArea();
    QLinearGradient fade(plot.topLeft(), plot.bottomLeft());
    tint.setAlphaF(0);
    fade.setColorAt(1, tint);
    tint.setAlphaF(0.25);
    fade.setColorAt(0, tint);
    painter.setPen(Qt::NoPen);
    painter.setBrush(fade);
    painter.drawPolygon(QPolygonF(line) << plot.bottomRight() << plot.bottomLeft());
    painter.setBrush(tint);
    painter.drawPolygon(band);
    // One wide stroke over a jagged line is slow to rasterise; its pieces are not.
    painter.setPen(QPen(colors().firstSeries, 1.75, Qt::SolidLine, Qt::RoundCap));
    for (qsizetype index = 1; index < line.size(); ++index) {
        // An upright piece is a buy-in, and no win.
        if (line[index - 1].x() != line[index].x()) {
            painter.drawLine(line[index - 1], line[index]);
        }
    }
}

void BankrollGraph::paintBuyIns(QPainter& painter) const {
    constexpr qreal kMark = 4.5;
    const QString label = tr("Buy-in");
    const qreal labelWidth = fontMetrics().horizontalAdvance(label) + 2 * kMark;
    qreal labelledTo = 0;
    for (qsizetype index = 1; index < spans_.size(); ++index) {
        if (spans_[index].boughtIn == 0) {
            continue;
        }
        const QPointF to = pointOf(spans_[index - 1].rounds, startOf(index));
        painter.setPen(QPen(colors().secondSeries, 1.5, Qt::DotLine));
        painter.drawLine(pointOf(spans_[index - 1].rounds, spans_[index - 1].last), to);
        painter.setPen(Qt::NoPen);
        painter.setBrush(colors().secondSeries);
        painter.drawPolygon(QPolygonF(
            {to - QPointF(kMark, 0), to - QPointF(0, kMark), to + QPointF(kMark, 0), to + QPointF(0, kMark)}));
        if (to.x() - labelWidth > std::max(labelledTo, plotArea().left())) {
            painter.setPen(colors().muted);
            painter.drawText(QRectF(to - QPointF(labelWidth, 0), QSizeF()), Qt::AlignVCenter | Qt::TextDontClip, label);
            labelledTo = to.x();
        }
    }
}

void BankrollGraph::paintCursor(QPainter& painter) const {
    const QPointF point = pointOf(spans_[cursor_].rounds, spans_[cursor_].last);
    const QRectF plot = plotArea();
    painter.setPen(QPen(colors().edge, 1, Qt::DashLine));
    painter.drawLine(QPointF(point.x(), plot.top() - 4), QPointF(point.x(), plot.bottom()));
    painter.setPen(QPen(hasFocus() ? colors().text : colors().surface, 2));
    painter.setBrush(colors().firstSeries);
    painter.drawEllipse(point, 5, 5);

    const QString reading = readingAt(cursor_);
    const qreal half = fontMetrics().horizontalAdvance(reading) / 2.0 + 2;
    const qreal middle = std::min(std::max(point.x(), half), width() - half);
    painter.setPen(colors().text);
    painter.drawText(QRectF(middle - half, 0, 2 * half, plot.top() - 6), Qt::AlignHCenter | Qt::AlignBottom, reading);
}

} // namespace reckoner::ui

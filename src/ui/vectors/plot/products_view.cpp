#include "ui/vectors/plot/products_view.h"

#include "models/common/strings.h"

#include <QKeyEvent>
#include <QLocale>
#include <QPainter>

namespace reckoner::ui {
namespace {

/// Below this width for each column, the running sum is drawn as a curve rather than as steps.
constexpr double kNarrowestStep = 7;

void drawBar(QPainter& painter, double x, double width, double fromY, double toY, const QColor& color) {
    const QRectF bar = QRectF(QPointF(x - width / 2, fromY), QPointF(x + width / 2, toY)).normalized();
    if (width < 4) {
        const double left = std::round(bar.left());
        painter.fillRect(QRectF(left, bar.top(), std::max(1.0, std::round(bar.right()) - left), bar.height()), color);
        return;
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawRoundedRect(bar.height() < 1.5 ? bar.adjusted(0, -0.75, 0, 0.75) : bar, 2, 2);
}

/// `share` is how much of the text lies left of the point: 0, a half, or 1.
void writeAt(QPainter& painter, QPointF baseline, double share, const QString& text) {
    painter.drawText(baseline - QPointF(share * QFontMetricsF(painter.font()).horizontalAdvance(text), 0), text);
}

QColor colorOfSign(const Colors& colors, double value) {
    return value == 0 ? colors.muted : value > 0 ? colors.accent : colors.bad;
}

} // namespace

ProductsView::ProductsView(QWidget* parent) : PlotCanvas(parent) {
    setAccessibleName(tr("The products and their running sum"));
}

QString ProductsView::hint() const {
    const std::size_t run = hasData() ? plot().columns.front().count : 1;
    return run == 1 ? tr("Point at a bar, or use the arrow keys")
                    : tr("Each bar spans the highest and lowest of %L1 products").arg(run);
}

QString ProductsView::describe(int column) const {
    const models::ProductColumn& run = plot().columns.at(column);
    if (run.count > 1) {
        const auto rounded = [&](double value) {
            return tickLabel(QString::number(value, 'g', 4).toDouble(), plot().exponent);
        };
        return tr("Entries %L1 to %L2: running sum about %3")
            .arg(run.first + 1)
            .arg(run.first + run.count)
            .arg(rounded(run.sum));
    }
    const auto entry = [&](vectors::Series series) {
        return plot().number(plot().analysis->entry(series, run.first).real());
    };
    return tr("Entry %L1: %2 × %3 = %4")
        .arg(run.first + 1)
        .arg(entry(vectors::Series::A), entry(vectors::Series::B), entry(vectors::Series::Product));
}

QList<PaintedPart> ProductsView::parts() const {
    if (!hasData()) {
        return {};
    }
    const Layout layout = layoutFor(rect());
    const auto strip = [&](double x) { return QRectF(x - layout.slot / 2, 0, layout.slot, height()).toAlignedRect(); };
    QList<PaintedPart> found;
    for (int column = 0; column < columnCount(); ++column) {
        found.append({describe(column), strip(layout.x(column))});
    }
    found.append({tr("Dot product, %1").arg(plot().number(plot().analysis->dot)), strip(layout.totalX)});
    return found;
}

ProductsView::Layout ProductsView::layoutFor(const QRectF& area) const {
    Layout layout;
    for (const models::ProductColumn& column : plot().columns) {
        layout.products = {
            {}, std::min(layout.products.lowest, column.lowest), std::max(layout.products.highest, column.highest)};
        layout.sums = {
            {}, std::min(layout.sums.lowest, column.lowestSum), std::max(layout.sums.highest, column.highestSum)};
    }
    const QFontMetricsF metrics(plotFont(font(), 0.85));
    const double line = metrics.height();
    const double chartHeight = std::max(10.0, (area.height() - 8.2 * line) / 2);
    double gutter = 0;
    double top = area.top() + 3 * line;
    for (Chart* chart : {&layout.products, &layout.sums}) {
        chart->highest += chart->highest == chart->lowest ? 1 : 0;
        chart->area = QRectF(0, top, 0, chartHeight);
        top += chartHeight + 3.3 * line;
        for (const double tick : chart->step().ticks(chart->lowest, chart->highest)) {
            gutter = std::max(gutter, metrics.horizontalAdvance(tickLabel(tick, plot().exponent)));
        }
    }
    const double left = area.left() + gutter + 16;
    const double room = std::max(area.right() - 8 - left, 20.0);
    const double totalWidth = std::clamp(4.5 * line, room / (columnCount() + 1), room / 2);
    for (Chart* chart : {&layout.products, &layout.sums}) {
        chart->area.setLeft(left);
        chart->area.setRight(left + room - totalWidth);
    }
    layout.slot = layout.products.area.width() / columnCount();
    layout.totalX = layout.products.area.right() + totalWidth / 2;
    return layout;
}

void ProductsView::draw(const PlotSurface& surface) const {
    const Layout layout = layoutFor(surface.area);
    if (surface.onScreen && cursor_ >= 0) {
        const double top = layout.products.area.top() - 14;
        drawBar(surface.painter, layout.x(cursor_), std::max(layout.slot, 3.0), top, layout.sums.area.bottom() + 4,
                surface.colors.sunken);
        surface.painter.setFont(plotFont(font(), 1));
        surface.painter.setPen(surface.colors.text);
        const QFontMetricsF metrics(surface.painter.font());
        writeAt(surface.painter, surface.area.topRight() + QPointF(-8, 4 + metrics.ascent()), 1,
                metrics.elidedText(describe(cursor_), Qt::ElideMiddle, surface.area.width() * 0.75));
    }
    drawScale(surface, layout.products, tr("Products"), surface.area.right() - 8);
    drawScale(surface, layout.sums, tr("Running sum"), surface.area.right() - 8);
    drawProducts(surface, layout);
    drawValues(surface, layout);
    layout.slot >= kNarrowestStep ? drawSteps(surface, layout) : drawSumCurve(surface, layout);
    drawTotal(surface, layout);
    drawEntryNumbers(surface, layout);
}

void ProductsView::drawScale(const PlotSurface& surface, const Chart& chart, const QString& title, double right) const {
    QPainter& painter = surface.painter;
    painter.setPen(surface.colors.muted);
    painter.setFont(plotFont(font(), 0.85));
    const QFontMetricsF metrics(painter.font());
    for (const double tick : chart.step().ticks(chart.lowest, chart.highest)) {
        const double y = std::floor(chart.y(tick));
        painter.fillRect(QRectF(chart.area.left(), y, right - chart.area.left(), 1),
                         withOpacity(tick == 0 ? surface.colors.muted : surface.colors.line, 0.7));
        writeAt(painter, {chart.area.left() - 6, y + metrics.capHeight() / 2}, 1, tickLabel(tick, plot().exponent));
    }
    painter.setFont(plotFont(font(), 0.9, true));
    const bool isUpper = chart.area.center().y() < surface.area.center().y();
    painter.drawText(QPointF(surface.area.left() + 8, chart.area.top() - (isUpper ? 1.8 : 1.1) * metrics.height()),
                     title);
}

void ProductsView::drawProducts(const PlotSurface& surface, const Layout& layout) const {
    for (int column = 0; column < columnCount(); ++column) {
        for (const double end : {plot().columns[column].lowest, plot().columns[column].highest}) {
            if (end != 0) {
                drawBar(surface.painter, layout.x(column), layout.barWidth(), layout.products.y(0),
                        layout.products.y(end), colorOfSign(surface.colors, end));
            }
        }
    }
}

// All the bars get their values, or none.
void ProductsView::drawValues(const PlotSurface& surface, const Layout& layout) const {
    surface.painter.setFont(plotFont(font(), 0.9));
    const QFontMetricsF metrics(surface.painter.font());
    QStringList values;
    for (const models::ProductColumn& column : plot().columns) {
        values << plot().number(plot().analysis->entry(vectors::Series::Product, column.first).real());
        if (column.count > 1 || metrics.horizontalAdvance(values.last()) > layout.slot - 3) {
            return;
        }
    }
    surface.painter.setPen(surface.colors.text);
    for (int column = 0; column < columnCount(); ++column) {
        writeAt(surface.painter, {layout.x(column), layout.products.y(plot().columns[column].highest) - 5}, 0.5,
                values[column]);
    }
}

void ProductsView::drawSteps(const PlotSurface& surface, const Layout& layout) const {
    double before = 0;
    for (int column = 0; column < columnCount(); ++column) {
        const double after = plot().columns[column].sum;
        const double y = layout.sums.y(after);
        surface.painter.setPen(QPen(surface.colors.edge, 1));
        surface.painter.drawLine(
            QLineF(layout.x(column), y, column + 1 < columnCount() ? layout.x(column + 1) : layout.totalX, y));
        drawBar(surface.painter, layout.x(column), layout.barWidth(), layout.sums.y(before), y,
                colorOfSign(surface.colors, after - before));
        before = after;
    }
}

void ProductsView::drawSumCurve(const PlotSurface& surface, const Layout& layout) const {
    QPolygonF curve{QPointF(layout.x(-0.5), layout.sums.y(0))};
    for (int column = 0; column < columnCount(); ++column) {
        const models::ProductColumn& run = plot().columns[column];
        curve << QPointF(layout.x(column + 0.5), layout.sums.y(run.sum));
        drawBar(surface.painter, layout.x(column), std::min(layout.slot, 3.9), layout.sums.y(run.lowestSum),
                layout.sums.y(run.highestSum), withOpacity(surface.colors.accent, 0.35));
    }
    // Piece by piece, since a long jagged path is many times slower to stroke whole.
    surface.painter.setPen(QPen(surface.colors.accent, 1.5, Qt::SolidLine, Qt::RoundCap));
    for (qsizetype index = 1; index < curve.size(); ++index) {
        surface.painter.drawLine(curve[index - 1], curve[index]);
    }
    drawGuideLine(surface.painter, {curve.last(), {layout.totalX, curve.last().y()}}, surface.colors.edge);
}

void ProductsView::drawTotal(const PlotSurface& surface, const Layout& layout) const {
    QPainter& painter = surface.painter;
    const double total = plot().analysis->perpendicular ? 0 : plot().columns.back().sum;
    const QColor color = plot().analysis->perpendicular ? surface.colors.good : surface.colors.text;
    drawBar(painter, layout.totalX, std::max(layout.barWidth(), 22.0), layout.sums.y(0), layout.sums.y(total), color);
    painter.setPen(color);
    painter.setFont(plotFont(font(), 1, true));
    const QString text = QString("%1 · %2 %3 %4")
                             .arg(toQt(plot().analysis->names[0]), toQt(plot().analysis->names[1]),
                                  plot().analysis->dot.isClosedForm() ? "=" : "≈", plot().number(plot().analysis->dot));
    const double line = QFontMetricsF(plotFont(font(), 0.85)).height();
    writeAt(painter, {surface.area.right() - 8, layout.sums.area.top() - 1.1 * line}, 1, text);
}

void ProductsView::drawEntryNumbers(const PlotSurface& surface, const Layout& layout) const {
    surface.painter.setPen(surface.colors.muted);
    surface.painter.setFont(plotFont(font(), 0.85));
    const QFontMetricsF metrics(surface.painter.font());
    const double baseline = layout.sums.area.bottom() + 6 + metrics.ascent();
    const auto entries = static_cast<double>(plot().analysis->size());
    const auto run = static_cast<double>(plot().columns.front().count);
    const double widest = metrics.horizontalAdvance(QLocale().toString(entries, 'f', 0)) + 18;
    for (const double entry : GridStep::atLeast(std::max(1.0, widest * run / layout.slot)).ticks(1, entries)) {
        writeAt(surface.painter, {layout.x((entry - 1) / run), baseline}, 0.5, QLocale().toString(entry, 'f', 0));
    }
}

void ProductsView::contentChanged(const models::PlotData* /*before*/) {
    cursor_ = std::min(cursor_, columnCount() - 1);
}

void ProductsView::setCursorColumn(int column) {
    if (std::exchange(cursor_, column) != column) {
        notifyFocusedPartChanged();
        update();
    }
}

void ProductsView::mouseMoveEvent(QMouseEvent* event) {
    if (hasData()) {
        const Layout layout = layoutFor(rect());
        const double column = std::floor((event->position().x() - layout.products.area.left()) / layout.slot);
        setCursorColumn(column >= 0 && column < columnCount() ? static_cast<int>(column) : -1);
    }
}

void ProductsView::leaveEvent(QEvent* /*event*/) {
    setCursorColumn(-1);
}

void ProductsView::keyPressEvent(QKeyEvent* event) {
    const int step = directionOfArrowKey(event->key()).x();
    if (hasData() && step != 0) {
        setCursorColumn(std::clamp(cursor_ + step, 0, columnCount() - 1));
    } else if (hasData() && (event->key() == Qt::Key_Home || event->key() == Qt::Key_End)) {
        setCursorColumn(event->key() == Qt::Key_Home ? 0 : columnCount() - 1);
    } else {
        event->ignore();
    }
}

} // namespace reckoner::ui

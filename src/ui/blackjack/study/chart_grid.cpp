#include "ui/blackjack/study/chart_grid.h"

#include "engines/blackjack/report/chart_table.h"
#include "engines/blackjack/report/index_text.h"
#include "models/blackjack/table_wording.h"
#include "models/common/strings.h"
#include "ui/common/colors.h"

#include <QKeyEvent>
#include <QPainter>

namespace reckoner::ui {
namespace {

constexpr qreal kCellRadius = 3;

/// On a dark page the printed colours would glare, so they keep their hue and are darkened.
QColor cellFill(blackjack::Action action) {
    const QColor pale = QColor::fromRgb(actionColour(action));
    if (!colors().dark) {
        return pale;
    }
    const bool grey = action == blackjack::Action::Hit;
    return QColor::fromHslF(pale.hslHueF(), pale.hslSaturationF() * 0.6F, grey ? 0.22F : 0.28F);
}

void paintChip(QPainter& painter, const QRect& area, blackjack::Action action, const QString& code,
               bool faded = false) {
    QColor fill = cellFill(action);
    fill.setAlphaF(faded ? 0.2F : 1);
    painter.setPen(Qt::NoPen);
    painter.setBrush(fill);
    painter.drawRoundedRect(area.adjusted(1, 1, -1, -1), kCellRadius, kCellRadius);
    painter.setPen(faded ? colors().muted : colors().text);
    painter.drawText(area, Qt::AlignCenter, code);
}

void paintAccuracyBar(QPainter& painter, const QRect& area, models::CellScore score) {
    const int height = std::max(area.height() / 7, 3);
    const QRectF bar(area.left() + 1, area.bottom() - height, area.width() - 2, height);
    const qreal right = bar.width() * score.right() / score.decisions;
    painter.fillRect(bar.adjusted(0, 0, right - bar.width(), 0), colors().good);
    if (score.mistakes > 0) {
        // A corner mark, so that a miss shows without its colour.
        const QPointF corner(area.right(), area.top() + 1);
        const qreal side = area.height() / 3.0;
        painter.setPen(Qt::NoPen);
        painter.setBrush(colors().bad);
        painter.drawPolygon(QPolygonF({corner, corner - QPointF(side, 0), corner + QPointF(0, side)}));
    }
}

} // namespace

ChartGrid::ChartGrid(QWidget* parent) : PaintedWidget(parent) {
    setFocusPolicy(Qt::StrongFocus);
}

void ChartGrid::setModel(models::ChartModel* model) {
    model_ = model;
    connect(model, &models::ChartModel::changed, this, &ChartGrid::refresh);
}

void ChartGrid::showAccuracy(bool shown) {
    accuracyShown_ = shown;
    update();
}

void ChartGrid::refresh() {
    layout_ = ChartLayout(model_->chart(), size());
    update();
    notifyPartsChanged();
    notifyFocusedPartChanged();
}

QList<PaintedPart> ChartGrid::parts() const {
    QList<PaintedPart> list;
    for (qsizetype index = 0; index < layout_.cells.size(); ++index) {
        const blackjack::ChartCell& cell = model_->chart().cells[index];
        const QString name = tr("%1: %2").arg(toQt(describe(cell.key)), toQt(cellMeaning(cell)));
        list.append({cell.key == model_->current() ? tr("%1, your hand").arg(name) : name, layout_.cells[index]});
    }
    return list;
}

int ChartGrid::focusedPart() const {
    const blackjack::ChartCell* cell = model_->selected();
    return cell == nullptr ? -1 : static_cast<int>(cell - model_->chart().cells.data());
}

void ChartGrid::resizeEvent(QResizeEvent* /*event*/) {
    refresh();
}

void ChartGrid::selectAt(QPoint point) {
    for (qsizetype index = 0; index < layout_.cells.size(); ++index) {
        if (layout_.cells[index].contains(point)) {
            model_->select(model_->chart().cells[index].key);
            return;
        }
    }
}

void ChartGrid::mousePressEvent(QMouseEvent* event) {
    selectAt(event->pos());
}

void ChartGrid::mouseMoveEvent(QMouseEvent* event) {
    selectAt(event->pos());
}

void ChartGrid::keyPressEvent(QKeyEvent* event) {
    constexpr int kPage = 10;
    static const QHash<int, QPoint> steps{{Qt::Key_Left, {-1, 0}},       {Qt::Key_Right, {1, 0}},
                                          {Qt::Key_Up, {0, -1}},         {Qt::Key_Down, {0, 1}},
                                          {Qt::Key_Home, {-kPage, 0}},   {Qt::Key_End, {kPage, 0}},
                                          {Qt::Key_PageUp, {0, -kPage}}, {Qt::Key_PageDown, {0, kPage}}};
    if (const QPoint step = steps.value(event->key()); !step.isNull()) {
        model_->moveSelection(step.y(), step.x());
    } else {
        PaintedWidget::keyPressEvent(event);
    }
}

QFont ChartGrid::scaledFont(double scale, bool bold) const {
    const double room = std::min(layout_.cellSize.height() * 0.56, layout_.cellSize.width() * 0.5);
    QFont scaled = font();
    scaled.setPixelSize(std::max(qRound(scale * std::min(room, 9 + room / 3)), 1));
    scaled.setBold(bold);
    return scaled;
}

void ChartGrid::paintEvent(QPaintEvent* /*event*/) {
    if (layout_.cells.isEmpty()) {
        return;
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintHeadings(painter);
    painter.setFont(scaledFont(1, false));
    for (qsizetype index = 0; index < layout_.cells.size(); ++index) {
        paintCell(painter, model_->chart().cells[index], layout_.cells[index]);
    }
    paintLegend(painter);
    if (const auto current = model_->current()) {
        paintRing(painter, model_->chart().find(*current), QPen(colors().accent, 4));
    }
    const bool onCurrent = model_->selected()->key == model_->current();
    if (!onCurrent || hasFocus()) {
        paintRing(painter, model_->selected(), QPen(hasFocus() ? colors().text : colors().muted, hasFocus() ? 2 : 1.5));
    }
}

void ChartGrid::paintHeadings(QPainter& painter) const {
    for (const ChartLayout::Label& title : layout_.titles) {
        painter.setFont(scaledFont(1.1, true));
        painter.setPen(colors().text);
        painter.drawText(title.area.adjusted(1, 0, 0, 0), Qt::AlignVCenter, title.text);
        painter.setFont(scaledFont(0.92, false));
        painter.setPen(colors().muted);
        painter.drawText(title.area.adjusted(0, 0, -1, 0), Qt::AlignVCenter | Qt::AlignRight, tr("Dealer shows"));
    }
    const blackjack::ChartKey selected = model_->selected()->key;
    const auto paintHeading = [&](const QRect& area, const QString& text, int alignment, bool lit) {
        painter.setFont(scaledFont(1, lit));
        painter.setPen(lit ? colors().accent : colors().muted);
        painter.drawText(area, alignment | Qt::AlignVCenter | Qt::TextDontClip, text);
    };
    for (const auto& [area, text, key] : layout_.columnHeadings) {
        paintHeading(area, text, Qt::AlignHCenter, key.kind == selected.kind && key.up == selected.up);
    }
    for (const auto& [area, text, key] : layout_.rowHeadings) {
        paintHeading(area.adjusted(0, 0, -5, 0), text, Qt::AlignRight,
                     key.kind == selected.kind && key.number == selected.number);
    }
}

void ChartGrid::paintCell(QPainter& painter, const blackjack::ChartCell& cell, const QRect& area) const {
    const models::CellScore score = model_->scoreOf(cell.key);
    const blackjack::IndexPlay* index = leadingIndex(model_->indices(), cell);
    // The cell's colour still gives the chart's play where there is room only for the index.
    const bool hasTwoLines = area.height() > 1.9 * painter.fontMetrics().height();
    const QString code = index == nullptr ? toQt(cellCode(cell)) : QString();
    paintChip(painter, area, cell.values.best(), code, accuracyShown_ && score.decisions == 0);
    if (index != nullptr) {
        const QRect inside = area.adjusted(0, 2, 0, -2);
        if (hasTwoLines) {
            painter.drawText(inside, Qt::AlignHCenter | Qt::AlignTop, toQt(cellCode(cell)));
        }
        QFont small = scaledFont(0.85, false);
        const QString text = toQt(indexCode(*index));
        const int wide = QFontMetrics(small).horizontalAdvance(text);
        small.setStretch(std::min(100 * (area.width() - 4) / wide, 100));
        painter.save();
        painter.setFont(small);
        painter.drawText(inside,
                         static_cast<int>(Qt::AlignHCenter | (hasTwoLines ? Qt::AlignBottom : Qt::AlignVCenter)) |
                             Qt::TextDontClip,
                         text);
        painter.restore();
    }
    if (accuracyShown_ && score.decisions > 0) {
        paintAccuracyBar(painter, area, score);
    }
}

void ChartGrid::paintLegend(QPainter& painter) const {
    constexpr int kGap = 5;
    QPoint place = layout_.legend.topLeft();
    std::optional<blackjack::Action> previous;
    for (const blackjack::ChartCell& cell : legendOf(model_->chart())) {
        const blackjack::Action action = cell.values.best();
        if (std::exchange(previous, action) == action) {
            continue;
        }
        const QString name = models::TableWording::action(action);
        const int width = layout_.cellSize.width() + kGap + painter.fontMetrics().horizontalAdvance(name);
        if (place.x() + width > layout_.legend.right()) {
            place = {layout_.legend.left(), place.y() + layout_.cellSize.height()};
        }
        paintChip(painter, {place, layout_.cellSize}, action, QChar(actionLetter(action)));
        painter.setPen(colors().muted);
        painter.drawText(QRect(place, QSize(width, layout_.cellSize.height())), Qt::AlignVCenter | Qt::AlignRight,
                         name);
        place.rx() += width + 2 * kGap;
    }
}

void ChartGrid::paintRing(QPainter& painter, const blackjack::ChartCell* cell, const QPen& pen) const {
    if (cell != nullptr) {
        painter.setPen(pen);
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(layout_.cells[cell - model_->chart().cells.data()], kCellRadius + 1, kCellRadius + 1);
    }
}

} // namespace reckoner::ui

#include "ui/change/money/coin_view.h"

#include "engines/change/till/wording.h"
#include "engines/common/text.h"
#include "models/common/strings.h"
#include "ui/common/colors.h"
#include "ui/common/motion.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPixmapCache>

namespace reckoner::ui {
namespace {

// The counter is dark leather in both themes, since silver is lost on white.
constexpr QColor kCounterText(0xF4, 0xF6, 0xFA);
constexpr QColor kCounterMuted(0xBF, 0xC9, 0xDA);
constexpr qreal kCounterMargin = 24;

/// Cached, since a large gradient costs more than all that lies on it.
QPixmap counterLeather(QSize size, qreal pixelRatio) {
    const bool dark = colors().dark;
    const QString key = QString("counter %1 %2 %3 %4").arg(size.width()).arg(size.height()).arg(pixelRatio).arg(dark);
    QPixmap pixmap;
    if (QPixmapCache::find(key, &pixmap)) {
        return pixmap;
    }
    pixmap = QPixmap(size * pixelRatio);
    pixmap.setDevicePixelRatio(pixelRatio);
    pixmap.fill(Qt::transparent);
    QRadialGradient leather(QPointF(size.width() * 0.42, size.height() * 0.3),
                            std::max(size.width(), size.height()) * 0.85);
    leather.setStops({{0, QColor(dark ? 0x2E3C56 : 0x3A4C6C)}, {1, QColor(dark ? 0x141B29 : 0x1E293D)}});
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(leather);
    painter.drawRoundedRect(QRect({}, size), 10, 10);
    painter.end();
    QPixmapCache::insert(key, pixmap);
    return pixmap;
}

} // namespace

CoinView::CoinView(QWidget* parent) : PaintedWidget(parent) {
    setAccessibleName(tr("Coins and notes"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    drop_.setStartValue(0.0);
    drop_.setEndValue(1.0);
    drop_.setEasingCurve(QEasingCurve::OutCubic);
    connect(&drop_, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
}

void CoinView::showPieces(const change::CoinSet& set, const QList<Handful>& handfuls) {
    // A small set shows the coins that are not needed too, so that each keeps its place.
    constexpr std::size_t kMostWithGhosts = 4;
    const QList<Item> before = std::exchange(items_, {});
    titles_.clear();
    hints_.clear();
    for (const Handful& handful : handfuls) {
        const QString hint = handful.pieces.empty() ? handful.hint : QString();
        const bool withGhosts =
            handfuls.size() == 1 && !handful.pieces.empty() && set.pieces().size() <= kMostWithGhosts;
        addItems(set, handful.pieces, withGhosts, before);
        titles_.append(handful.title);
        hints_.append(hint);
    }
    drop_.stop();
    if (isVisible() && isMotionOn() && std::ranges::any_of(items_, &Item::isNew)) {
        drop_.setDuration(motionDuration());
        drop_.start();
    }
    update();
    notifyPartsChanged();
}

void CoinView::showMessage(const QString& message) {
    showPieces({}, {{{}, {}, message}});
}

void CoinView::addItems(const change::CoinSet& set, const change::Pieces& pieces, bool withGhosts,
                        const QList<Item>& before) {
    for (const change::Piece& piece : set.pieces()) {
        const std::int64_t count = pieces.contains(piece.value) ? pieces.at(piece.value) : 0;
        if (count == 0 && !withGhosts) {
            continue;
        }
        const bool wasThere = std::ranges::any_of(before, [&](const Item& item) {
            return item.handful == titles_.size() && item.pile.count() == count && item.pile.piece() == piece;
        });
        const QString name = piece.name.empty() ? "× " + toQt(change::formatBriefly(set.currency(), piece.value))
                                                : toQt(count == 1 ? piece.name : piece.plural);
        items_.append({Pile(piece, toQt(set.currency().issuer), count), titles_.size(), toQt(grouped(count)), name,
                       toQt(change::describePieces(set, piece.value, count)), count > 0 && !wasThere});
    }
}

QFont CoinView::labelFont(bool forCount, qreal scale) const {
    QFont label = font();
    label.setPointSizeF(QFontInfo(font()).pointSizeF() * std::max((forCount ? 1.75 : 1.15) * scale, 0.9));
    label.setBold(forCount);
    return label;
}

qreal CoinView::titleHeight() const {
    return titles_.join(QString()).isEmpty() ? 0 : fontMetrics().height() * 2.2;
}

QRectF CoinView::handfulArea(qsizetype handful) const {
    const qreal share = static_cast<qreal>(width()) / std::max<qsizetype>(titles_.size(), 1);
    return QRectF(share * handful, 0, share, height())
        .adjusted(kCounterMargin, kCounterMargin, -kCounterMargin, -kCounterMargin);
}

PileArrangement CoinView::arrange() const {
    // A dime is then 61 pixels across.
    constexpr qreal kLegibleScale = 3.4;
    const QFontMetricsF counts(labelFont(true, 1));
    const QFontMetricsF names(labelFont(false, 1));
    QList<PileGroup> groups;
    for (qsizetype handful = 0; handful < titles_.size(); ++handful) {
        groups.append({{}, handfulArea(handful).adjusted(0, titleHeight(), 0, 0)});
    }
    for (const Item& item : items_) {
        const qreal width = std::max(counts.horizontalAdvance(item.count), names.horizontalAdvance(item.name) * 1.2);
        groups[item.handful].boxes.append(
            {item.pile.size(), QSizeF(width, counts.height() * 1.35 + names.height()), item.pile.piece().isNote});
    }
    return arrangePiles(groups, kLegibleScale);
}

QList<PaintedPart> CoinView::parts() const {
    const QList<PilePlace> places = arrange().places;
    QList<PaintedPart> parts;
    for (qsizetype index = 0; index < items_.size(); ++index) {
        const Item& item = items_[index];
        const QString& title = titles_[item.handful];
        parts.append({title.isEmpty() ? item.description : tr("%1; %2").arg(item.description, title),
                      (places[index].pile | places[index].label).toAlignedRect()});
    }
    for (qsizetype handful = 0; handful < hints_.size(); ++handful) {
        if (!hints_[handful].isEmpty()) {
            parts.append({hints_[handful], handfulArea(handful).toAlignedRect()});
        }
    }
    return parts;
}

void CoinView::mousePressEvent(QMouseEvent* event) {
    const QList<PilePlace> places = arrange().places;
    for (qsizetype index = 0; index < items_.size() && event->button() == Qt::LeftButton; ++index) {
        if ((places[index].pile | places[index].label).contains(event->position())) {
            emit pressed(items_[index].handful, items_[index].pile.piece().value);
            return;
        }
    }
}

void CoinView::paintCounter(QPainter& painter) const {
    painter.drawPixmap(0, 0, counterLeather(size(), devicePixelRatioF()));

    QPen stitches(QColor(255, 255, 255, 46), 1.2);
    stitches.setDashPattern({5, 4});
    painter.setPen(stitches);
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(QRectF(rect()).adjusted(8.5, 8.5, -8.5, -8.5), 5, 5);
    for (qsizetype handful = 1; handful < titles_.size(); ++handful) {
        const qreal x = qRound(handfulArea(handful).left() - kCounterMargin) + 0.5;
        painter.drawLine(QLineF(x, kCounterMargin, x, height() - kCounterMargin));
    }
}

void CoinView::paintTitles(QPainter& painter) const {
    QFont title = labelFont(false, 1);
    title.setBold(true);
    painter.setFont(title);
    for (qsizetype handful = 0; handful < titles_.size(); ++handful) {
        painter.setPen(kCounterText);
        painter.drawText(handfulArea(handful), Qt::AlignHCenter | Qt::AlignTop | Qt::TextWordWrap, titles_[handful]);
    }
    painter.setFont(labelFont(false, 1.1));
    painter.setPen(kCounterMuted);
    for (qsizetype handful = 0; handful < hints_.size(); ++handful) {
        painter.drawText(handfulArea(handful), Qt::AlignCenter | Qt::TextWordWrap, hints_[handful]);
    }
}

void CoinView::paintItem(QPainter& painter, const Item& item, const PilePlace& place, qreal scale) const {
    const bool isDropping = item.isNew && drop_.state() == QAbstractAnimation::Running;
    const qreal progress = isDropping ? drop_.currentValue().toReal() : 1;
    item.pile.paint(painter, place.pile.topLeft() - QPointF(0, (1 - progress) * 14), place.scale);

    const int flags = Qt::AlignHCenter | Qt::AlignTop | Qt::TextDontClip;
    painter.setFont(labelFont(true, labelScale(scale)));
    const qreal line = painter.fontMetrics().height();
    painter.setPen(item.pile.count() > 0 ? kCounterText : kCounterMuted);
    painter.drawText(place.label.translated(0, line * 0.35), flags, item.count);
    painter.setFont(labelFont(false, labelScale(scale)));
    painter.setPen(kCounterMuted);
    painter.drawText(place.label.translated(0, line * 1.3), flags, item.name);
}

void CoinView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintCounter(painter);
    paintTitles(painter);
    const PileArrangement arrangement = arrange();
    for (qsizetype index = 0; index < items_.size(); ++index) {
        paintItem(painter, items_[index], arrangement.places[index], arrangement.scale);
    }
}

} // namespace reckoner::ui

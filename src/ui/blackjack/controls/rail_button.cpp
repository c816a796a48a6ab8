#include "ui/blackjack/controls/rail_button.h"

#include "ui/blackjack/felt/felt_style.h"
#include "ui/common/artwork.h"

#include <QPainter>

namespace reckoner::ui {

RailButton::RailButton(QWidget* parent) : QPushButton(parent) {
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    setCursor(Qt::PointingHandCursor);
}

void RailButton::setKeyName(const QString& key) {
    key_ = key;
    setAccessibleDescription(tr("Key: %1").arg(key));
}

void RailButton::setChip(const QString& artwork) {
    chip_ = artwork;
}

void RailButton::setScale(qreal scale) {
    scale_ = scale;
    updateGeometry();
}

QFont RailButton::labelFont() const {
    return felt::lettering(15 * scale_, QFont::Bold);
}

QSize RailButton::sizeHint() const {
    const qreal height = 54 * scale_;
    const qreal forLabel = QFontMetricsF(labelFont()).horizontalAdvance(text()) + 26 * scale_;
    return QSizeF(chip_.isEmpty() ? std::max(forLabel, 88 * scale_) : height, height).toSize();
}

void RailButton::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (hasFocus()) {
        const qreal radius = chip_.isEmpty() ? 13 * scale_ : height() / 2.0;
        painter.setPen(QPen(felt::kIvory, 2));
        painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), radius, radius);
    }
    painter.setOpacity(isEnabled() ? 1 : 0.3);
    painter.translate(0, isDown() ? 1 : 0);
    if (chip_.isEmpty()) {
        paintPlate(painter);
    } else {
        paintChip(painter);
    }
}

void RailButton::showEvent(QShowEvent* event) {
    shown_.start();
    QPushButton::showEvent(event);
}

bool RailButton::hasJustAppeared() const {
    constexpr int kTimeToNoticeMs = 1200;
    return !shown_.hasExpired(kTimeToNoticeMs);
}

void RailButton::paintPlate(QPainter& painter) const {
    const QRectF plate = QRectF(rect()).adjusted(4.5, 4.5, -4.5, -4.5);
    const bool isBrass = property("role") == "primary";
    const int glow = underMouse() && isEnabled() && !isDown() ? (isBrass ? 108 : 135) : 100;
    QLinearGradient face(plate.topLeft(), plate.bottomLeft());
    face.setColorAt(0, (isBrass ? felt::kGold : QColor(0x4C, 0x31, 0x1E)).lighter(glow));
    face.setColorAt(1, (isBrass ? felt::kDeepGold : QColor(0x2B, 0x1A, 0x10)).lighter(glow));
    painter.setBrush(face);
    painter.setPen(isBrass ? felt::kGold.lighter(110) : felt::kDeepGold);
    painter.drawRoundedRect(plate, 10 * scale_, 10 * scale_);

    const QColor ink = isBrass ? felt::kInk : felt::kGold;
    painter.setPen(ink);
    painter.setFont(labelFont());
    painter.drawText(plate.adjusted(0, 0, 0, -12 * scale_), Qt::AlignCenter, text());
    painter.setPen(felt::faded(ink, 0.85));
    painter.setFont(felt::lettering(10 * scale_));
    painter.drawText(plate.adjusted(0, 22 * scale_, 0, 0), Qt::AlignCenter, key_);
}

void RailButton::paintChip(QPainter& painter) const {
    const qreal margin = underMouse() && isEnabled() ? 2 : 4;
    const QRectF chip = QRectF(rect()).adjusted(margin, margin, -margin, -margin);
    // The black chip would be lost against the rail without a rim.
    painter.setPen(QPen(felt::faded(felt::kIvory, 0.35), 1));
    painter.drawEllipse(chip);
    drawArtwork(painter, chip, chip_);
}

} // namespace reckoner::ui

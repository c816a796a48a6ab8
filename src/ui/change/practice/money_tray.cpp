#include "ui/change/practice/money_tray.h"

#include "models/common/strings.h"
#include "ui/common/colors.h"

#include <QKeyEvent>
#include <QPainter>

#include <algorithm>

namespace reckoner::ui {
namespace {

constexpr int kPixelsToStartADrag = 3;
constexpr int kRoomForShadow = 6;

/// The piece under the pointer during a drag.
class CarriedPiece : public QWidget {
public:
    CarriedPiece(Pile pile, qreal scale, QWidget* parent) : QWidget(parent), pile_(std::move(pile)), scale_(scale) {
        setObjectName("carriedPiece");
        setAttribute(Qt::WA_TransparentForMouseEvents);
        resize((pile_.size() * scale).toSize() + 2 * QSize(kRoomForShadow, kRoomForShadow));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        pile_.paint(painter, QPointF(kRoomForShadow, kRoomForShadow), scale_);
    }

private:
    Pile pile_;
    qreal scale_;
};

QRect slotArea(const PilePlace& place) {
    return (place.pile | place.label).adjusted(-4, -5, 4, 1).toAlignedRect();
}

} // namespace

MoneyTray::MoneyTray(QWidget* parent) : PaintedWidget(parent) {
    setAccessibleName(tr("Tray of money"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void MoneyTray::offer(const change::CoinSet& set, const change::Values& values) {
    QList<Slot> offered;
    for (const change::Money value : values) {
        offered.prepend({Pile(set.piece(value), toQt(set.currency().issuer), 1),
                         toQt(change::formatBriefly(set.currency(), value))});
    }
    if (offered.size() != slots_.size()) {
        letGo();
        cursor_ = 0;
    }
    slots_ = offered;
    update();
    notifyPartsChanged();
}

QSize MoneyTray::minimumSizeHint() const {
    return {240, 92 + fontMetrics().height()};
}

PileArrangement MoneyTray::arrange() const {
    QList<PileBox> boxes;
    for (const Slot& slot : slots_) {
        boxes.append({slot.pile.size(), QSizeF(fontMetrics().size(0, slot.name)) * 1.35, slot.pile.piece().isNote});
    }
    // The coins' size matters more here than the notes' true one.
    return arrangePiles({{boxes, QRectF(rect()).adjusted(12, 12, -12, -6)}}, std::numeric_limits<qreal>::max());
}

QList<PaintedPart> MoneyTray::parts() const {
    const QList<PilePlace> places = arrange().places;
    QList<PaintedPart> parts;
    for (qsizetype index = 0; index < slots_.size(); ++index) {
        parts.append({slots_[index].name, slotArea(places[index])});
    }
    return parts;
}

int MoneyTray::slotAt(QPoint point) const {
    const QList<PilePlace> places = arrange().places;
    const auto found =
        std::ranges::find_if(places, [&](const PilePlace& place) { return slotArea(place).contains(point); });
    return found == places.end() ? -1 : static_cast<int>(found - places.begin());
}

void MoneyTray::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(colors().line);
    painter.setBrush(colors().surface);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 10, 10);
    const QList<PilePlace> places = arrange().places;
    for (int index = 0; index < slots_.size(); ++index) {
        const PilePlace& place = places[index];
        if (hasFocus() && index == cursor_) {
            painter.setPen(QPen(colors().accent, 2));
            painter.setBrush(colors().accentTint);
            painter.drawRoundedRect(slotArea(place), 8, 8);
        }
        slots_[index].pile.paint(painter, place.pile.topLeft(), place.scale);
        painter.setPen(colors().text);
        painter.drawText(place.label, Qt::AlignHCenter | Qt::AlignBottom | Qt::TextDontClip, slots_[index].name);
    }
}

void MoneyTray::moveCursor(int slot) {
    cursor_ = std::clamp(slot, 0, static_cast<int>(slots_.size()) - 1);
    update();
    notifyFocusedPartChanged();
}

void MoneyTray::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (pressedAt_ && key == Qt::Key_Escape) {
        letGo();
    } else if (slots_.isEmpty() || pressedAt_) {
        event->ignore();
    } else if (key == Qt::Key_Left || key == Qt::Key_Right) {
        moveCursor(cursor_ + (key == Qt::Key_Left ? -1 : 1));
    } else if (key == Qt::Key_Home || key == Qt::Key_End) {
        moveCursor(key == Qt::Key_Home ? 0 : static_cast<int>(slots_.size()));
    } else if (key == Qt::Key_Space || key == Qt::Key_Up) {
        emit picked(slots_[cursor_].pile.piece().value);
    } else {
        PaintedWidget::keyPressEvent(event);
    }
}

void MoneyTray::mousePressEvent(QMouseEvent* event) {
    letGo();
    if (const int slot = slotAt(event->pos()); slot >= 0 && event->button() == Qt::LeftButton) {
        moveCursor(slot);
        pressedAt_ = event->pos();
    }
}

void MoneyTray::mouseMoveEvent(QMouseEvent* event) {
    if (!pressedAt_) {
        setCursor(slotAt(event->pos()) >= 0 ? Qt::PointingHandCursor : Qt::ArrowCursor);
        return;
    }
    if (carried_ == nullptr && (event->pos() - *pressedAt_).manhattanLength() >= kPixelsToStartADrag) {
        carried_ = new CarriedPiece(slots_[cursor_].pile, arrange().places[cursor_].scale * 1.15, parentWidget());
        carried_->show();
    }
    if (carried_ != nullptr) {
        carried_->move(mapToParent(event->pos()) - carried_->rect().center());
    }
}

// A click that slipped a little is still a click.
void MoneyTray::mouseReleaseEvent(QMouseEvent* event) {
    const bool isOnTarget = target_ != nullptr && target_->geometry().contains(mapToParent(event->pos()));
    const bool isPicked = pressedAt_ && (isOnTarget || slotAt(event->pos()) == cursor_);
    letGo();
    if (isPicked) {
        emit picked(slots_[cursor_].pile.piece().value);
    }
}

void MoneyTray::focusOutEvent(QFocusEvent* event) {
    letGo();
    PaintedWidget::focusOutEvent(event);
}

void MoneyTray::letGo() {
    pressedAt_.reset();
    delete carried_.data();
}

} // namespace reckoner::ui

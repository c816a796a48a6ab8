#include "ui/common/side_panel.h"

#include "ui/common/theme.h"

#include <QApplication>
#include <QFontInfo>
#include <QMouseEvent>
#include <QPainter>
#include <QSettings>

#include <algorithm>

namespace reckoner::ui {
namespace {

constexpr int kUsualPanelWidth = 320;
constexpr int kUsualFontPixels = 14;
constexpr int kUsualWindowWidth = 1200;
constexpr const char* kWideningKey = "window/panelWidening";

class PanelGrip : public QWidget {
public:
    explicit PanelGrip(SidePanel& panel) : QWidget(panel.parentWidget()), panel_(panel) {
        setObjectName("panelGrip");
        setCursor(Qt::SplitHCursor);
        setAttribute(Qt::WA_Hover);
    }

protected:
    void mousePressEvent(QMouseEvent* event) override { heldAt_ = event->pos().x(); }
    void mouseMoveEvent(QMouseEvent* event) override { panel_.widen(heldAt_ - event->pos().x()); }
    void mouseDoubleClickEvent(QMouseEvent* /*event*/) override { panel_.widen(-panel_.width()); }

    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(underMouse() ? colors().accent : colors().line, 3, Qt::SolidLine, Qt::RoundCap));
        const QPointF middle = QRectF(rect()).center();
        painter.drawLine(middle - QPointF(0, kSpacing), middle + QPointF(0, kSpacing));
    }

private:
    SidePanel& panel_;
    int heldAt_ = 0;
};

} // namespace

SidePanel::SidePanel(QWidget* parent) : QFrame(parent) {
    setProperty("role", "panel");
    fit();
}

int SidePanel::widthForLargeFont() {
    const int extraPixels = std::max(QFontInfo(QApplication::font()).pixelSize() - kUsualFontPixels, 0);
    return kUsualPanelWidth * extraPixels / kUsualFontPixels;
}

void SidePanel::widen(int pixels) {
    widening_ = std::max(width() + pixels - usualWidth(), 0);
    QSettings().setValue(kWideningKey, widening_);
    fit();
}

QSize SidePanel::sizeHint() const {
    return {maximumWidth(), QFrame::sizeHint().height()};
}

bool SidePanel::event(QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::Show && parentWidget() != nullptr) {
        if (grip_ == nullptr) {
            grip_ = new PanelGrip(*this);
            parentWidget()->installEventFilter(this);
        }
        widening_ = std::clamp(QSettings().value(kWideningKey).toInt(), 0, QWIDGETSIZE_MAX / 2);
    }
    if (type == QEvent::Show || type == QEvent::FontChange || type == QEvent::StyleChange) {
        fit();
    }
    if (type == QEvent::Show || type == QEvent::Hide || type == QEvent::Move || type == QEvent::Resize) {
        placeGrip();
    }
    return QFrame::event(event);
}

bool SidePanel::eventFilter(QObject* watched, QEvent* event) {
    if (watched == parent() && event->type() == QEvent::Resize) {
        fit();
    }
    return QFrame::eventFilter(watched, event);
}

int SidePanel::usualWidth() const {
    const int spareWidth = parentWidget() != nullptr ? std::max(parentWidget()->width() - kUsualWindowWidth, 0) : 0;
    return kUsualPanelWidth + std::max(widthForLargeFont(), spareWidth / 6);
}

// The layout takes the widening back where the stage needs the room.
void SidePanel::fit() {
    setMinimumWidth(kUsualPanelWidth + widthForLargeFont());
    setMaximumWidth(usualWidth() + widening_);
}

void SidePanel::placeGrip() {
    if (grip_ != nullptr) {
        grip_->setGeometry(x() - kSpacing, y(), kSpacing, height());
        grip_->setVisible(!isHidden());
    }
}

} // namespace reckoner::ui

#include "ui/common/artwork.h"

#include "ui/common/colors.h"

#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace reckoner::ui {
namespace {

class ThemedIconEngine : public QIconEngine {
public:
    explicit ThemedIconEngine(QString resource) : resource_(std::move(resource)) {}

    QIconEngine* clone() const override { return new ThemedIconEngine(resource_); }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        const Colors& theme = colors();
        const QColor enabled = state == QIcon::On ? theme.accent : theme.text;
        QPixmap icon = artwork(resource_, size, 1);
        if (!icon.isNull()) {
            QPainter painter(&icon);
            painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
            painter.fillRect(icon.rect(), mode == QIcon::Disabled ? theme.disabled : enabled);
        }
        return icon;
    }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

private:
    QString resource_;
};

} // namespace

QPixmap artwork(const QString& resource, QSizeF size, qreal pixelRatio) {
    const QSize pixels = (size * pixelRatio).toSize();
    const QString key = QString("%1 %2x%3@%4").arg(resource).arg(pixels.width()).arg(pixels.height()).arg(pixelRatio);
    QPixmap pixmap;
    if (pixels.isEmpty() || QPixmapCache::find(key, &pixmap)) {
        return pixmap;
    }
    pixmap = QPixmap(pixels);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    QSvgRenderer(resource).render(&painter);
    painter.end();
    pixmap.setDevicePixelRatio(pixelRatio);
    QPixmapCache::insert(key, pixmap);
    return pixmap;
}

void drawArtwork(QPainter& painter, const QRectF& target, const QString& resource) {
    const qreal ratio = painter.device()->devicePixelRatio();
    const QPointF corner = QPointF((target.topLeft() * ratio).toPoint()) / ratio;
    painter.drawPixmap(corner, artwork(resource, target.size(), ratio));
}

QIcon themedIcon(const QString& resource) {
    return QIcon(new ThemedIconEngine(resource));
}

} // namespace reckoner::ui

#include "ui/blackjack/felt/felt_view.h"

#include "ui/blackjack/felt/felt_labels.h"
#include "ui/blackjack/felt/felt_style.h"
#include "ui/common/motion.h"

#include <QMouseEvent>
#include <QPainter>

namespace reckoner::ui {

FeltView::FeltView(QWidget* parent) : PaintedWidget(parent) {
    setFocusPolicy(Qt::StrongFocus);
    motion_.setStartValue(0.0);
    motion_.setEndValue(1.0);
    motion_.setEasingCurve(QEasingCurve::OutQuad);
    connect(&motion_, &QVariantAnimation::finished, this, qOverload<>(&QWidget::update));
    connect(&motion_, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
}

void FeltView::setScene(FeltScene scene) {
    if (scene.print != scene_.print) {
        cloth_ = {};
    }
    bannerIsNew_ = scene.outcome != scene_.outcome;
    if (bannerIsNew_ && !scene.outcome.isEmpty()) {
        announce(this, scene.outcome + ' ' + scene.reason);
    }
    landed_ = scene.serial == scene_.serial ? scene_.tableau : models::Tableau{};
    scene_ = std::move(scene);
    from_ = blendSprites(from_, to_, progress());
    to_ = spritesOf(scene_.tableau, scene_.serial, FeltGeometry(size()));
    motion_.stop();
    if (const int duration = motionDuration(FeltScene::kGlideMilliseconds); duration > 0 && isVisible()) {
        motion_.setDuration(duration);
        motion_.start();
    }
    update();
    notifyPartsChanged();
}

QList<PaintedPart> FeltView::parts() const {
    return FeltLabels(scene_, FeltGeometry(size())).parts();
}

qreal FeltView::progress() const {
    return motion_.state() == QAbstractAnimation::Running ? motion_.currentValue().toReal() : 1;
}

void FeltView::prepareCloth(const FeltGeometry& geometry) {
    if (cloth_.isNull() || cloth_.devicePixelRatio() != devicePixelRatio() || clothIsDark_ != colors().dark) {
        clothIsDark_ = colors().dark;
        cloth_ = paintCloth(geometry, scene_.print, clothIsDark_, devicePixelRatio());
        curvedPrint_ = paintCurvedPrint(geometry, scene_.print, devicePixelRatio());
    }
}

void FeltView::paintEvent(QPaintEvent* /*event*/) {
    const FeltGeometry geometry(size());
    const qreal changed = bannerIsNew_ ? progress() : 1;
    prepareCloth(geometry);
    QPainter painter(this);
    painter.drawPixmap(0, 0, cloth_);
    // With no hand on the table, the middle is for the buy-in card or a drill.
    painter.setOpacity(scene_.outcome.isEmpty() && !scene_.tableau.hands.empty() ? changed : 0);
    painter.drawPixmap(geometry.printStrip().topLeft(), curvedPrint_);
    painter.setOpacity(1);
    painter.setRenderHint(QPainter::Antialiasing);
    const FeltLabels labels(scene_, geometry);
    paintShoeAndTray(painter, geometry, scene_.shoe);
    labels.paintCorners(painter);
    labels.paintGlory(painter, changed);
    labels.paintSpots(painter);
    // The banner lies under the cards, so that it never hides a hand that has grown a second row.
    labels.paintBanner(painter, changed);
    paintSprites(painter, blendSprites(from_, to_, progress()));
    labels.paintTags(painter, progress() < 1 ? landed_ : scene_.tableau);
    if (scene_.closeUp) {
        paintTrayCloseUp(painter, geometry, *scene_.closeUp);
    }
    if (hasFocus()) {
        painter.setPen(QPen(felt::faded(felt::kGold, 0.75), 1.5));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(rect().adjusted(4, 4, -4, -4), 7, 7);
    }
}

void FeltView::resizeEvent(QResizeEvent* /*event*/) {
    const FeltGeometry geometry(size());
    cloth_ = {};
    motion_.stop();
    to_ = spritesOf(scene_.tableau, scene_.serial, geometry);
    emit resized(geometry);
}

void FeltView::mousePressEvent(QMouseEvent* event) {
    // A near miss of a button, or a click on a disabled one, is not meant for the cloth.
    if (event->button() == Qt::LeftButton && event->position().y() < FeltGeometry(size()).rail().top()) {
        emit clicked();
    }
}

} // namespace reckoner::ui

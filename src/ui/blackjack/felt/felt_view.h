#pragma once

#include "ui/blackjack/felt/felt_scene.h"
#include "ui/blackjack/felt/felt_sprites.h"
#include "ui/common/painted_widget.h"

#include <QVariantAnimation>

namespace reckoner::ui {

/// The table. It is told what lies on it, and moves the cards and chips there from wherever they were.
class FeltView : public PaintedWidget {
    Q_OBJECT

public:
    explicit FeltView(QWidget* parent = nullptr);

    void setScene(FeltScene scene);
    QList<PaintedPart> parts() const override;

signals:
    void clicked();
    void resized(const reckoner::ui::FeltGeometry& geometry);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    qreal progress() const;
    void prepareCloth(const FeltGeometry& geometry);

    FeltScene scene_;
    /// Without the card that is in the air.
    models::Tableau landed_;
    FeltSprites from_;
    FeltSprites to_;
    bool bannerIsNew_ = false;
    QVariantAnimation motion_;

    QPixmap cloth_;
    QPixmap curvedPrint_;
    bool clothIsDark_ = false;
};

} // namespace reckoner::ui

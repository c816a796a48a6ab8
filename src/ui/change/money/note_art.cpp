#include "ui/change/money/note_art.h"

#include "models/common/strings.h"
#include "ui/change/money/lettering.h"
#include "ui/change/money/motifs.h"

#include <QPainter>
#include <QtMath>

namespace reckoner::ui {
namespace {

/// Paints in millimetres.
class NotePress {
public:
    NotePress(QPainter& painter, const change::Piece& note)
        : painter_(painter), note_(note), sheet_(0, 0, note.width, note.height), frame_(sheet_.adjusted(3, 3, -3, -3)),
          ink_(QColor::fromRgb(note.colour)), darkInk_(ink_.darker(215)) {}

    void print(const QString& issuer) {
        printPaper();
        printGround();
        printFoil();
        printBands(issuer);
        printMedallion();
        printValue();
        printFold();
    }

private:
    /// From bare paper at 0 to full ink at 1.
    QColor tint(qreal ink) const {
        const QColor paper(0xF8, 0xF4, 0xE6);
        const auto mix = [ink](int from, int to) { return qRound(std::lerp(from, to, ink)); };
        return {mix(paper.red(), ink_.red()), mix(paper.green(), ink_.green()), mix(paper.blue(), ink_.blue())};
    }

    void printPaper() {
        QPainterPath paper;
        paper.addRoundedRect(sheet_, 1.2, 1.2);
        painter_.fillPath(paper, tint(0.1));
        QLinearGradient wash(frame_.topLeft(), frame_.bottomRight());
        wash.setStops({{0, tint(0.62)}, {0.45, tint(0.3)}, {0.7, tint(0.16)}, {1, tint(0.45)}});
        painter_.fillRect(frame_, wash);
    }

    void printGround() {
        QColor line = ink_;
        line.setAlphaF(0.3F);
        painter_.setPen(QPen(line, 0.16));
        for (int row = 0; row < 30; ++row) {
            QPolygonF wave;
            for (int step = 0; step <= 60; ++step) {
                wave << QPointF(frame_.left() + frame_.width() * step / 60, frame_.top() + 4 +
                                                                                (frame_.height() - 8) * row / 29 +
                                                                                3 * qSin(step * 0.3 + row * 0.22));
            }
            painter_.drawPolyline(wave);
        }
    }

    void printFoil() {
        const QRectF foil(frame_.right() - 17, 0, 6.5, sheet_.height());
        QLinearGradient shine(foil.topLeft(), foil.bottomLeft());
        shine.setStops(
            {{0, 0xB9C0C9}, {0.25, 0xF3F1FA}, {0.42, 0xBFDCD8}, {0.6, 0xF1E4BE}, {0.8, 0xD8C3E0}, {1, 0xB4BCC6}});
        painter_.fillRect(foil, shine);
        for (const qreal share : {0.33, 0.5, 0.67}) {
            painter_.fillPath(starPath({foil.center().x(), sheet_.height() * share}, 2.3), QColor(70, 80, 100, 110));
        }
    }

    void printBands(const QString& issuer) {
        const QRectF top(frame_.topLeft(), QSizeF(frame_.width(), 9));
        const QRectF bottom(frame_.left(), frame_.bottom() - 5, frame_.width(), 5);
        painter_.fillRect(top, ink_.darker(150));
        painter_.fillRect(bottom, ink_.darker(150));
        painter_.setBrush(Qt::NoBrush);
        painter_.setPen(QPen(tint(0.35), 0.2));
        for (int link = 1; link * 2 < bottom.width() - 1; ++link) {
            painter_.drawEllipse(QPointF(bottom.left() + link * 2, bottom.center().y()), 1.6, 1.6);
        }
        painter_.setPen(QPen(darkInk_, 0.45));
        painter_.drawRect(frame_);
        painter_.fillPath(
            lettering(issuer.split(QString()).join(QChar(0x2009)).trimmed(), top.center(), 4.2, top.width() - 50),
            tint(0.05));
        for (const qreal x : {top.left() + 9, top.right() - 9}) {
            painter_.fillPath(lettering(toQt(note_.face), {x, top.center().y()}, 5.6, 14), tint(0.05));
        }
    }

    /// The looping lines that an engraver's rose engine cuts.
    void printRosette(QPointF centre, qreal radius) {
        constexpr int kTurns = 5;
        constexpr int kSteps = 900;
        QPolygonF curve;
        for (int step = 0; step <= kSteps; ++step) {
            const qreal angle = 2 * M_PI * kTurns * step / kSteps;
            curve << centre + QPointF(qCos(angle), qSin(angle)) * radius * (0.87 + 0.13 * qSin(angle * 56 / kTurns));
        }
        painter_.setPen(QPen(ink_.darker(150), 0.2));
        painter_.drawPolyline(curve);
    }

    void printMedallion() {
        const qreal radius = (frame_.height() - 16) / 2;
        const QPointF centre(frame_.left() + radius + 7, frame_.center().y() + 2);
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(tint(0.14));
        painter_.drawEllipse(centre, radius, radius);
        printRosette(centre, radius);
        QRadialGradient depth(centre - QPointF(4, 5), radius);
        depth.setStops({{0, ink_}, {1, darkInk_}});
        painter_.setBrush(depth);
        painter_.setPen(QPen(tint(0.05), 0.6));
        painter_.drawEllipse(centre, radius * 0.73, radius * 0.73);
        QPainterPath motif = motifPath(note_.motif);
        if (surrounds(note_.motif)) {
            motif.addPath(starPath({}, 28));
        }
        const qreal scale = radius / (surrounds(note_.motif) ? 98 : 88);
        painter_.fillPath(QTransform().translate(centre.x(), centre.y()).scale(scale, scale).map(motif), tint(0.08));
    }

    void printValue() {
        const qreal left = frame_.left() + frame_.height() - 5;
        const qreal right = frame_.right() - 21;
        const QPointF centre((left + right) / 2, frame_.center().y() - 2);
        const QPainterPath numeral = lettering(toQt(note_.face), centre, frame_.height() * 0.4, right - left);
        painter_.strokePath(numeral, QPen(tint(0.03), 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter_.fillPath(numeral, darkInk_);
        painter_.fillPath(
            lettering(toQt(note_.unit), centre + QPointF(0, frame_.height() * 0.2 + 6.5), 5, right - left), darkInk_);
    }

    void printFold() {
        QLinearGradient light(sheet_.topLeft(), sheet_.topRight());
        light.setStops({{0, QColor(255, 255, 255, 22)},
                        {0.49, QColor(0, 0, 0, 14)},
                        {0.5, QColor(255, 255, 255, 30)},
                        {1, QColor(0, 0, 0, 16)}});
        painter_.setCompositionMode(QPainter::CompositionMode_SourceAtop);
        painter_.fillRect(sheet_, light);
    }

    QPainter& painter_;
    const change::Piece& note_;
    QRectF sheet_;
    QRectF frame_;
    QColor ink_;
    QColor darkInk_;
};

} // namespace

QImage noteFace(const change::Piece& note, const QString& issuer, QSize size) {
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(size.width() / note.width, size.height() / note.height);
    NotePress(painter, note).print(issuer);
    return image;
}

} // namespace reckoner::ui

#pragma once

#include <QColor>
#include <QFont>
#include <QList>
#include <QPointF>

#include <functional>

class QPainter;

namespace reckoner::ui {

/// A piece of a formula, measured from the left end of its baseline.
struct MathBox {
    double width = 0;
    double ascent = 0;
    double descent = 0;
    std::function<void(QPainter&, QPointF)> paint = {};
    /// Whether a line may end after it.
    bool breaks = false;
};

using MathRow = QList<MathBox>;

struct MathStyle {
    /// Sized in pixels.
    QFont font;
    QColor color;

    double em() const { return font.pixelSize(); }
    MathStyle scaled(double factor) const;
};

MathBox mathText(const QString& text, const MathStyle& style);
MathBox mathJoin(const MathRow& row);
MathBox mathFraction(const MathBox& above, const MathBox& below, const MathStyle& style);
/// Raises a box, or lowers it by a negative amount.
MathBox mathRaised(const MathBox& box, double rise);

/// The cells, row by row, each centred in its column.
MathBox mathMatrix(const MathRow& cells, int columns, const MathStyle& style);

/// These three stay rows, so that a line can break inside them.
MathRow mathRoot(const MathRow& radicand, const MathStyle& style);
MathRow mathBracketed(const MathRow& inside, const MathStyle& style);
MathRow mathBarred(const MathRow& inside, const MathStyle& style);

/// Breaks a row into lines no wider than `width`, shrinking any piece that cannot be broken.
QList<MathBox> mathLines(const MathRow& row, double width);

} // namespace reckoner::ui

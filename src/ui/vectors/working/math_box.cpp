#include "ui/vectors/working/math_box.h"

#include <QPainter>
#include <QPainterPath>

#include <cstdlib>

namespace reckoner::ui {
namespace {

double ruleThickness(const MathStyle& style) {
    return std::max(1.0, std::floor(style.em() / 13));
}

MathBox tallBracket(const MathBox& inside, bool opening, const MathStyle& style) {
    const double width = 0.5 * style.em();
    return {width, inside.ascent, inside.descent,
            [width, opening, style, ascent = inside.ascent, descent = inside.descent](QPainter& painter, QPointF at) {
                const auto x = [&](double share) { return at.x() + width * (opening ? share : 1 - share); };
                const double middle = at.y() + (descent - ascent) / 2;
                QPainterPath crescent({x(0.85), at.y() - ascent});
                crescent.quadTo({x(-0.4), middle}, {x(0.85), at.y() + descent});
                crescent.quadTo({x(-0.15), middle}, {x(0.85), at.y() - ascent});
                painter.setPen(QPen(style.color, 0.5));
                painter.setBrush(style.color);
                painter.drawPath(crescent);
            }};
}

MathBox shrunkTo(const MathBox& box, double width) {
    if (box.width <= width) {
        return box;
    }
    const double factor = width / box.width;
    return {width, box.ascent * factor, box.descent * factor, [box, factor](QPainter& painter, QPointF at) {
                painter.save();
                painter.translate(at);
                painter.scale(factor, factor);
                box.paint(painter, {});
                painter.restore();
            }};
}

} // namespace

MathStyle MathStyle::scaled(double factor) const {
    MathStyle smaller = *this;
    smaller.font.setPixelSize(std::max(1, qRound(em() * factor)));
    return smaller;
}

MathBox mathText(const QString& text, const MathStyle& style) {
    return {QFontMetricsF(style.font).horizontalAdvance(text), 0.82 * style.em(), 0.2 * style.em(),
            [text, style](QPainter& painter, QPointF at) {
                painter.setFont(style.font);
                painter.setPen(style.color);
                painter.drawText(at, text);
            }};
}

MathBox mathJoin(const MathRow& row) {
    MathBox joined;
    for (const MathBox& box : row) {
        joined.width += box.width;
        joined.ascent = std::max(joined.ascent, box.ascent);
        joined.descent = std::max(joined.descent, box.descent);
    }
    joined.paint = [row](QPainter& painter, QPointF at) {
        for (const MathBox& box : row) {
            if (box.paint) {
                box.paint(painter, at);
            }
            at.rx() += box.width;
        }
    };
    return joined;
}

MathBox mathFraction(const MathBox& above, const MathBox& below, const MathStyle& style) {
    const double axis = std::round(0.34 * style.em());
    const double gap = 0.16 * style.em();
    const double rise = std::round(axis + gap + above.descent);
    const double drop = std::round(below.ascent + gap + 1 - axis);
    const double width = std::max(above.width, below.width) + 0.5 * style.em();
    return {width, rise + above.ascent, drop + below.descent, [=](QPainter& painter, QPointF at) {
                above.paint(painter, at + QPointF((width - above.width) / 2, -rise));
                below.paint(painter, at + QPointF((width - below.width) / 2, drop));
                painter.fillRect(QRectF(at.x() + 2, at.y() - axis, width - 4, ruleThickness(style)), style.color);
            }};
}

MathBox mathRaised(const MathBox& box, double rise) {
    return {box.width, box.ascent + rise, box.descent - rise,
            [box, rise](QPainter& painter, QPointF at) { box.paint(painter, at - QPointF(0, rise)); }};
}

MathRow mathRoot(const MathRow& radicand, const MathStyle& style) {
    const MathBox whole = mathJoin(radicand);
    const double top = std::round(whole.ascent + 0.18 * style.em());
    const double thickness = ruleThickness(style);
    const double em = style.em();
    MathRow row{{0.75 * em, top, whole.descent, [=, bottom = whole.descent](QPainter& painter, QPointF at) {
                     painter.setPen(QPen(style.color, 1.1 * thickness, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
                     painter.drawPolyline(QPolygonF({{0.06 * em, bottom - 0.45 * em},
                                                     {0.18 * em, bottom - 0.53 * em},
                                                     {0.38 * em, bottom - 1},
                                                     {0.66 * em, thickness / 2 - top},
                                                     {0.75 * em, thickness / 2 - top}})
                                              .translated(at));
                 }}};
    for (const MathBox& box : radicand) {
        row.append({box.width, top, box.descent,
                    [=](QPainter& painter, QPointF at) {
                        mathJoin({box}).paint(painter, at);
                        const double left = std::floor(at.x());
                        painter.fillRect(QRectF(left, at.y() - top, std::ceil(at.x() + box.width) - left, thickness),
                                         style.color);
                    },
                    box.breaks});
    }
    return row;
}

MathRow mathBracketed(const MathRow& inside, const MathStyle& style) {
    const MathBox whole = mathJoin(inside);
    const bool isTall = whole.ascent + whole.descent > 1.7 * style.em();
    const auto bracket = [&](bool opening) {
        return isTall ? tallBracket(whole, opening, style) : mathText(opening ? "(" : ")", style);
    };
    return MathRow{bracket(true)} << inside << bracket(false);
}

MathRow mathBarred(const MathRow& inside, const MathStyle& style) {
    const MathBox whole = mathJoin(inside);
    const double width = 0.36 * style.em();
    const MathBox bar{width, whole.ascent, whole.descent,
                      [width, style, ascent = whole.ascent, descent = whole.descent](QPainter& painter, QPointF at) {
                          painter.fillRect(QRectF(std::floor(at.x() + width / 2), at.y() - ascent, ruleThickness(style),
                                                  ascent + descent),
                                           style.color);
                      }};
    return MathRow{bar} << inside << bar;
}

MathBox mathMatrix(const MathRow& cells, int columns, const MathStyle& style) {
    const MathBox tallest = mathJoin(cells);
    const double across = std::ranges::max(cells, {}, &MathBox::width).width + 0.9 * style.em();
    const double down = std::round(tallest.ascent + tallest.descent + 0.3 * style.em());
    const qsizetype rows = cells.size() / columns;
    const double reach = down * static_cast<double>(rows - 1) / 2;
    return {across * columns, tallest.ascent + reach, tallest.descent + reach, [=](QPainter& painter, QPointF at) {
                for (int index = 0; index < cells.size(); ++index) {
                    const std::div_t place = std::div(index, columns);
                    cells[index].paint(painter, at + QPointF(across * (place.rem + 0.5) - cells[index].width / 2,
                                                             down * place.quot - reach));
                }
            }};
}

QList<MathBox> mathLines(const MathRow& row, double width) {
    QList<MathBox> lines;
    MathRow line;
    MathRow word;
    double used = 0;
    for (qsizetype index = 0; index < row.size(); ++index) {
        word << row[index];
        if (!row[index].breaks && index + 1 < row.size()) {
            continue;
        }
        const MathBox piece = shrunkTo(mathJoin(std::exchange(word, {})), width);
        if (used + piece.width > width && !line.isEmpty()) {
            lines << mathJoin(std::exchange(line, {}));
            used = 0;
        }
        line << piece;
        used += piece.width;
    }
    return lines << mathJoin(line);
}

} // namespace reckoner::ui

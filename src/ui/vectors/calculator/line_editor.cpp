#include "ui/vectors/calculator/line_editor.h"

#include "ui/common/colors.h"

#include <QKeyEvent>
#include <QPainter>

namespace reckoner::ui {

void LineEditor::markMistake(qsizetype index) {
    mistake_ = index;
    update();
}

void LineEditor::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
        emit stepped(event->key() == Qt::Key_Up ? -1 : 1);
    } else if (event->key() == Qt::Key_Escape) {
        emit escaped();
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

void LineEditor::paintEvent(QPaintEvent* event) {
    QLineEdit::paintEvent(event);
    // Only the cursor tells how far the text has scrolled.
    const QFontMetricsF metrics(font());
    const QRectF caret = cursorRect();
    QPainter painter(this);
    painter.setClipRect(rect().adjusted(4, 0, -4, 0));
    underlineMistake(painter, font(), text(), mistake_,
                     {caret.center().x() - metrics.horizontalAdvance(text().left(cursorPosition())),
                      caret.top() + metrics.ascent()});
}

void underlineMistake(QPainter& painter, const QFont& font, const QString& text, qsizetype index, QPointF baseline) {
    if (index < 0 || index >= text.size()) {
        return;
    }
    qsizetype end = index + 1;
    while (end < text.size() && text[index].isLetterOrNumber() && text[end].isLetterOrNumber()) {
        ++end;
    }
    const QFontMetricsF metrics(font);
    const double left = metrics.horizontalAdvance(text.left(index));
    const int strokes = qRound((metrics.horizontalAdvance(text.left(end)) - left) / 2);
    QPolygonF wave;
    for (int stroke = 0; stroke <= strokes; ++stroke) {
        wave << baseline + QPointF(left + 2 * stroke, 3 + 2 * (stroke % 2));
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colors().bad, 1.3));
    painter.drawPolyline(wave);
}

} // namespace reckoner::ui

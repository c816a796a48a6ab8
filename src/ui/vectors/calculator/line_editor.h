#pragma once

#include <QLineEdit>

namespace reckoner::ui {

/// Where a line of the calculator is typed.
class LineEditor : public QLineEdit {
    Q_OBJECT

public:
    using QLineEdit::QLineEdit;

    /// Underlines the word or sign at this index; -1 for none.
    void markMistake(qsizetype index);

signals:
    /// Up is -1 and Down is 1.
    void stepped(int direction);
    void escaped();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    qsizetype mistake_ = -1;
};

/// A wavy line under the word or sign at `index`, for text that starts at the left end of `baseline`.
void underlineMistake(QPainter& painter, const QFont& font, const QString& text, qsizetype index, QPointF baseline);

} // namespace reckoner::ui

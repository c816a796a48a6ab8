#include "ui/vectors/working/working_view.h"

#include "models/common/strings.h"
#include "ui/vectors/plot/plot_marks.h"
#include "ui/vectors/working/typesetter.h"

#include <QKeyEvent>
#include <QPaintEvent>
#include <QPainter>

namespace reckoner::ui {

WorkingView::WorkingView(QWidget* parent) : PaintedWidget(parent) {
    setAccessibleName(tr("The working, step by step"));
    setFocusPolicy(Qt::TabFocus);
}

void WorkingView::setSteps(std::vector<vectors::Step> steps, const std::array<QString, 2>& names) {
    steps_ = std::move(steps);
    names_ = names;
    marked_ = hasFocus() ? std::min(std::max(marked_, 0), static_cast<int>(steps_.size()) - 1) : -1;
    layOut();
    notifyPartsChanged();
}

void WorkingView::markStep(qsizetype index) {
    if (index >= 0 && index < stepAreas_.size()) {
        marked_ = static_cast<int>(index);
        update();
        notifyFocusedPartChanged();
        emit stepMarked(stepAreas_[index].top());
    }
}

// The mark is the only sign of the focus.
void WorkingView::focusInEvent(QFocusEvent* event) {
    if (marked_ < 0 || event->reason() != Qt::ActiveWindowFocusReason) {
        markStep(std::max(marked_, 0));
    }
    PaintedWidget::focusInEvent(event);
}

void WorkingView::keyPressEvent(QKeyEvent* event) {
    if (const int step = -directionOfArrowKey(event->key()).y(); step != 0) {
        markStep(marked_ + step);
    } else {
        PaintedWidget::keyPressEvent(event);
    }
}

QList<PaintedPart> WorkingView::parts() const {
    QList<PaintedPart> found;
    for (const vectors::Step& step : steps_) {
        QString text = toQt(step.title) + ": ";
        for (const vectors::Equation& equation : step.equations) {
            for (const vectors::Formula& side : equation) {
                text += toQt(asText(side)) + (&side == &equation.back() ? ". " : "");
            }
        }
        found.append({(text + toQt(step.remark)).trimmed(), stepAreas_.value(found.size())});
    }
    return found;
}

MathStyle WorkingView::styleOf(double scale, const QColor& color) const {
    return {plotFont(font(), scale), color};
}

double WorkingView::indent() const {
    return 3.2 * QFontInfo(font()).pixelSize();
}

void WorkingView::layOut() {
    placed_.clear();
    stepAreas_.clear();
    bottom_ = 0;
    for (const vectors::Step& step : steps_) {
        const int top = qRound(bottom_);
        bottom_ += 5;
        addHeading(static_cast<int>(stepAreas_.size()) + 1, toQt(step.title));
        for (const vectors::Equation& equation : step.equations) {
            addEquation(equation);
        }
        addRemark(toQt(step.remark));
        bottom_ += 7;
        stepAreas_ << QRect(0, top, width(), qRound(bottom_) - top);
    }
    setMinimumHeight(qRound(bottom_));
    update();
}

void WorkingView::place(double x, const MathBox& line) {
    const double baseline = std::round(bottom_ + line.ascent + 4);
    placed_.append({{x, baseline}, line});
    bottom_ = baseline + line.descent + 4;
}

void WorkingView::addHeading(int number, const QString& title) {
    MathStyle style = styleOf(1, colors().text);
    style.font.setBold(true);
    const double em = style.em();
    const MathBox digits = mathText(QString::number(number), MathStyle{style.font, colors().accent}.scaled(0.85));
    const MathBox badge{indent(), 1.3 * em, 0.5 * em, [em, digits](QPainter& painter, QPointF at) {
                            painter.setPen(Qt::NoPen);
                            painter.setBrush(colors().accentTint);
                            painter.drawEllipse(at + QPointF(1.5 * em, -0.36 * em), 0.92 * em, 0.92 * em);
                            digits.paint(painter, at + QPointF(1.5 * em - digits.width / 2, 0));
                        }};
    place(0, mathJoin({badge, mathText(title, style)}));
}

// A chain that fits goes on one line. Otherwise each form gets its own, with the equals signs in a column.
void WorkingView::addEquation(const vectors::Equation& equation) {
    const NameColors nameColors{{names_[0], colors().firstSeries}, {names_[1], colors().secondSeries}};
    const MathStyle style = styleOf(1.2, colors().text);
    QList<MathRow> sides;
    MathRow whole;
    for (const vectors::Formula& side : equation) {
        sides << typeset(side, style, nameColors);
        whole << sides.last();
    }
    const double room = width() - indent() - 12;
    if (const MathBox line = mathJoin(whole); line.width <= room) {
        place(indent(), line);
        return;
    }
    // A long left side gets lines of its own.
    MathBox left = mathJoin(sides.first());
    if (left.width > room / 2 || sides.size() == 1) {
        for (const MathBox& line : mathLines(sides.first(), std::max(room, 40.0))) {
            place(indent(), line);
        }
        left = {style.em()};
    }
    sides.removeFirst();
    const double hanging = 1.55 * style.em();
    for (const MathRow& side : std::as_const(sides)) {
        const QList<MathBox> lines = mathLines(side, std::max(room - left.width - hanging, 40.0));
        if (&side == &sides.constFirst()) {
            place(indent(), mathJoin({left, lines.first()}));
        } else {
            place(indent() + left.width, lines.first());
        }
        for (const MathBox& line : lines.mid(1)) {
            place(indent() + left.width + hanging, line);
        }
    }
}

void WorkingView::addRemark(const QString& remark) {
    if (remark.isEmpty()) {
        return;
    }
    MathRow words;
    for (const QString& word : remark.split(' ')) {
        words << mathText(word + ' ', styleOf(1, colors().muted));
        words.last().breaks = true;
    }
    for (const MathBox& line : mathLines(words, std::max(width() - indent() - 12, 40.0))) {
        place(indent(), line);
    }
}

void WorkingView::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (marked_ >= 0) {
        painter.setPen(QPen(colors().accent, hasFocus() ? 2 : 1));
        painter.drawRoundedRect(QRectF(stepAreas_.value(marked_)).adjusted(1, 1, -4, -1), 8, 8);
    }
    for (const auto& [baseline, box] : std::as_const(placed_)) {
        if (baseline.y() + box.descent + 4 >= event->rect().top() &&
            baseline.y() - box.ascent - 4 <= event->rect().bottom()) {
            box.paint(painter, baseline);
        }
    }
}

void WorkingView::resizeEvent(QResizeEvent* event) {
    if (event->size().width() != event->oldSize().width()) {
        layOut();
    }
}

void WorkingView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange ||
        event->type() == QEvent::StyleChange) {
        layOut();
    }
}

} // namespace reckoner::ui

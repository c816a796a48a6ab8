#include "ui/judge/report/output_comparison.h"

#include "judge/output/comparison.h"
#include "models/common/strings.h"
#include "ui/common/theme.h"

#include <QGridLayout>
#include <QLabel>
#include <QResizeEvent>

namespace reckoner::ui {
namespace {

enum ComparisonColumn { ExpectedColumn, MarkColumn, ActualColumn };

} // namespace

OutputComparison::OutputComparison(QWidget* parent) : QWidget(parent), grid_(new QGridLayout(this)) {
    grid_->setContentsMargins({});
    grid_->setHorizontalSpacing(kSpacing / 2);
    grid_->setVerticalSpacing(2);
    grid_->setColumnMinimumWidth(MarkColumn, kSpacing);
    for (const auto& [column, title] :
         {std::pair{ExpectedColumn, tr("Expected output")}, {ActualColumn, tr("Actual output")}}) {
        grid_->setColumnStretch(column, 1);
        cell(0, column)->setText(title);
    }
}

void OutputComparison::compare(const judge::Mismatch& mismatch, bool strict) {
    mismatch_ = mismatch;
    strict_ = strict;
    setVisible(!mismatch.isInWords && !judge::sameOutput(mismatch.expected, mismatch.actual, strict));
    fill();
}

void OutputComparison::resizeEvent(QResizeEvent* event) {
    if (event->size().width() != event->oldSize().width()) {
        fill();
    }
}

QLabel* OutputComparison::cell(int row, int column) {
    if (const QLayoutItem* item = grid_->itemAtPosition(row, column)) {
        return qobject_cast<QLabel*>(item->widget());
    }
    auto* label = new QLabel(this);
    label->setTextFormat(Qt::PlainText);
    label->setSizePolicy(column == MarkColumn ? QSizePolicy::Preferred : QSizePolicy::Ignored, QSizePolicy::Preferred);
    setRole(label, row == 0 ? "heading" : "mono");
    label->ensurePolished();
    grid_->addWidget(label, row, column);
    return label;
}

void OutputComparison::fill() {
    constexpr int kEllipses = 2;
    const int letterWidth = std::max(1, cell(1, ExpectedColumn)->fontMetrics().horizontalAdvance('0'));
    const int letters = std::max(12, (((width() / 2) - kSpacing) / letterWidth) - kEllipses);
    const auto lines = judge::compareLines(mismatch_.expected, mismatch_.actual, strict_, letters);
    for (int row = 1; row < std::max(grid_->rowCount(), static_cast<int>(lines.size()) + 1); ++row) {
        const bool used = row <= std::ssize(lines);
        const judge::ComparedLine line = used ? lines[row - 1] : judge::ComparedLine{};
        const auto put = [&](int column, const QString& text, Tone tone) {
            QLabel* label = cell(row, column);
            label->setText(text);
            label->setVisible(used);
            setTone(label, line.differs ? tone : Tone::Neutral);
        };
        put(ExpectedColumn, toQt(line.expected), Tone::Good);
        put(MarkColumn, line.differs ? "≠" : "", Tone::Bad);
        put(ActualColumn, toQt(line.actual), Tone::Bad);
    }
}

} // namespace reckoner::ui

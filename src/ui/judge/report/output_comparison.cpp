#include "ui/judge/report/output_comparison.h"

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
    cell(0, ExpectedColumn)->setText(tr("Expected output"));
    cell(0, ActualColumn)->setText(tr("Actual output"));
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

// The columns are even, unless the lines fit whole only if one gives way.
std::vector<judge::ComparedLine> OutputComparison::fitLines() {
    constexpr int kEllipses = 2;
    constexpr int kLeastLetters = 12;
    const QFontMetrics metrics = cell(1, ExpectedColumn)->fontMetrics();
    const int room = std::max(2, width() - 2 * kSpacing);
    const int letters = std::max(2 * kLeastLetters, room / std::max(1, metrics.horizontalAdvance('0')));
    auto lines = judge::compareLines(mismatch_.expected, mismatch_.actual, strict_, letters);
    int left = cell(0, ExpectedColumn)->sizeHint().width();
    int right = cell(0, ActualColumn)->sizeHint().width();
    for (const judge::ComparedLine& line : lines) {
        left = std::max(left, metrics.horizontalAdvance(toQt(line.expected)));
        right = std::max(right, metrics.horizontalAdvance(toQt(line.actual)));
    }
    const bool fits = left + right <= room;
    left = fits ? std::clamp(room / 2, left, room - right) : room / 2;
    grid_->setColumnStretch(ExpectedColumn, left);
    grid_->setColumnStretch(ActualColumn, room - left);
    return fits ? lines
                : judge::compareLines(mismatch_.expected, mismatch_.actual, strict_,
                                      std::max(kLeastLetters, letters / 2 - kEllipses));
}

void OutputComparison::fill() {
    const auto lines = fitLines();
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

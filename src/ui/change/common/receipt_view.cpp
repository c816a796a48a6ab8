#include "ui/change/common/receipt_view.h"

#include "models/common/strings.h"
#include "ui/common/theme.h"

#include <QLabel>
#include <QVBoxLayout>

namespace reckoner::ui {

ReceiptView::ReceiptView(QWidget* parent) : QWidget(parent), column_(new QVBoxLayout(this)), title_(new QLabel(this)) {
    auto* rule = new QFrame(this);
    setRole(rule, "rule");
    setRole(title_, "heading");
    column_->setContentsMargins({});
    column_->setSpacing(1);
    column_->addWidget(rule);
    column_->addSpacing(6);
    column_->addWidget(title_);
}

void ReceiptView::showLines(const std::vector<change::ReceiptLine>& lines, const QString& title) {
    setVisible(!lines.empty());
    title_->setText(title);
    title_->setVisible(!title.isEmpty());
    while (rows_.size() < lines.size()) {
        addRow();
    }
    for (std::size_t index = 0; index < rows_.size(); ++index) {
        const auto [label, amount] = rows_[index];
        const bool isUsed = index < lines.size();
        const bool isLast = index + 1 == lines.size();
        label->setText(isUsed ? toQt(lines[index].label) : QString());
        amount->setText(isUsed ? toQt(lines[index].amount) : QString());
        label->setVisible(isUsed);
        amount->setVisible(isUsed);
        setRole(label, isLast ? "strong" : "muted");
        setRole(amount, isLast ? "strong" : "");
    }
}

// Rows rather than columns, so that the longest label and the longest amount need not fit side by side.
void ReceiptView::addRow() {
    const Row row{new QLabel(this), new QLabel(this)};
    auto* line = new QHBoxLayout;
    line->addWidget(row.label, 1);
    line->addWidget(row.amount);
    column_->addLayout(line);
    rows_.push_back(row);
}

void showHeadline(QLabel& label, const QString& text, change::Money largestNumber) {
    constexpr change::Money kMostInLargeType = 99'999'999;
    constexpr change::Money kMostInMiddlingType = 999'999'999'999;
    setRole(&label, largestNumber <= kMostInLargeType ? "display"
                                                      : (largestNumber <= kMostInMiddlingType ? "title" : "strong"));
    label.setText(text);
}

QString toQtLines(const std::vector<std::string>& lines) {
    QStringList list;
    for (const std::string& line : lines) {
        list.append(toQt(line));
    }
    return list.join('\n');
}

} // namespace reckoner::ui

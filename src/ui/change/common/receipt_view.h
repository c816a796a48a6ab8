#pragma once

#include "engines/change/till/wording.h"

#include <QWidget>

class QLabel;
class QVBoxLayout;

namespace reckoner::ui {

/// Labels and their amounts under a rule. The last line is the outcome, and stands out.
class ReceiptView : public QWidget {
    Q_OBJECT

public:
    explicit ReceiptView(QWidget* parent = nullptr);

    /// No lines hide it.
    void showLines(const std::vector<change::ReceiptLine>& lines, const QString& title = {});

private:
    struct Row {
        QLabel* label;
        QLabel* amount;
    };

    void addRow();

    QVBoxLayout* column_;
    QLabel* title_;
    std::vector<Row> rows_;
};

/// Sets an answer in large type, or smaller when it has a number too long to fit that way.
void showHeadline(QLabel& label, const QString& text, change::Money largestNumber);

/// One below another.
QString toQtLines(const std::vector<std::string>& lines);

} // namespace reckoner::ui

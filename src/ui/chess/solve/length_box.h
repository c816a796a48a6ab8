#pragma once

#include <QSpinBox>

namespace reckoner::ui {

/// The length of a stipulation, such as 2 or 2.5. Its value counts half moves.
class LengthBox : public QSpinBox {
    Q_OBJECT

public:
    explicit LengthBox(QWidget* parent = nullptr);

    void allowHalves(bool allowed);

protected:
    QString textFromValue(int halves) const override;
    int valueFromText(const QString& text) const override;
    QValidator::State validate(QString& text, int& position) const override;
};

} // namespace reckoner::ui

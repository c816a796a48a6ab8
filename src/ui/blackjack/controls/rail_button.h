#pragma once

#include <QElapsedTimer>
#include <QPushButton>

namespace reckoner::ui {

/// A button on the table's rail, in the table's own colours, that names its key. One with the role "primary" is
/// solid brass, and one given a chip is that chip.
class RailButton : public QPushButton {
    Q_OBJECT

public:
    explicit RailButton(QWidget* parent = nullptr);

    void setKeyName(const QString& key);
    void setChip(const QString& artwork);
    void setScale(qreal scale);
    /// Too lately for the player to have aimed at it.
    bool hasJustAppeared() const;

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    QFont labelFont() const;
    void paintPlate(QPainter& painter) const;
    void paintChip(QPainter& painter) const;

    QString key_;
    QString chip_;
    qreal scale_ = 1;
    QElapsedTimer shown_;
};

} // namespace reckoner::ui

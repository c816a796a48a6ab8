#pragma once

#include <QFrame>
#include <QPointer>

namespace reckoner::ui {

/// The narrow panel beside a stage, which gives the answer and its reason. It grows with the font and with a large
/// window, and the user can drag the gap before it. The panels of all tabs keep one width.
class SidePanel : public QFrame {
    Q_OBJECT

public:
    explicit SidePanel(QWidget* parent = nullptr);

    /// How much wider than usual every panel is, to keep in step with a large font.
    static int widthForLargeFont();

    /// A negative number narrows it, down to its usual width.
    void widen(int pixels);

    QSize sizeHint() const override;

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    int usualWidth() const;
    void fit();
    void placeGrip();

    QPointer<QWidget> grip_;
    int widening_ = 0;
};

} // namespace reckoner::ui

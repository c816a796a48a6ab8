#pragma once

#include <QLabel>
#include <QTimer>

namespace reckoner::app {

/// A few words that float over the foot of the window for a moment.
class Toast : public QLabel {
    Q_OBJECT

public:
    explicit Toast(QWidget* parent);

    void say(const QString& text);

private:
    QTimer timer_;
};

} // namespace reckoner::app

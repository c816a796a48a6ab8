#pragma once

#include <QWidget>

namespace reckoner::ui {
class Notice;
}

namespace reckoner::app {

/// A problem, across the top of a tab, until it is closed or something succeeds there.
class Banner : public QWidget {
    Q_OBJECT

public:
    explicit Banner(QWidget* parent);

    void say(const QString& text);

private:
    ui::Notice* notice_;
};

} // namespace reckoner::app

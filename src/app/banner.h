#pragma once

#include "ui/common/theme.h"

#include <QWidget>

class QPushButton;

namespace reckoner::ui {
class Notice;
}

namespace reckoner::app {

/// A message across the top of a tab or the window, which the user can close.
class Banner : public QWidget {
    Q_OBJECT

public:
    explicit Banner(QWidget* parent);

    void say(const QString& text, ui::Tone tone = ui::Tone::Bad);
    QPushButton& addButton(const QString& title);

signals:
    void dismissed();

private:
    ui::Notice* notice_;
};

} // namespace reckoner::app

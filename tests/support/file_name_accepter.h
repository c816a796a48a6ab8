#pragma once

#include <QApplication>
#include <QFileDialog>
#include <QTimer>

namespace reckoner::test {

/// While it lives, accepts the name that each file dialog offers.
class FileNameAccepter {
public:
    FileNameAccepter() {
        QObject::connect(&watch_, &QTimer::timeout, [this] {
            if (QDialog* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget())) {
                ++dialogs_;
                dialog->accept();
            }
        });
        watch_.start(10);
    }

    int dialogs() const { return dialogs_; }

private:
    QTimer watch_;
    int dialogs_ = 0;
};

} // namespace reckoner::test

#include "app/fonts.h"

#include <QApplication>
#include <QDir>
#include <QFontDatabase>

namespace reckoner::app {

void chooseFonts() {
    QFont font = QApplication::font();

    // On a machine with no fonts Qt would draw boxes, so the bundle carries its own.
    const QDir bundled(QApplication::applicationDirPath() + "/../share/reckoner/fonts");
    if (bundled.exists() && QFontDatabase::families().isEmpty()) {
        for (const QFileInfo& file : bundled.entryInfoList(QDir::Files)) {
            QFontDatabase::addApplicationFont(file.filePath());
        }
        font.setFamily("DejaVu Sans");
    }

    // With no desktop to ask, Qt falls back to 9 points.
    constexpr int kSmallestPointSize = 10;
    if (font.pointSize() > 0 && font.pointSize() < kSmallestPointSize) {
        font.setPointSize(kSmallestPointSize);
    }
    QApplication::setFont(font);
}

} // namespace reckoner::app

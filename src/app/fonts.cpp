#include "app/fonts.h"

#include <QApplication>
#include <QDir>
#include <QFontDatabase>
#include <QFontMetrics>

namespace reckoner::app {

void chooseFonts() {
    constexpr int kSmallestPointSize = 10;
    QFont font = QApplication::font();

    // On a machine with no fonts Qt would draw boxes, so the bundle carries its own.
    const QDir bundled(QApplication::applicationDirPath() + "/../share/reckoner/fonts");
    if (bundled.exists() && !QFontMetrics(font).inFont(u'a')) {
        for (const QFileInfo& file : bundled.entryInfoList(QDir::Files)) {
            QFontDatabase::addApplicationFont(file.filePath());
        }
        font = QFont("DejaVu Sans", kSmallestPointSize);
        QFont::insertSubstitution(QFontDatabase::systemFont(QFontDatabase::FixedFont).family(), "DejaVu Sans Mono");
    }

    // With no desktop to ask, Qt falls back to 9 points.
    if (font.pointSize() > 0 && font.pointSize() < kSmallestPointSize) {
        font.setPointSize(kSmallestPointSize);
    }
    QApplication::setFont(font);
}

} // namespace reckoner::app

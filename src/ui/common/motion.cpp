#include "ui/common/motion.h"

#include <QSettings>

namespace reckoner::ui {
namespace {

constexpr const char* kMotionKey = "window/motion";

} // namespace

bool isMotionOn() {
    return QSettings().value(kMotionKey, true).toBool();
}

void setMotionOn(bool on) {
    QSettings().setValue(kMotionKey, on);
}

int motionDuration(int milliseconds) {
    return isMotionOn() ? milliseconds : 0;
}

} // namespace reckoner::ui

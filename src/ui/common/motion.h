#pragma once

namespace reckoner::ui {

/// A window preference. Tests turn it off to see each result at once.
bool isMotionOn();
void setMotionOn(bool on);

/// How many milliseconds an animation should last: none when motion is off.
int motionDuration(int milliseconds = 200);

} // namespace reckoner::ui

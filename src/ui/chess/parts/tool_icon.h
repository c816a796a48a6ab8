#pragma once

#include <QAction>

namespace reckoner::ui {

/// For a command that also has a button, whose tool tip then names its keys.
void giveToolIcon(QAction& action, const QString& icon);
void showKeysInToolTip(QAction& action);

} // namespace reckoner::ui

#include "ui/chess/parts/tool_icon.h"

#include "ui/common/artwork.h"

namespace reckoner::ui {

void giveToolIcon(QAction& action, const QString& icon) {
    action.setIcon(themedIcon(icon));
    action.setIconVisibleInMenu(false);
    showKeysInToolTip(action);
}

void showKeysInToolTip(QAction& action) {
    action.setToolTip(
        QAction::tr("%1 (%2)").arg(action.iconText(), action.shortcut().toString(QKeySequence::NativeText)));
}

} // namespace reckoner::ui

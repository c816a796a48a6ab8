#include "ui/chess/library/entry_actions.h"

#include "ui/chess/parts/tool_icon.h"

namespace reckoner::ui {

EntryActions::EntryActions(models::ChessModels& models, QWidget& tab)
    : add(tab.addAction(tr("Add t&o List"), tr("Ctrl+D"), &models.library, &models::Library::add)),
      duplicate(
          tab.addAction(tr("Duplicate as a &Version"), tr("Ctrl+Alt+D"), &models.library, &models::Library::duplicate)),
      rename(tab.addAction(tr("Rena&me"), tr("F2"))),
      raise(tab.addAction(tr("Move Up in List"), tr("Alt+Shift+Up"), this, [this] { moveBy(-1); })),
      lower(tab.addAction(tr("Move Down in List"), tr("Alt+Shift+Down"), this, [this] { moveBy(1); })),
      erase(tab.addAction(tr("Dele&te from List"), tr("Ctrl+Del"), &models.library, &models::Library::erase)),
      showList(tab.addAction(tr("S&how the List"), tr("Ctrl+L"), &models.workspace, &models::Workspace::setShowsList)),
      models_(models) {
    showList->setCheckable(true);
    giveToolIcon(*add, ":/icons/chess-add.svg");
    giveToolIcon(*duplicate, ":/icons/chess-duplicate.svg");
    giveToolIcon(*raise, ":/icons/chess-up.svg");
    giveToolIcon(*lower, ":/icons/chess-down.svg");
    giveToolIcon(*erase, ":/icons/chess-delete.svg");
    connect(&models.board, &models::ChessModel::stateChanged, this, &EntryActions::enable);
    connect(&models.workspace, &models::Workspace::changed, this, &EntryActions::enable);
    enable();
}

void EntryActions::fillMenu(QMenu& menu) const {
    menu.addActions({add, duplicate, rename, raise, lower, erase});
}

void EntryActions::moveBy(std::ptrdiff_t places) {
    models_.library.moveTo(models_.board.state().place.value_or(0) + places);
}

void EntryActions::enable() {
    const models::BoardState& state = models_.board.state();
    const bool mayEdit = models_.mode.allowsEdits();
    const bool isListed = mayEdit && state.place;
    add->setEnabled(mayEdit);
    add->setText(state.place ? tr("Add an Empty B&oard") : tr("Add t&o List"));
    showKeysInToolTip(*add);
    rename->setEnabled(mayEdit);
    duplicate->setEnabled(isListed);
    erase->setEnabled(isListed);
    raise->setEnabled(isListed && state.place != 0U);
    lower->setEnabled(isListed && state.place != state.list.size() - 1);
    showList->setChecked(models_.workspace.showsList());
}

} // namespace reckoner::ui

#include "ui/chess/board_actions.h"

#include "ui/common/artwork.h"

namespace reckoner::ui {

template <typename Slot>
QAction* BoardActions::add(const QString& text, const QKeySequence& keys, const Slot& slot) {
    auto* action = new QAction(text, this);
    action->setShortcut(keys);
    action->setIconVisibleInMenu(false);
    action->setToolTip(tr("%1 (%2)").arg(action->toolTip(), keys.toString(QKeySequence::NativeText)));
    connect(action, &QAction::triggered, this, slot);
    tab_.addAction(action);
    return action;
}

BoardActions::BoardActions(ChessModels& models, QWidget& tab)
    : models_(models), tab_(tab), transformMenu_(new QMenu(tr("&Transform"), &tab)),
      attacksMenu_(new QMenu(tr("&Attacked Squares"), &tab)) {
    models::ChessModel& board = models.board;
    clear_ = add(tr("&Clear Board"), QKeySequence::New, [&board] { board.clear(); });
    clear_->setIcon(themedIcon(":/icons/chess-clear.svg"));
    startPosition_ = add(tr("&Start Position"), tr("Ctrl+Shift+N"),
                         [&board] { board.edit(tr("Start Position"), chess::startSetup()); });
    startPosition_->setIcon(themedIcon(":/icons/chess-start.svg"));
    flip_ = add(tr("&Flip Board"), tr("F"), [this] { models_.workspace.setFlipped(!models_.workspace.isFlipped()); });
    flip_->setIcon(themedIcon(":/icons/chess-flip.svg"));
    otherSide_ =
        add(tr("&Other Side to Move"), tr("T"), [&board] { board.setTurn(chess::opposite(board.setup().turn)); });
    addTransforms();
    addAttackOverlays();
    addSteps();
}

void BoardActions::fillMenu(QMenu& menu) {
    menu.addActions({clear_, startPosition_, otherSide_, transformMenu_->menuAction()});
    menu.addSeparator();
    menu.addActions({flip_, attacksMenu_->menuAction()});
    menu.addSeparator();
    menu.addActions(steps_);
}

void BoardActions::addTransforms() {
    const auto addTransform = [this](const QString& text, const QKeySequence& keys, auto transform) {
        transformMenu_->addAction(add(text, keys, [this, text, transform] {
            models_.board.edit(QString(text).remove('&'), transform(models_.board.setup()));
        }));
    };
    const auto turned = [](int turns) { return [turns](const chess::Setup& setup) { return rotated(setup, turns); }; };
    // Directions are as the user sees them.
    const auto moved = [this](int right, int up) {
        return [this, right, up](const chess::Setup& setup) {
            const int sign = models_.workspace.isFlipped() ? -1 : 1;
            return chess::shifted(setup, sign * right, sign * up);
        };
    };
    addTransform(tr("&Mirror Left and Right"), tr("Ctrl+M"), chess::mirroredLeftRight);
    addTransform(tr("Mirror &Top and Bottom"), tr("Ctrl+Shift+M"), chess::mirroredTopBottom);
    addTransform(tr("Rotate &Clockwise"), tr("Ctrl+R"), turned(1));
    addTransform(tr("Rotate &Anticlockwise"), tr("Ctrl+Shift+R"), turned(-1));
    addTransform(tr("&Swap Colours"), tr("Ctrl+I"), chess::withColorsSwapped);
    transformMenu_->addSeparator();
    addTransform(tr("Shift &Left"), tr("Ctrl+Left"), moved(-1, 0));
    addTransform(tr("Shift &Right"), tr("Ctrl+Right"), moved(1, 0));
    addTransform(tr("Shift &Up"), tr("Ctrl+Up"), moved(0, 1));
    addTransform(tr("Shift &Down"), tr("Ctrl+Down"), moved(0, -1));
}

void BoardActions::addAttackOverlays() {
    for (const chess::Color color : chess::kColors) {
        const bool isWhite = color == chess::Color::White;
        QAction* action = add(isWhite ? tr("By &White") : tr("By &Black"), isWhite ? tr("Shift+A") : tr("A"),
                              [this, color](bool shown) { models_.workspace.setShowsAttacks(color, shown); });
        action->setCheckable(true);
        action->setChecked(models_.workspace.showsAttacks(color));
        attacksMenu_->addAction(action);
    }
}

void BoardActions::addSteps() {
    models::ChessModel& board = models_.board;
    steps_ = {add(tr("&Previous Move"), tr("Alt+Left"), [&board] { board.step(-1); }),
              add(tr("&Next Move"), tr("Alt+Right"), [&board] { board.step(1); }),
              add(tr("P&revious in Library"), tr("Alt+Up"), [this] { models_.library.step(-1); }),
              add(tr("Next in &Library"), tr("Alt+Down"), [this] { models_.library.step(1); })};
    const auto enable = [this, &board] {
        steps_[0]->setEnabled(board.state().ply > 0);
        steps_[1]->setEnabled(board.state().ply < board.state().entry.moves.size());
    };
    enable();
    connect(&board, &models::ChessModel::stateChanged, this, enable);
}

} // namespace reckoner::ui

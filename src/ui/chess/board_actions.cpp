#include "ui/chess/board_actions.h"

#include "ui/chess/parts/tool_icon.h"

namespace reckoner::ui {

BoardActions::BoardActions(models::ChessModels& models, QWidget& tab)
    : models_(models), tab_(tab), transformMenu_(new QMenu(tr("&Transform"), &tab)),
      attacksMenu_(new QMenu(tr("&Attacked Squares"), &tab)) {
    models::ChessModel& board = models.board;
    clear_ = tab.addAction(tr("C&lear Board"), QKeySequence::New, this, [&board] { board.clear(); });
    startPosition_ = tab.addAction(tr("Start Pos&ition"), tr("Ctrl+Shift+N"), this,
                                   [&board] { board.replace(tr("Start Position"), chess::startSetup()); });
    flip_ = tab.addAction(tr("&Flip Board"), tr("F"), this,
                          [this] { models_.workspace.setFlipped(!models_.workspace.isFlipped()); });
    otherSide_ = tab.addAction(tr("&Other Side to Move"), tr("T"), this,
                               [&board] { board.setTurn(chess::opposite(board.setup().turn)); });
    giveToolIcon(*clear_, ":/icons/chess-clear.svg");
    giveToolIcon(*startPosition_, ":/icons/chess-start.svg");
    giveToolIcon(*flip_, ":/icons/chess-flip.svg");
    addTransforms();
    addAttackOverlays();
    addSteps();
    connect(&models.mode, &models::ChessMode::changed, this, &BoardActions::enable);
    enable();
}

void BoardActions::fillMenu(QMenu& menu) {
    menu.addActions({otherSide_, transformMenu_->menuAction()});
    menu.addSeparator();
    menu.addActions({flip_, attacksMenu_->menuAction()});
    menu.addSeparator();
    menu.addActions(steps_);
}

void BoardActions::addTransforms() {
    const auto addTransform = [this](const QString& text, const QKeySequence& keys, auto transform) {
        QAction* action = transformMenu_->addAction(text, keys);
        tab_.addAction(action);
        connect(action, &QAction::triggered, this, [this, action, transform] {
            models_.board.edit(action->iconText(), transform(models_.board.setup()));
        });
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
        QAction* action =
            tab_.addAction(isWhite ? tr("By &White") : tr("By &Black"), isWhite ? tr("Shift+A") : tr("A"), this,
                           [this, color](bool shown) { models_.workspace.setShowsAttacks(color, shown); });
        action->setCheckable(true);
        action->setChecked(models_.workspace.showsAttacks(color));
        attacksMenu_->addAction(action);
    }
}

void BoardActions::addSteps() {
    models::ChessModel& board = models_.board;
    QAction* first = tab_.addAction(tr("Start of the &Game"), tr("Alt+Home"), this, [&board] { board.goToStart(); });
    QAction* previous = tab_.addAction(tr("Previous &Move"), tr("Alt+Left"), this, [&board] { board.step(-1); });
    QAction* next = tab_.addAction(tr("&Next Move"), tr("Alt+Right"), this, [&board] { board.step(1); });
    QAction* last = tab_.addAction(tr("En&d of the Game"), tr("Alt+End"), this, [&board] { board.goToEnd(); });
    steps_ = {first,
              previous,
              next,
              last,
              tab_.addAction(tr("P&revious in List"), tr("Alt+Up"), this, [this] { models_.library.step(-1); }),
              tab_.addAction(tr("Ne&xt in List"), tr("Alt+Down"), this, [this] { models_.library.step(1); })};
}

void BoardActions::enable() {
    const bool mayEdit = models_.mode.allowsEdits();
    for (QAction* action : QList{clear_, startPosition_, flip_, otherSide_} + transformMenu_->actions()) {
        action->setEnabled(mayEdit);
    }
    const models::BoardState& state = models_.board.state();
    for (QAction* back : {steps_[0], steps_[1]}) {
        back->setEnabled(mayEdit && !state.isAtStart());
    }
    for (QAction* forward : {steps_[2], steps_[3]}) {
        forward->setEnabled(mayEdit && !state.isAtEnd());
    }
}

} // namespace reckoner::ui

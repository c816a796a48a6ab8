#include "ui/chess/board_presenter.h"

#include "models/common/strings.h"
#include "ui/chess/board/promotion_picker.h"

namespace reckoner::ui {
namespace {

chess::Bitboard squaresOf(chess::Move move) {
    return move.isPass() ? 0 : chess::bit(move.from()) | chess::bit(move.to());
}

BoardMarks checkMarks(const models::Assessment& assessment) {
    BoardMarks marks{.arrows = assessment.checkArrows()};
    marks.inCheck = marks.arrows.empty() ? 0 : chess::bit(marks.arrows.front().to);
    return marks;
}

void addKingSquares(const chess::Explanation& explanation, BoardMarks& marks) {
    for (const chess::Reason& reason : explanation.reasons) {
        if (reason.topic != chess::Topic::KingMove) {
            continue;
        }
        if (reason.finding == chess::Finding::Works) {
            marks.free |= chess::bit(reason.to);
        } else if (reason.finding == chess::Finding::OwnPiece) {
            marks.ownSide |= chess::bit(reason.to);
        } else if (reason.finding != chess::Finding::NoCastling) {
            marks.covered |= chess::bit(reason.to);
        }
    }
}

} // namespace

BoardPresenter::BoardPresenter(ChessModels& models, BoardEditor& editor) : models_(models), editor_(editor) {
    const BoardGestures* gestures = &editor.gestures();
    connect(gestures, &BoardGestures::moveRequested, this, [this](chess::Square from, chess::Square to) {
        rules() == Rules::AnythingGoes ? models_.board.movePiece(from, to) : playBetween(from, to);
    });
    connect(gestures, &BoardGestures::putRequested, &models.board, &models::ChessModel::put);
    connect(gestures, &BoardGestures::touched, this, [this] { models_.problem.showVariation({}); });
    connect(gestures, &BoardGestures::handChanged, this, &BoardPresenter::followHand);
    connect(gestures, &BoardGestures::toolChanged, this, &BoardPresenter::hintChanged);
    connect(gestures, &BoardGestures::cursorToggled, this, &BoardPresenter::hintChanged);
    connect(&models.board, &models::ChessModel::stateChanged, this, &BoardPresenter::showBoard);
    connect(&models.workspace, &models::Workspace::changed, this, &BoardPresenter::showBoard);
    connect(&models.problem, &models::ProblemModel::variationChanged, this, &BoardPresenter::showBoard);
    showBoard();
}

void BoardPresenter::pointOut(const Spotlight& spotlight) {
    spotlight_ = spotlight;
    showMarks();
}

void BoardPresenter::playBetween(chess::Square from, chess::Square to) {
    const QList<chess::Move> moves = models_.board.current().movesBetween(from, to);
    if (moves.size() == 1) {
        play(moves.first());
    } else if (!moves.isEmpty()) {
        auto* picker = new PromotionPicker(editor_.view(), models_.board.setup().turn, moves);
        connect(picker, &PromotionPicker::chosen, this, &BoardPresenter::play);
        connect(&models_.board, &models::ChessModel::stateChanged, picker, &QWidget::close);
        picker->show();
    }
}

std::string BoardPresenter::diagram() const {
    const BoardMarks& marks = editor_.view().marks();
    return chess::toSvg(
        displayedSetup(),
        {.arrows = marks.arrows, .highlighted = marks.lit | marks.lastMove, .flipped = models_.workspace.isFlipped()});
}

QString BoardPresenter::hint() const {
    const BoardGestures& gestures = editor_.gestures();
    if (rules() == Rules::ShowingVariation) {
        return tr("%1 · Click the board, or press Esc, to go back.").arg(models_.problem.variation()->line);
    }
    if (gestures.tool().paints() && !(gestures.hand() && gestures.hand()->dragging)) {
        return gestures.tool().eraser
                   ? tr("Click or sweep to remove pieces. Esc puts the eraser away.")
                   : tr("Click or sweep to place it. Right-click changes its colour, Esc puts it away.");
    }
    if (const BoardMarks& marks = editor_.view().marks(); (marks.givesCheck | marks.givesMate) != 0) {
        return tr("It gives check on the squares marked +, and mate on those marked #.");
    }
    return {};
}

QString BoardPresenter::instructions() const {
    const bool byKeyboard = editor_.gestures().showsCursor();
    if (rules() == Rules::AnythingGoes) {
        return byKeyboard ? tr("K, Q, R, B, N or P adds a piece, with Shift for White. Space picks one up.")
                          : tr("Drag pieces onto the board, about it and off it.");
    }
    return byKeyboard ? tr("Press Space on a piece, and then on its new square.")
                      : tr("Drag or click a piece to make a legal move.");
}

BoardPresenter::Rules BoardPresenter::rules() const {
    const models::Workspace& workspace = models_.workspace;
    if (models_.problem.variation()) {
        return Rules::ShowingVariation;
    }
    if (workspace.activity() == models::Activity::Solve && workspace.hidesSolution()) {
        return Rules::TryingKey;
    }
    return workspace.activity() == models::Activity::Play ? Rules::LegalMoves : Rules::AnythingGoes;
}

chess::Setup BoardPresenter::displayedSetup() const {
    const auto& variation = models_.problem.variation();
    return variation ? variation->before.after(variation->move).setup() : models_.board.setup();
}

void BoardPresenter::play(chess::Move move) {
    rules() == Rules::TryingKey ? models_.problem.tryMove(move) : models_.board.play(move);
}

void BoardPresenter::showBoard() {
    BoardView& view = editor_.view();
    const chess::Board board = displayedSetup().board;
    editor_.gestures().isDropping() ? view.setBoard(board) : view.slideTo(board);
    view.setFlipped(models_.workspace.isFlipped());
    if (rules() == Rules::AnythingGoes) {
        editor_.restrictTo(std::nullopt);
    } else {
        editor_.restrictTo(rules() == Rules::ShowingVariation ? 0 : models_.board.current().movable());
    }
    editor_.gestures().forgetSelection();
    followHand();
}

void BoardPresenter::followHand() {
    const std::optional<models::Hand>& hand = editor_.gestures().hand();
    const models::Assessment& current = models_.board.current();
    std::optional<chess::Setup> preview;
    if (hand && hand->dragging && rules() == Rules::AnythingGoes) {
        preview = models::afterDrop(current.setup, *hand);
    } else if (hand && rules() == Rules::LegalMoves) {
        if (const QList<chess::Move> moves = current.movesBetween(hand->from, hand->over); !moves.isEmpty()) {
            preview = current.position->after(moves.first()).setup();
        }
    }
    models_.board.preview(preview);
    showMarks();
    emit hintChanged();
}

void BoardPresenter::showMarks() {
    BoardMarks marks = marksOfPosition();
    const chess::Board board = models_.problem.variation() ? displayedSetup().board : models_.board.shown().setup.board;
    for (const chess::Color color : chess::kColors) {
        if (models_.workspace.showsAttacks(color)) {
            marks.attacks[chess::indexOf(color)] = chess::attackCounts(board, color);
        }
    }
    addHandMarks(marks);
    if (spotlight_.squares != 0) {
        marks.lit = spotlight_.squares;
        marks.arrows = spotlight_.arrows;
    }
    editor_.view().setMarks(marks);
}

BoardMarks BoardPresenter::marksOfPosition() const {
    if (const auto& variation = models_.problem.variation()) {
        BoardMarks marks = checkMarks(models::Assessment(displayedSetup()));
        marks.lastMove = squaresOf(variation->move);
        marks.arrows.push_back({variation->move.from(), variation->move.to(), chess::ArrowKind::Move});
        return marks;
    }
    const models::Assessment& shown = models_.board.shown();
    BoardMarks marks = checkMarks(shown);
    if (!editor_.gestures().isRestricted()) {
        addKingSquares(shown.explanation, marks);
    }
    const auto& [entry, ply] = models_.board.state();
    marks.lastMove = ply == 0 ? 0 : squaresOf(entry.game.mainLine()[ply - 1]);
    return marks;
}

void BoardPresenter::addHandMarks(BoardMarks& marks) const {
    const std::optional<models::Hand>& hand = editor_.gestures().hand();
    if (hand && rules() == Rules::AnythingGoes) {
        const chess::PlacementHints hints = models::hintsFor(models_.board.setup(), *hand);
        marks.givesCheck = hints.check;
        marks.givesMate = hints.mate;
    } else if (hand) {
        marks.targets = models_.board.current().targetsFrom(hand->from);
    }
}

} // namespace reckoner::ui

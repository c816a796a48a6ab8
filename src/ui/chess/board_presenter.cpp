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

BoardPresenter::BoardPresenter(models::ChessModels& models, BoardEditor& editor) : models_(models), editor_(editor) {
    const BoardGestures* gestures = &editor.gestures();
    connect(gestures, &BoardGestures::moveRequested, this, [this](chess::Square from, chess::Square to) {
        rules() == Rules::AnythingGoes ? models_.board.movePiece(from, to) : playBetween(from, to);
    });
    connect(gestures, &BoardGestures::putRequested, &models.board, &models::ChessModel::put);
    connect(gestures, &BoardGestures::shapeRequested, &models.mode, &models::ChessMode::draw);
    connect(&editor, &BoardEditor::stepRequested, &models.mode, &models::ChessMode::step);
    connect(gestures, &BoardGestures::touched, &models.mode, &models::ChessMode::touch);
    connect(gestures, &BoardGestures::handChanged, this, &BoardPresenter::followHand);
    connect(gestures, &BoardGestures::toolChanged, this, &BoardPresenter::hintChanged);
    connect(gestures, &BoardGestures::cursorToggled, this, &BoardPresenter::hintChanged);
    connect(&models.mode, &models::ChessMode::changed, this, &BoardPresenter::showBoard);
    connect(&models.mode, &models::ChessMode::adviceChanged, this, &BoardPresenter::showMarks);
    connect(&models.map, &models::MapModel::changed, this, &BoardPresenter::showMarks);
    connect(&models.cures, &models::CureModel::changed, this, &BoardPresenter::showMarks);
    showBoard();
}

void BoardPresenter::pointOut(const Spotlight& spotlight) {
    spotlight_ = spotlight;
    showMarks();
}

void BoardPresenter::playBetween(chess::Square from, chess::Square to) {
    const QList<chess::Move> moves = models_.mode.onShow().movesBetween(from, to);
    if (moves.size() == 1) {
        models_.mode.play(moves.first());
    } else if (!moves.isEmpty()) {
        auto* picker = new PromotionPicker(editor_.view(), models_.mode.onShow().setup.turn, moves);
        connect(picker, &PromotionPicker::chosen, &models_.mode, &models::ChessMode::play);
        connect(&models_.mode, &models::ChessMode::changed, picker, &QWidget::close);
        picker->show();
    }
}

std::string BoardPresenter::diagram() const {
    const BoardMarks& marks = editor_.view().marks();
    chess::DiagramOptions options{
        .arrows = marks.arrows, .highlighted = marks.lit | marks.lastMove, .flipped = models_.mode.isFlipped()};
    for (const chess::Shape& shape : marks.shapes) {
        if (shape.isCircle()) {
            options.highlighted |= chess::bit(shape.from);
        } else {
            options.arrows.push_back({shape.from, shape.to, chess::ArrowKind::Move});
        }
    }
    return chess::toSvg(models_.mode.onShow().setup, options);
}

QString BoardPresenter::hint() const {
    const BoardGestures& gestures = editor_.gestures();
    if (const auto& exhibit = models_.mode.exhibit()) {
        return exhibit->caption;
    }
    if (models_.map.isShown()) {
        return models_.board.stipulation().value_or(chess::Stipulation{}).shortest
                   ? tr("With the piece there: a tick is a forced mate, and a dash is none.")
                   : tr("With the piece there: a tick is sound, ! is cooked, and a dash has no solution.");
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

void BoardPresenter::showBoard() {
    BoardView& view = editor_.view();
    const chess::Board board = models_.mode.onShow().setup.board;
    editor_.gestures().isDropping() ? view.setBoard(board) : view.slideTo(board);
    view.setFlipped(models_.mode.isFlipped());
    if (rules() == Rules::AnythingGoes) {
        editor_.restrictTo(std::nullopt);
    } else {
        editor_.restrictTo(rules() == Rules::LookOnly ? 0 : models_.mode.onShow().movable());
    }
    const bool playsBesideList =
        models_.workspace.activity() == models::Activity::Play && models_.workspace.showsList();
    editor_.showPalettes(models_.mode.allowsEdits() && !playsBesideList);
    editor_.gestures().setRecolours(models_.mode.recolours());
    editor_.gestures().forgetSelection();
    followHand();
}

void BoardPresenter::followHand() {
    models_.mode.hold(editor_.gestures().hand());
    showMarks();
    emit hintChanged();
}

void BoardPresenter::showMarks() {
    BoardMarks marks = marksOfPosition();
    const chess::Board board = models_.mode.judged().setup.board;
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
    const models::ChessMode& mode = models_.mode;
    BoardMarks marks = checkMarks(mode.judged());
    if (rules() == Rules::AnythingGoes && !models_.map.isShown()) {
        addKingSquares(mode.judged().explanation, marks);
    }
    marks.lastMove = squaresOf(mode.lastMove()) | (mode.exhibit() ? mode.exhibit()->pointedOut : 0);
    marks.shapes = mode.shapes();
    marks.dimmed = mode.exhibit() ? 0 : models_.cures.idle();
    std::ranges::copy(mode.exhibit() ? mode.exhibit()->arrows : mode.advice(), std::back_inserter(marks.arrows));
    return marks;
}

void BoardPresenter::addHandMarks(BoardMarks& marks) const {
    const std::optional<models::Hand>& hand = editor_.gestures().hand();
    if (models_.map.isShown()) {
        marks.sound = models_.map.map().sound;
        marks.cooked = models_.map.map().cooked;
        marks.unsolvable = models_.map.map().unsolvable;
    } else if (hand && rules() == Rules::AnythingGoes) {
        const chess::PlacementHints hints = models::hintsFor(models_.board.setup(), *hand);
        marks.givesCheck = hints.check;
        marks.givesMate = hints.mate;
    } else if (hand) {
        marks.targets = models_.mode.onShow().targetsFrom(hand->from);
    }
}

} // namespace reckoner::ui

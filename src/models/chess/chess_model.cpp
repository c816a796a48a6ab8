#include "models/chess/chess_model.h"

#include "engines/chess/formats/writers.h"
#include "engines/chess/game/gallery.h"
#include "engines/chess/game/limits.h"
#include "engines/chess/game/posed_ply.h"
#include "engines/chess/notation/fen.h"
#include "engines/chess/notation/notation.h"
#include "engines/common/text.h"
#include "models/chess/hand.h"
#include "models/common/snapshot_command.h"
#include "models/common/strings.h"
#include "storage/store.h"

namespace reckoner::models {
namespace {

constexpr const char* kBoardDocument = "chess";
constexpr int kFirstStrokeId = 100;
constexpr int kAlone = static_cast<int>(ChessModel::Run::None);

std::vector<chess::Tag> withoutEnding(std::vector<chess::Tag> tags) {
    std::erase_if(tags, [](const chess::Tag& tag) {
        return tag.name == "Result" || tag.name == "PlyCount" || tag.name == "Termination";
    });
    return tags;
}

} // namespace

ChessModel::ChessModel(storage::Store& store, QObject* parent)
    : QObject(parent), store_(store),
      state_(boardStateFrom(store.load(kBoardDocument)).value_or(BoardState{{.start = chess::sampleMate()}})),
      current_(state_.setup()) {
    undoStack_.setUndoLimit(kUndoLimit);
    // The disk waits until the edit has been painted.
    saving_.setSingleShot(true);
    saving_.setInterval(20);
    connect(&saving_, &QTimer::timeout, this, &ChessModel::save);
}

ChessModel::~ChessModel() {
    if (saving_.isActive()) {
        save();
    }
}

void ChessModel::preview(const std::optional<chess::Setup>& setup) {
    const chess::Setup wanted = setup.value_or(current_.setup);
    if (wanted != shown().setup) {
        preview_ = wanted == current_.setup ? std::nullopt : std::optional(Assessment(wanted));
        emit shownChanged();
    }
}

void ChessModel::edit(const QString& what, const chess::Setup& setup, Run run) {
    if (setup != current_.setup || !state_.entry.moves.empty()) {
        push(what, edited(setup), static_cast<int>(run));
    }
}

// A stack merges nothing into its clean state, which has no other use here.
void ChessModel::endRun() {
    undoStack_.setClean();
}

void ChessModel::movePiece(chess::Square from, chess::Square to) {
    if (const std::optional<chess::Piece> piece = setup().board.at(from); piece && from != to) {
        edit(tr("Move Piece"), afterDrop(setup(), {.piece = *piece, .from = from, .over = to}));
    }
}

void ChessModel::put(chess::Square square, std::optional<chess::Piece> piece, int stroke) {
    if (setup().board.at(square) != piece) {
        chess::Board board = setup().board;
        piece ? board.put(square, *piece) : board.remove(square);
        push(piece ? tr("Place Piece") : tr("Remove Piece"), edited(withBoard(setup(), board)),
             kFirstStrokeId + stroke);
    }
}

void ChessModel::clear() {
    edit(tr("Clear Board"), {.board = {}, .turn = setup().turn});
}

void ChessModel::setTurn(chess::Color turn) {
    if (turn != setup().turn) {
        chess::Setup changed = setup();
        changed.turn = turn;
        edit(tr("Change Side to Move"), changed);
    }
}

void ChessModel::setCastling(chess::CastlingRights right, bool allowed) {
    chess::Setup changed = setup();
    changed.castling = allowed ? changed.castling | right : changed.castling & ~right;
    edit(tr("Change Castling"), changed);
}

void ChessModel::setEnPassant(chess::Square square) {
    chess::Setup changed = setup();
    changed.enPassant = square;
    edit(tr("Change En Passant"), changed);
}

void ChessModel::open(const chess::Entry& entry, Run run) {
    push(tr("Open"), {entry, chess::posedPly(entry)}, static_cast<int>(run));
}

void ChessModel::play(chess::Move move) {
    if (!current_.movesBetween(move.from(), move.to()).contains(move)) {
        return;
    }
    if (state_.ply >= chess::limits::kPlies) {
        emit refused(tr("The game has reached the limit of %1 moves.").arg(toQt(grouped(chess::limits::kPlies / 2))));
        return;
    }
    const std::vector<chess::Move>& moves = state_.entry.moves;
    BoardState next{state_.entry, state_.ply + 1};
    if (state_.ply == moves.size() || moves[state_.ply] != move) {
        // Another move makes another game, but one more move leaves it the same players'.
        next.entry = {.start = state_.entry.start, .moves = moves, .problem = state_.entry.problem};
        if (state_.ply == moves.size() && state_.entry.format != chess::Format::Epd) {
            next.entry.tags = withoutEnding(state_.entry.tags);
        }
        next.entry.moves.resize(state_.ply);
        next.entry.moves.push_back(move);
    }
    push(tr("Play %1").arg(toQt(chess::toSan(*current_.position, move))), std::move(next), kAlone);
}

Result<void> ChessModel::play(const QString& text) {
    return current_.position
        .and_then([&](const chess::Position& position) { return chess::parseSan(position, trim(text.toStdString())); })
        .map([this](chess::Move move) { play(move); });
}

void ChessModel::goToPly(qsizetype ply) {
    const auto wanted = static_cast<std::size_t>(std::clamp<qsizetype>(ply, 0, std::ssize(state_.entry.moves)));
    if (wanted != state_.ply) {
        apply({state_.entry, wanted});
    }
}

Result<chess::Stipulation> ChessModel::stipulation() const {
    const std::string& written = state_.entry.problem.stipulation;
    return written.empty() ? chess::Stipulation{} : chess::parseStipulation(written);
}

void ChessModel::setStipulation(chess::Stipulation stipulation) {
    const bool isHelpmate = stipulation.goal == chess::Goal::Helpmate;
    BoardState next = state_;
    if (isHelpmate != (this->stipulation().value_or(chess::Stipulation{}).goal == chess::Goal::Helpmate)) {
        chess::Setup changed = setup();
        changed.turn = isHelpmate ? chess::Color::Black : chess::Color::White;
        next = edited(changed);
    }
    next.entry.problem.stipulation = chess::toString(stipulation);
    push(tr("Change Stipulation"), std::move(next), static_cast<int>(Run::Stipulating));
}

void ChessModel::setIntendedSolutions(int count) {
    BoardState next = state_;
    next.entry.problem.intendedSolutions = count;
    push(tr("Change Stipulation"), std::move(next), static_cast<int>(Run::Stipulating));
}

std::string ChessModel::toText(chess::Format format) const {
    chess::Entry entry = state_.entry;
    if (format != chess::Format::Pgn) {
        entry.moves.resize(state_.ply);
    }
    return chess::toText(entry, format);
}

BoardState ChessModel::edited(const chess::Setup& setup) const {
    BoardState state{{.start = chess::normalised(setup)}};
    // Moves can carry the counters past what a FEN may hold, and the board is stored as one.
    for (int* counter : {&state.entry.start.halfmoveClock, &state.entry.start.moveNumber}) {
        *counter = std::min(*counter, chess::kLargestCounter);
    }
    if (const chess::ProblemDetails& problem = state_.entry.problem; chess::parseStipulation(problem.stipulation)) {
        state.entry.problem.stipulation = problem.stipulation;
        state.entry.problem.intendedSolutions = problem.intendedSolutions;
    }
    return state;
}

void ChessModel::push(const QString& what, BoardState state, int mergeId) {
    if (state != state_) {
        undoStack_.push(new SnapshotCommand<BoardState>(
            what, state_, std::move(state), [this](const BoardState& restored) { apply(restored); }, mergeId));
    }
}

void ChessModel::apply(const BoardState& state) {
    state_ = state;
    current_ = Assessment(state_.setup());
    preview_.reset();
    if (!saving_.isActive()) {
        saving_.start();
    }
    emit stateChanged();
    emit shownChanged();
}

void ChessModel::save() {
    store_.save(kBoardDocument, toJson(state_));
}

} // namespace reckoner::models

#include "models/chess/board/chess_model.h"

#include "engines/chess/formats/writers.h"
#include "engines/chess/game/limits.h"
#include "engines/chess/game/posed_ply.h"
#include "engines/chess/notation/fen.h"
#include "engines/chess/notation/notation.h"
#include "engines/common/text.h"
#include "models/common/strings.h"

namespace reckoner::models {
namespace {

constexpr const char* kBoardDocument = "chess";

Step stepOf(const QString& what, ChessModel::Run run) {
    return {what, QString::number(static_cast<int>(run)), run != ChessModel::Run::None};
}

std::vector<chess::Tag> withoutEnding(std::vector<chess::Tag> tags) {
    std::erase_if(tags, [](const chess::Tag& tag) {
        return tag.name == "Result" || tag.name == "PlyCount" || tag.name == "Termination";
    });
    return tags;
}

} // namespace

ChessModel::ChessModel(storage::Store& store, QObject* parent)
    : QObject(parent), document_(store, kBoardDocument), current_(document_->setup()) {
    connect(&document_, &DocumentBase::changed, this, &ChessModel::follow);
}

void ChessModel::preview(const std::optional<chess::Setup>& setup) {
    const chess::Setup wanted = setup.value_or(current_.setup);
    if (wanted != shown().setup) {
        preview_ = wanted == current_.setup ? std::nullopt : std::optional(Assessment(wanted));
        emit shownChanged();
    }
}

void ChessModel::setHand(const std::optional<Hand>& hand) {
    if (hand != hand_) {
        hand_ = hand;
        emit handChanged();
    }
}

void ChessModel::edit(const QString& what, const chess::Setup& setup, Run run) {
    if (setup != current_.setup || document_->entry.game.hasMoves()) {
        document_.edit(stepOf(what, run), edited(setup));
    }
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
        document_.edit(Step::run(piece ? tr("Place Piece") : tr("Remove Piece"), QString("stroke %1").arg(stroke)),
                       edited(withBoard(setup(), board)));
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
    document_.edit(stepOf(tr("Open"), run), BoardState{entry, chess::posedPly(entry)});
}

void ChessModel::play(chess::Move move) {
    if (!current_.movesBetween(move.from(), move.to()).contains(move)) {
        return;
    }
    if (document_->ply >= chess::limits::kPlies) {
        emit refused(tr("The game has reached the limit of %1 moves.").arg(toQt(grouped(chess::limits::kPlies / 2))));
        return;
    }
    std::vector<chess::Move> moves = document_->entry.game.mainLine();
    BoardState next{document_->entry, document_->ply + 1};
    if (document_->ply == moves.size() || moves[document_->ply] != move) {
        // Another move makes another game, but one more move leaves it the same players'.
        next.entry = {.start = document_->entry.start, .problem = document_->entry.problem};
        if (document_->ply == moves.size() && document_->entry.format != chess::Format::Epd) {
            next.entry.tags = withoutEnding(document_->entry.tags);
        }
        moves.resize(document_->ply);
        moves.push_back(move);
        next.entry.game = chess::GameTree(moves);
    }
    document_.edit({tr("Play %1").arg(toQt(chess::toSan(*current_.position, move)))}, std::move(next));
}

Result<void> ChessModel::play(const QString& text) {
    return current_.position
        .and_then([&](const chess::Position& position) { return chess::parseSan(position, trim(text.toStdString())); })
        .map([this](chess::Move move) { play(move); });
}

void ChessModel::goToPly(qsizetype ply) {
    const auto wanted =
        static_cast<std::size_t>(std::clamp<qsizetype>(ply, 0, std::ssize(document_->entry.game.mainLine())));
    if (wanted != document_->ply) {
        document_.set({document_->entry, wanted});
    }
}

Result<chess::Stipulation> ChessModel::stipulation() const {
    const std::string& written = document_->entry.problem.stipulation;
    return written.empty() ? chess::Stipulation{} : chess::parseStipulation(written);
}

void ChessModel::setStipulation(chess::Stipulation stipulation) {
    BoardState next = state();
    if (beginnerOf(stipulation) != beginnerOf(this->stipulation().value_or(chess::Stipulation{}))) {
        chess::Setup changed = setup();
        changed.turn = beginnerOf(stipulation);
        next = edited(changed);
    }
    next.entry.problem.stipulation = chess::toString(stipulation);
    document_.edit(stepOf(tr("Change Stipulation"), Run::Stipulating), std::move(next));
}

void ChessModel::setIntendedSolutions(int count) {
    BoardState next = state();
    next.entry.problem.intendedSolutions = count;
    next.entry.problem.intendedKeys = 0;
    document_.edit(stepOf(tr("Change Stipulation"), Run::Stipulating), std::move(next));
}

std::string ChessModel::toText(chess::Format format) const {
    chess::Entry entry = document_->entry;
    if (format != chess::Format::Pgn) {
        entry.game = chess::GameTree(std::span<const chess::Move>(entry.game.mainLine()).first(document_->ply));
    }
    return chess::toText(entry, format);
}

BoardState ChessModel::edited(const chess::Setup& setup) const {
    BoardState state{{.start = chess::normalised(setup)}};
    // Moves can carry the counters past what a FEN may hold, and the board is stored as one.
    for (int* counter : {&state.entry.start.halfmoveClock, &state.entry.start.moveNumber}) {
        *counter = std::min(*counter, chess::kLargestCounter);
    }
    if (const chess::ProblemDetails& problem = document_->entry.problem; chess::parseStipulation(problem.stipulation)) {
        state.entry.problem.stipulation = problem.stipulation;
        state.entry.problem.intendedSolutions = problem.intendedSolutions;
    }
    return state;
}

void ChessModel::follow() {
    current_ = Assessment(document_->setup());
    preview_.reset();
    emit stateChanged();
    emit shownChanged();
}

} // namespace reckoner::models

#include "models/chess/board/chess_model.h"

#include "engines/chess/board/movegen.h"
#include "engines/chess/formats/writers.h"
#include "engines/chess/game/limits.h"
#include "engines/chess/game/options.h"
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

/// Playing on from the end, as to show why a player resigned, or cutting the game short leaves it the same game.
bool keepsResult(const chess::Entry& entry, const std::vector<chess::Move>& oldLine) {
    const std::vector<chess::Move> line = entry.game.mainLine();
    const auto [ours, theirs] = std::ranges::mismatch(line, oldLine);
    if (ours != line.end() && theirs != oldLine.end()) {
        return false;
    }
    const Result<chess::Position> end = chess::Position::from(entry.setupAt(entry.game.endOfLine()));
    if (!end || chess::hasLegalMove(*end)) {
        return true;
    }
    return entry.tag("Result") == (!end->inCheck() ? "1/2-1/2" : end->turn() == chess::Color::Black ? "1-0" : "0-1");
}

void forgetResult(chess::Entry& entry) {
    if (const std::string_view result = entry.tag("Result"); !result.empty() && result != "*") {
        entry.setTag("Termination", "");
    }
    entry.setTag("Result", "");
}

/// How many variations lie within each other at the node.
std::size_t nestingOf(const chess::GameTree& game, BoardState::Node node) {
    std::size_t nesting = 0;
    for (; node != chess::GameTree::kRoot; node = game.parent(node)) {
        nesting += game.next(game.parent(node)) == node ? 0 : 1;
    }
    return nesting;
}

/// The position with nothing of the entry but its task.
chess::Entry barePosition(const chess::ProblemDetails& problem, const chess::Setup& setup) {
    chess::Entry bare{.start = setup};
    if (chess::parseStipulation(problem.stipulation)) {
        bare.problem = {.stipulation = problem.stipulation,
                        .intendedSolutions = problem.intendedSolutions,
                        .intendedKeys = problem.intendedKeys};
    }
    return bare;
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
        commit(stepOf(what, run), edited(setup));
    }
}

void ChessModel::replace(const QString& what, const chess::Setup& setup, Run run) {
    BoardState next = edited(setup);
    if (document_->entry.start.board.occupied() != 0) {
        next.entry = barePosition(next.entry.problem, next.entry.start);
        next.place.reset();
    }
    commit(stepOf(what, run), std::move(next));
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
        commit(Step::run(piece ? tr("Place Piece") : tr("Remove Piece"), QString("stroke %1").arg(stroke)),
               edited(withBoard(setup(), board)));
    }
}

void ChessModel::clear() {
    replace(tr("Clear Board"), {.board = {}, .turn = setup().turn});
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
    changeList(tr("Open"), [&](BoardState& next) { next.show(entry, std::nullopt); }, run);
}

void ChessModel::setCredits(const chess::Credits& credits) {
    changeEntry(tr("Change Details"), [&](chess::Entry& entry) { chess::setCredits(entry, credits); }, Run::Crediting);
}

void ChessModel::changeEntry(const QString& what, const std::function<void(chess::Entry&)>& change, Run run) {
    BoardState next = state();
    change(next.entry);
    commit(stepOf(what, run), std::move(next));
}

void ChessModel::setList(const chess::Collection& list, std::optional<std::size_t> place) {
    document_.update([&](BoardState& next) {
        next.list = list;
        next.place = place;
        next.origin = place ? BoardState::Origin::Opened : next.origin;
    });
    undoStack().clear();
}

void ChessModel::changeList(const QString& what, const std::function<void(BoardState&)>& change, Run run) {
    document_.edit(stepOf(what, run), change);
}

void ChessModel::play(chess::Move move) {
    if (!current_.movesBetween(move.from(), move.to()).contains(move)) {
        return;
    }
    chess::GameTree longer = document_->entry.game;
    if (const std::optional<BoardState::Node> known = longer.find(document_->node, move)) {
        goTo(*known);
        emit played();
        return;
    }
    const BoardState::Node reached = longer.play(document_->node, move);
    if (longer.ply(reached) > chess::limits::kPlies) {
        emit refused(tr("The game has reached the limit of %1 moves.").arg(toQt(grouped(chess::limits::kPlies / 2))));
    } else if (nestingOf(longer, reached) > chess::limits::kVariationDepth) {
        emit refused(tr("Variations can lie at most %1 deep.").arg(chess::limits::kVariationDepth));
    } else {
        changeGame(tr("Play %1").arg(toQt(chess::toSan(*current_.position, move))),
                   [&](chess::GameTree& game, BoardState::Node& node) {
                       game = longer;
                       node = reached;
                   });
        emit played();
    }
}

Result<void> ChessModel::play(const QString& text) {
    return current_.position
        .and_then([&](const chess::Position& position) { return chess::parseSan(position, trim(text.toStdString())); })
        .map([this](chess::Move move) { play(move); });
}

void ChessModel::changeGame(const QString& what, const std::function<void(chess::GameTree&, BoardState::Node&)>& change,
                            Run run) {
    BoardState next = state();
    change(next.entry.game, next.node);
    if (const std::vector<chess::Move> oldLine = document_->entry.game.mainLine();
        next.entry.game.mainLine() != oldLine) {
        next.entry.setTag("PlyCount", "");
        if (!keepsResult(next.entry, oldLine)) {
            forgetResult(next.entry);
        }
    }
    commit(stepOf(what, run), std::move(next));
}

std::optional<chess::Ending> ChessModel::ending() const {
    return document_->isAtStart() || isPreviewing()
               ? std::nullopt
               : chess::endingOf(document_->entry.start, document_->entry.game.lineTo(document_->node));
}

void ChessModel::goTo(BoardState::Node node) {
    isStepping_ = node != document_->node;
    document_.endRun();
    document_.update([node](BoardState& next) { next.node = node; });
}

void ChessModel::step(int plies) {
    const chess::GameTree& game = document_->entry.game;
    BoardState::Node node = document_->node;
    for (int taken = 0; taken < std::abs(plies); ++taken) {
        node = plies < 0 ? game.parent(node) : game.next(node).value_or(node);
    }
    goTo(node);
}

void ChessModel::stepAside(int choices) {
    if (const chess::GameTree& game = document_->entry.game; !document_->isAtStart()) {
        const std::vector<BoardState::Node> siblings = game.children(game.parent(document_->node));
        const std::ptrdiff_t present = std::ranges::find(siblings, document_->node) - siblings.begin();
        goTo(siblings[std::clamp<std::ptrdiff_t>(present + choices, 0, std::ssize(siblings) - 1)]);
    }
}

Result<chess::Stipulation> ChessModel::stipulation() const {
    const std::string written = document_->problem().stipulation;
    return written.empty() ? chess::Stipulation{} : chess::parseStipulation(written);
}

void ChessModel::setStipulation(chess::Stipulation stipulation) {
    const Step step = stepOf(tr("Change Stipulation"), Run::Stipulating);
    BoardState next = state();
    if (beginnerOf(stipulation) != beginnerOf(this->stipulation().value_or(chess::Stipulation{}))) {
        chess::Setup changed = setup();
        changed.turn = beginnerOf(stipulation);
        next = edited(changed);
    }
    if (next.isPosed()) {
        next.entry.problem.stipulation = chess::toString(stipulation);
        commit(step, std::move(next));
    } else {
        next.question = chess::toString(stipulation);
        document_.edit(step, std::move(next));
    }
}

void ChessModel::setTwins(std::vector<chess::Tag> twins) {
    changeProblem(stepOf(tr("Change Twins"), Run::None),
                  [&](chess::ProblemDetails& problem) { problem.twins = std::move(twins); });
}

void ChessModel::setDuplex(bool duplex) {
    changeProblem(stepOf(tr("Change Stipulation"), Run::Stipulating),
                  [&](chess::ProblemDetails& problem) { chess::setDuplex(problem, duplex); });
}

void ChessModel::setIntendedSolutions(int count) {
    changeProblem(stepOf(tr("Change Stipulation"), Run::Stipulating), [&](chess::ProblemDetails& problem) {
        problem.intendedSolutions = count;
        problem.intendedKeys = 0;
    });
}

void ChessModel::changeProblem(const Step& step, const std::function<void(chess::ProblemDetails&)>& change) {
    BoardState next = document_->isPosed() ? state() : edited(setup());
    if (const Result<chess::Stipulation> task = stipulation(); task && next.entry.problem.stipulation.empty()) {
        next.entry.problem.stipulation = chess::toString(*task);
    }
    change(next.entry.problem);
    commit(step, std::move(next));
}

std::string ChessModel::toText(chess::Format format) const {
    chess::Entry entry = document_->entry;
    if (format != chess::Format::Pgn && format != chess::Format::Olive) {
        entry.game = chess::GameTree(entry.game.lineTo(document_->node));
    }
    return chess::toText(entry, format);
}

BoardState ChessModel::edited(const chess::Setup& setup) const {
    chess::Setup start = chess::normalised(setup);
    // Moves can carry the counters past what a FEN may hold, and the board is stored as one.
    for (int* counter : {&start.halfmoveClock, &start.moveNumber}) {
        *counter = std::min(*counter, chess::kLargestCounter);
    }
    const chess::Entry& old = document_->entry;
    BoardState next = state();
    next.node = chess::GameTree::kRoot;
    next.entry.problem = document_->problem();
    next.entry = next.origin == BoardState::Origin::Example ? barePosition(next.entry.problem, start)
                                                            : chess::withSetup(std::move(next.entry), start);
    next.entry.problem.solution.clear();
    if (!old.problem.unsupported.empty()) {
        next.entry.problem = barePosition(next.entry.problem, start).problem;
    }
    if (old.game.hasMoves() || !old.problem.solution.empty() || !old.problem.unsupported.empty()) {
        next.place.reset();
    }
    return next;
}

void ChessModel::commit(const Step& step, BoardState next) {
    if (next.entry == document_->entry) {
        return;
    }
    // The list keeps a bad game as it was read, with all that follows its fault.
    if (document_->entry.error) {
        next.entry.error.reset();
        next.entry.original.clear();
        next.place.reset();
    }
    if (next.place) {
        next.list.replace(*next.place, next.entry);
    }
    next.origin = next.place ? BoardState::Origin::Opened : BoardState::Origin::Composed;
    document_.edit(step, std::move(next));
}

void ChessModel::follow() {
    current_ = Assessment(document_->setup());
    preview_.reset();
    if (!std::exchange(isStepping_, false)) {
        emit entryChanged();
    }
    emit shownChanged();
    emit stateChanged();
}

} // namespace reckoner::models

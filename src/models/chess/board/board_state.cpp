#include "models/chess/board/board_state.h"

#include "engines/chess/formats/entry_record.h"
#include "engines/chess/game/credits.h"
#include "engines/chess/game/gallery.h"
#include "engines/chess/game/puzzle.h"
#include "engines/chess/notation/fen.h"
#include "engines/chess/notation/notation.h"
#include "engines/common/text.h"
#include "models/common/strings.h"

#include <QJsonArray>

namespace reckoner::models {
namespace {

constexpr std::array<std::string_view, 3> kOriginNames{"opened", "example", "composed"};

std::vector<chess::Move> legalPrefix(const chess::Setup& start, std::string_view line) {
    std::vector<chess::Move> moves;
    Result<chess::Position> position = chess::Position::from(start);
    if (!position) {
        return moves;
    }
    for (const std::string_view name : words(line)) {
        const auto move = name == chess::toUci({}) ? chess::Move{} : chess::parseUci(*position, name);
        if (!move) {
            break;
        }
        moves.push_back(*move);
        position->play(*move);
    }
    return moves;
}

/// Version 1.0 kept a main line and the fields of a problem.
std::optional<chess::Entry> entryOfFirstRelease(const QJsonObject& document) {
    const Result<chess::Setup> start = chess::parseFen(document["fen"].toString().toStdString());
    if (!start) {
        return std::nullopt;
    }
    const bool isEpd = document.contains("operations");
    chess::Entry entry{.format = isEpd ? chess::Format::Epd : chess::Format::Fen,
                       .start = *start,
                       .game = chess::GameTree(legalPrefix(*start, document["moves"].toString().toStdString()))};
    const QJsonArray tags = document[isEpd ? "operations" : "tags"].toArray();
    for (const QJsonValue tag : tags) {
        entry.tags.push_back({tag[0].toString().toStdString(), tag[1].toString().toStdString()});
    }
    const QJsonValue problem = document["problem"];
    const auto text = [&](const char* name) { return problem[name].toString().toStdString(); };
    entry.problem.stipulation = text("stipulation");
    entry.problem.unsupported = text("unsupported");
    chess::Credits credits = chess::creditsOf(entry);
    for (const auto& [name, field] :
         {std::pair{"authors", &credits.author}, {"source", &credits.source}, {"date", &credits.date}}) {
        *field = text(name).empty() ? *field : text(name);
    }
    chess::setCredits(entry, credits);
    entry.problem.intendedSolutions = std::max(0, problem["solutions"].toInt());
    entry.problem.boardComplete = problem["boardComplete"].toBool(true);
    return entry;
}

} // namespace

bool BoardState::isPosed() const {
    return !entry.game.hasMoves() || chess::isPuzzle(entry)
               ? isAtStart()
               : !entry.problem.stipulation.empty() && node == entry.game.endOfLine();
}

chess::ProblemDetails BoardState::problem() const {
    if (!isPosed()) {
        return {.stipulation = question, .unsupported = entry.problem.unsupported};
    }
    chess::ProblemDetails details = entry.problem;
    details.stipulation = chess::impliedStipulation(entry);
    return details;
}

void BoardState::show(chess::Entry shown, std::optional<std::size_t> listPlace) {
    entry = std::move(shown);
    node = chess::isPuzzle(entry) ? chess::GameTree::kRoot : entry.game.endOfLine();
    origin = Origin::Opened;
    place = listPlace;
}

QJsonObject BoardState::toJson() const {
    // Which child to take at each move, since two of them may make the same move.
    QJsonArray turns;
    for (Node step = node; step != chess::GameTree::kRoot; step = entry.game.parent(step)) {
        const std::vector<Node> choices = entry.game.children(entry.game.parent(step));
        turns.prepend(static_cast<int>(std::ranges::find(choices, step) - choices.begin()));
    }
    return {{"entry", toQt(chess::toRecord(entry))},
            {"ply", turns.size()},
            {"turns", turns},
            {"question", toQt(question)},
            {"origin", toQt(kOriginNames.at(static_cast<std::size_t>(origin)))}};
}

BoardState BoardState::fromJson(const QJsonObject& document) {
    std::optional<chess::Entry> entry = document.contains("entry")
                                            ? chess::entryFromRecord(document["entry"].toString().toStdString())
                                            : entryOfFirstRelease(document);
    if (!entry) {
        return {{.start = chess::sampleMate()}};
    }
    BoardState state{*std::move(entry)};
    state.question = document["question"].toString().toStdString();
    const QJsonArray turns = document["turns"].toArray();
    for (int ply = 0; ply < document["ply"].toInt() && !state.isAtEnd(); ++ply) {
        const std::vector<Node> choices = state.entry.game.children(state.node);
        const int turn = ply < turns.size() ? turns[ply].toInt() : 0;
        state.node = choices[std::clamp<std::ptrdiff_t>(turn, 0, std::ssize(choices) - 1)];
    }
    // Version 1.0 did not say, so its board may be the only copy.
    const auto* origin = std::ranges::find(kOriginNames, document["origin"].toString().toStdString());
    state.origin = origin == kOriginNames.end() ? Origin::Composed : static_cast<Origin>(origin - kOriginNames.begin());
    return state;
}

} // namespace reckoner::models

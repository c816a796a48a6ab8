#include "models/chess/board/board_state.h"

#include "engines/chess/formats/entry_record.h"
#include "engines/chess/game/credits.h"
#include "engines/chess/game/gallery.h"
#include "engines/chess/notation/fen.h"
#include "engines/chess/notation/notation.h"
#include "engines/common/text.h"
#include "models/common/strings.h"

#include <QJsonArray>

namespace reckoner::models {
namespace {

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

QJsonObject BoardState::toJson() const {
    return {{"entry", toQt(chess::toRecord(entry))}, {"ply", static_cast<qint64>(ply)}};
}

BoardState BoardState::fromJson(const QJsonObject& document) {
    std::optional<chess::Entry> entry = document.contains("entry")
                                            ? chess::entryFromRecord(document["entry"].toString().toStdString())
                                            : entryOfFirstRelease(document);
    if (!entry) {
        return {{.start = chess::sampleMate()}};
    }
    const auto ply = std::min<std::size_t>(std::max(0, document["ply"].toInt()), entry->game.mainLine().size());
    return BoardState{*std::move(entry), ply};
}

} // namespace reckoner::models

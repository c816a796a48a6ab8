#include "models/chess/board_state.h"

#include "engines/chess/game/gallery.h"
#include "engines/chess/notation/fen.h"
#include "engines/chess/notation/notation.h"
#include "engines/common/text.h"
#include "models/common/strings.h"

#include <QJsonArray>

namespace reckoner::models {
namespace {

constexpr std::array kProblemTexts{
    std::pair{"stipulation", &chess::ProblemDetails::stipulation},
    std::pair{"authors", &chess::ProblemDetails::authors}, std::pair{"source", &chess::ProblemDetails::source},
    std::pair{"date", &chess::ProblemDetails::date}, std::pair{"unsupported", &chess::ProblemDetails::unsupported}};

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

} // namespace

QJsonObject BoardState::toJson() const {
    QStringList moves;
    for (const chess::Move move : entry.moves) {
        moves << toQt(chess::toUci(move));
    }
    QJsonArray tags;
    for (const chess::Tag& tag : entry.tags) {
        tags.append(QJsonArray{toQt(tag.name), toQt(tag.value)});
    }
    QJsonObject problem{{"solutions", entry.problem.intendedSolutions}, {"boardComplete", entry.problem.boardComplete}};
    for (const auto& [name, field] : kProblemTexts) {
        problem[name] = toQt(entry.problem.*field);
    }
    return {{"fen", toQt(chess::toFen(entry.start))},
            {"moves", moves.join(' ')},
            {"ply", static_cast<qint64>(ply)},
            {entry.format == chess::Format::Epd ? "operations" : "tags", tags},
            {"problem", problem}};
}

BoardState BoardState::fromJson(const QJsonObject& document) {
    const Result<chess::Setup> start = chess::parseFen(document["fen"].toString().toStdString());
    if (!start) {
        return {{.start = chess::sampleMate()}};
    }
    const bool isEpd = document.contains("operations");
    chess::Entry entry{.format = isEpd ? chess::Format::Epd : chess::Format::Fen,
                       .start = *start,
                       .moves = legalPrefix(*start, document["moves"].toString().toStdString())};
    const QJsonArray tags = document[isEpd ? "operations" : "tags"].toArray();
    for (const QJsonValue tag : tags) {
        entry.tags.push_back({tag[0].toString().toStdString(), tag[1].toString().toStdString()});
    }
    const QJsonValue problem = document["problem"];
    for (const auto& [name, field] : kProblemTexts) {
        entry.problem.*field = problem[name].toString().toStdString();
    }
    entry.problem.intendedSolutions = std::max(0, problem["solutions"].toInt());
    entry.problem.boardComplete = problem["boardComplete"].toBool(true);
    const auto ply = std::min<std::size_t>(std::max(0, document["ply"].toInt()), entry.moves.size());
    return BoardState{std::move(entry), ply};
}

} // namespace reckoner::models

#include "engines/chess/formats/entry_record.h"

#include "engines/chess/formats/pgn/pgn_writer.h"
#include "engines/chess/formats/pgn/tree_reader.h"
#include "engines/chess/formats/reader.h"
#include "engines/chess/notation/fen.h"

#include <nlohmann/json.hpp>

namespace reckoner::chess {

NLOHMANN_JSON_SERIALIZE_ENUM(Format, {{Format::Fen, "fen"},
                                      {Format::Grid, "grid"},
                                      {Format::Epd, "epd"},
                                      {Format::Pgn, "pgn"},
                                      {Format::Address, "address"},
                                      {Format::Olive, "olive"},
                                      {Format::Popeye, "popeye"}})
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Tag, name, value)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(ProblemDetails, stipulation, twins, options, fairyPieces, solution,
                                                unsupported, intendedSolutions, intendedKeys, boardComplete)

std::string toRecord(const Entry& entry) {
    if (entry.unread) {
        return toRecord(whole(entry));
    }
    nlohmann::json record{{"format", entry.format},    {"tags", entry.tags},
                          {"fen", toFen(entry.start)}, {"movetext", toMovetext(entry.start, entry.game)},
                          {"problem", entry.problem},  {"original", entry.original}};
    if (entry.error) {
        record["error"] = entry.error->message;
    }
    return record.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::optional<Entry> entryFromRecord(std::string_view record) try {
    const auto json = nlohmann::json::parse(record);
    const Result<Setup> start = parseFen(json.at("fen").get<std::string>());
    if (!start) {
        return std::nullopt;
    }
    Entry entry{.format = json.at("format").get<Format>(),
                .tags = json.at("tags").get<std::vector<Tag>>(),
                .start = *start,
                .game = treeOfMovetext(*start, json.at("movetext").get<std::string>()),
                .problem = json.at("problem").get<ProblemDetails>(),
                .original = json.at("original").get<std::string>()};
    if (json.contains("error")) {
        entry.error = Error{json.at("error").get<std::string>()};
    }
    return entry;
} catch (const nlohmann::json::exception&) {
    return std::nullopt;
}

} // namespace reckoner::chess

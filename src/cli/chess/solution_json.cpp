#include "cli/chess/solution_json.h"

#include "engines/chess/game/credits.h"
#include "engines/chess/game/posed_ply.h"
#include "engines/chess/notation/fen.h"
#include "engines/chess/notation/notation.h"
#include "engines/chess/solver/report/solution_text.h"

#include <nlohmann/json.hpp>

namespace reckoner::cli {
namespace {

using Json = nlohmann::ordered_json;

Json treeJson(const chess::SolutionNodes& nodes) {
    constexpr std::array kRoles{"key", "try", "threat", "defence", "refutation", "continuation", "help"};
    Json list = Json::array();
    for (const chess::SolutionNode& node : nodes) {
        list.push_back({{"move", chess::toUci(node.move)},
                        {"san", chess::toSan(node.before, node.move)},
                        {"role", kRoles[static_cast<std::size_t>(node.role)]},
                        {"zugzwang", node.zugzwang},
                        {"dual", node.dual},
                        {"cut_short", node.cutShort},
                        {"next", treeJson(node.children)}});
    }
    return list;
}

Json lengthJson(chess::Stipulation stipulation, int moves) {
    return stipulation.halfMove && moves > 0 ? Json(moves - 0.5) : Json(moves);
}

void addAnswer(const chess::Solution& solution, Json& json) {
    const bool isKnown = solution.soundness != chess::Soundness::Unknown;
    json["verdict"] = chess::verdictName(solution.soundness);
    json["judgement"] = chess::judgementName(solution.soundness);
    json["keys"] = isKnown ? Json::array() : Json();
    for (const chess::Move key : solution.keys) {
        json["keys"].push_back(chess::toUci(key));
    }
    json["solutions"] = isKnown ? Json(solution.count) : Json();
    json["shortest"] = solution.shortest == 0 ? Json() : lengthJson(solution.problem.stipulation, solution.shortest);
    json["none_within"] = lengthJson(solution.problem.stipulation, solution.tooFewMoves);
    if (!solution.enPassant.isPass()) {
        json["en_passant"] = chess::toUci(solution.enPassant);
    }
}

std::string finished(Json& json, const chess::Entry& entry, const chess::Twin& twin) {
    if (!twin.name.empty()) {
        json["twin"] = twin.name;
    }
    if (twin.duplex) {
        json["duplex"] = true;
    }
    const chess::Credits credits = chess::creditsOf(entry);
    for (const auto& [name, text] :
         {std::pair{"authors", &credits.author}, {"source", &credits.source}, {"date", &credits.date}}) {
        if (!text->empty()) {
            json[name] = *text;
        }
    }
    json["line"] = entry.line;
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

} // namespace

std::string solutionJson(const chess::Entry& entry, const chess::Twin& twin, const chess::EntryCheck& check,
                         chess::Detail detail) {
    if (!check) {
        Json json{{"fen",
                   entry.problem.boardComplete ? Json(chess::toFen(entry.setupAfter(chess::posedPly(entry)))) : Json()},
                  {"stipulation", entry.problem.stipulation},
                  {"verdict", "unsupported"},
                  {"reason", check.error().message},
                  {"key", nullptr},
                  {"keys", nullptr},
                  {"solutions", nullptr}};
        return finished(json, entry, twin);
    }
    Json json{{"fen", chess::toFen(check->problem.position.setup())},
              {"stipulation", chess::toString(check->problem.stipulation)}};
    addAnswer(*check, json);
    if (detail == chess::Detail::Full) {
        json["play"] = treeJson(check->play);
        json["tries"] = treeJson(check->tries);
        json["set_play"] = treeJson(check->setPlay);
        json["listed_in_full"] = check->listedInFull;
    }
    return finished(json, entry, twin);
}

std::string firstKeyJson(const chess::Entry& entry, const chess::Twin& twin, const chess::FirstKey& first) {
    const bool isSolved = first.result == chess::AttemptResult::Solves;
    const bool isRefuted = first.result == chess::AttemptResult::Fails;
    const chess::Stipulation task = first.problem.stipulation;
    Json json{{"fen", chess::toFen(first.problem.position.setup())},
              {"stipulation", chess::toString(task)},
              {"verdict",
               isSolved ? "solved"
                        : chess::verdictName(isRefuted ? chess::Soundness::NoSolution : chess::Soundness::Unknown)},
              {"key", isSolved ? Json(chess::toUci(first.key)) : Json()},
              {"within", isSolved ? lengthJson(task, first.moves) : Json()}};
    if (task.shortest) {
        json["shortest"] = json["within"];
    }
    return finished(json, entry, twin);
}

std::string attemptJson(const chess::Entry& entry, const chess::Twin& twin, const chess::Attempt& attempt) {
    const chess::SolutionNode& node = attempt.node;
    const bool isRefuted = attempt.result == chess::AttemptResult::Fails && !node.children.empty();
    Json json{{"fen", chess::toFen(node.before.setup())},
              {"stipulation", chess::toString(attempt.stipulation)},
              {"move", chess::toUci(node.move)},
              {"solves", attempt.result == chess::AttemptResult::Unknown
                             ? Json()
                             : Json(attempt.result == chess::AttemptResult::Solves)},
              {"refutation", isRefuted ? Json(chess::toUci(node.children.front().move)) : Json()}};
    return finished(json, entry, twin);
}

} // namespace reckoner::cli

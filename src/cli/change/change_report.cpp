#include "cli/change/change_report.h"

#include "engines/change/making/change_maker.h"

#include <nlohmann/json.hpp>

namespace reckoner::cli {
namespace {

using ChangeJson = nlohmann::ordered_json;

ChangeJson piecesAsJson(const change::Pieces& pieces) {
    ChangeJson json = ChangeJson::object();
    for (const auto& [value, count] : pieces) {
        json[std::to_string(value)] = count;
    }
    return json;
}

ChangeJson greedyAsJson(const change::GreedyChange& greedy) {
    return {{"count", change::countOf(greedy.pieces)},
            {"pieces", piecesAsJson(greedy.pieces)},
            {"left_over", greedy.leftOver}};
}

} // namespace

std::string changeAsJson(const change::CoinSet& set, const change::Change& change) {
    const change::Order& order = change.order;
    ChangeJson json{{"amount", order.due()},
                    {"count", nullptr},
                    {"pieces", nullptr},
                    {"currency", set.currency().code},
                    {"rounding", order.rounded() - order.amount}};
    if (order.paid) {
        json["price"] = order.amount;
        json["paid"] = *order.paid;
    }
    if (change.pieces) {
        json["count"] = change::countOf(*change.pieces);
        json["pieces"] = piecesAsJson(*change.pieces);
    } else if (order.drawer) {
        json["extra_payment"] = change.extraPayment ? ChangeJson(*change.extraPayment) : ChangeJson();
    }
    if (change.greedy) {
        json["greedy"] = greedyAsJson(*change.greedy);
    }
    return json.dump();
}

std::string greedyCheckAsJson(const change::CoinSet& set, std::optional<change::Money> counterexample) {
    ChangeJson json{{"counterexample", nullptr}};
    if (counterexample) {
        const change::Pieces best = change::fewestPieces(set.values(), *counterexample).value();
        json["counterexample"] = *counterexample;
        json["count"] = change::countOf(best);
        json["pieces"] = piecesAsJson(best);
        json["greedy"] = greedyAsJson(change::greedyChange(set.values(), *counterexample));
    }
    return json.dump();
}

} // namespace reckoner::cli

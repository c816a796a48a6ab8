#include "cli/change/change_report.h"

#include "engines/coins/making/change_maker.h"

#include <nlohmann/json.hpp>

namespace reckoner::cli {
namespace {

using ChangeJson = nlohmann::ordered_json;

ChangeJson piecesAsJson(const coins::Pieces& pieces) {
    ChangeJson json = ChangeJson::object();
    for (const auto& [value, count] : pieces) {
        json[std::to_string(value)] = count;
    }
    return json;
}

ChangeJson greedyAsJson(const coins::GreedyChange& greedy) {
    return {{"count", coins::countOf(greedy.pieces)},
            {"pieces", piecesAsJson(greedy.pieces)},
            {"left_over", greedy.leftOver}};
}

} // namespace

std::string changeAsJson(const coins::CoinSet& set, const coins::Change& change) {
    const coins::Order& order = change.order;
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
        json["count"] = coins::countOf(*change.pieces);
        json["pieces"] = piecesAsJson(*change.pieces);
    } else if (order.drawer) {
        json["extra_payment"] = change.extraPayment ? ChangeJson(*change.extraPayment) : ChangeJson();
    }
    if (change.greedy) {
        json["greedy"] = greedyAsJson(*change.greedy);
    }
    return json.dump();
}

std::string greedyCheckAsJson(const coins::CoinSet& set, std::optional<coins::Money> counterexample) {
    ChangeJson json{{"counterexample", nullptr}};
    if (counterexample) {
        const coins::Pieces best = coins::fewestPieces(set.values(), *counterexample).value();
        json["counterexample"] = *counterexample;
        json["count"] = coins::countOf(best);
        json["pieces"] = piecesAsJson(best);
        json["greedy"] = greedyAsJson(coins::greedyChange(set.values(), *counterexample));
    }
    return json.dump();
}

} // namespace reckoner::cli

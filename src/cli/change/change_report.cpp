#include "cli/change/change_report.h"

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

std::string cashUpAsJson(const change::CoinSet& set, const change::CashUp& cashUp) {
    const auto heap = [](const change::Pieces& pieces) {
        return ChangeJson{{"amount", change::worthOf(pieces)}, {"pieces", piecesAsJson(pieces)}};
    };
    ChangeJson json{{"counted", change::worthOf(cashUp.counted)}, {"currency", set.currency().code}};
    if (cashUp.expected) {
        json["expected"] = *cashUp.expected;
        json["over"] = cashUp.over();
    }
    if (cashUp.split) {
        json["float"] = heap(cashUp.split->kept);
        json["bank"] = heap(cashUp.split->banked);
    }
    return json.dump();
}

std::string greedyCheckAsJson(const std::optional<change::GreedyFailure>& failure) {
    ChangeJson json{{"counterexample", nullptr}};
    if (failure) {
        json["counterexample"] = failure->amount;
        json["count"] = change::countOf(failure->fewest);
        json["pieces"] = piecesAsJson(failure->fewest);
        json["greedy"] = greedyAsJson(failure->greedy);
    }
    return json.dump();
}

} // namespace reckoner::cli

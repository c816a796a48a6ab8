#include "models/blackjack/table/table_state.h"

#include "engines/blackjack/play/rules_text.h"
#include "engines/blackjack/report/chart_table.h"
#include "models/blackjack/table/chips.h"
#include "models/common/strings.h"

#include <QJsonArray>

namespace reckoner::models {
namespace {

/// Winnings can take a bankroll past what may be typed.
constexpr blackjack::Cents kLargestStoredMoney = 10 * blackjack::kMaxMoney;

std::string storedText(const QJsonValue& value) {
    return value.toString().toStdString();
}

blackjack::Cents storedMoney(const QJsonValue& value, blackjack::Cents most = kLargestStoredMoney) {
    return std::clamp<blackjack::Cents>(value.toInteger(), 0, most);
}

QJsonObject decisionToJson(const Decision& decision) {
    QJsonObject json{{"taken", toQt(blackjack::actionName(decision.taken))},
                     {"best", toQt(blackjack::actionName(decision.best))},
                     {"cost", decision.cost},
                     {"followsChart", decision.followsChart}};
    if (decision.cell) {
        json["kind"] = toQt(kindName(decision.cell->kind));
        json["number"] = decision.cell->number;
        json["up"] = decision.cell->up;
    }
    return json;
}

std::vector<Decision> decisionsFromJson(const QJsonArray& list) {
    constexpr double kHighestCost = 4.0 * blackjack::kMaxSplitHands;
    std::vector<Decision> decisions;
    for (const auto& entry : list) {
        const QJsonObject json = entry.toObject();
        const auto taken = blackjack::parseActions(storedText(json["taken"]));
        const auto best = blackjack::parseActions(storedText(json["best"]));
        if (taken && best && !taken->empty() && !best->empty()) {
            decisions.push_back({storedChartKey(json["kind"].toString(), json["number"].toInt(), json["up"].toInt()),
                                 taken->front(), best->front(), std::clamp(json["cost"].toDouble(), 0.0, kHighestCost),
                                 json["followsChart"].toBool()});
        }
    }
    return decisions;
}

std::optional<blackjack::Round> roundFromJson(const QJsonObject& json) {
    const auto rules = blackjack::parseRules(storedText(json["rules"]));
    const auto cards = blackjack::parseCards(storedText(json["cards"]));
    const auto actions = blackjack::parseActions(storedText(json["actions"]));
    if (!rules || !cards || !actions) {
        return std::nullopt;
    }
    const auto hole = json["holeCard"].toBool(true) ? blackjack::HoleCard::Always : blackjack::HoleCard::ToPeek;
    auto round =
        blackjack::Round::replay(*rules, storedMoney(json["bet"]), storedMoney(json["cash"]), *cards, *actions, hole);
    return round ? std::optional(std::move(*round)) : std::nullopt;
}

} // namespace

QJsonObject TableState::toJson() const {
    QJsonObject json{{"rules", toQt(blackjack::formatRules(rules))},
                     {"drill", kDrillIds.at(static_cast<std::size_t>(drill))},
                     {"bankroll", qint64{bankroll}},
                     {"bet", qint64{casinoBet}},
                     {"shoe", toQt(shoe.save())}};
    if (round) {
        QJsonArray made;
        std::ranges::for_each(decisions, [&made](const Decision& decision) { made.append(decisionToJson(decision)); });
        json["round"] = QJsonObject{{"rules", toQt(blackjack::formatRules(round->rules()))},
                                    {"bet", qint64{round->bet()}},
                                    {"cash", qint64{round->cash()}},
                                    {"cards", toQt(blackjack::formatCards(round->dealtCards()))},
                                    {"holeCard", round->holeCard() == blackjack::HoleCard::Always},
                                    {"actions", toQt(blackjack::formatActions(round->actions()))},
                                    {"drill", roundIsDrill},
                                    {"decisions", made}};
    }
    return json;
}

TableState TableState::fromJson(const QJsonObject& json) {
    TableState state;
    state.rules = blackjack::parseRules(storedText(json["rules"])).value_or(state.rules);
    if (const auto id = std::find(kDrillIds.begin(), kDrillIds.end(), json["drill"].toString());
        id != kDrillIds.end()) {
        state.drill = static_cast<Drill>(id - kDrillIds.begin());
    }
    state.bankroll = storedMoney(json["bankroll"]);
    if (json["bet"].isDouble()) {
        state.casinoBet = storedMoney(json["bet"], kTableLimit);
    }

    const QJsonObject stored = json["round"].toObject();
    state.round = roundFromJson(stored);
    state.roundIsDrill = stored["drill"].toBool();
    auto shoe = blackjack::Shoe::restore(state.tableRules(), storedText(json["shoe"]));
    const bool playsOtherMoney =
        state.round && !state.round->finished() && !state.roundIsDrill && state.round->cash() != state.bankroll;
    if (!shoe || playsOtherMoney) {
        state.round.reset();
        shoe = blackjack::Shoe(state.rules, Random::freshSeed());
    }
    state.shoe = std::move(*shoe);
    state.roundIsDrill = state.roundIsDrill && state.round;
    if (state.round) {
        state.decisions = decisionsFromJson(stored["decisions"].toArray());
    }
    return state;
}

} // namespace reckoner::models

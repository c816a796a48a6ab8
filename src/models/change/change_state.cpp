#include "models/change/change_state.h"

#include <QJsonArray>

#include <algorithm>

namespace reckoner::models {
namespace {

std::map<QString, change::Values> ownSetsFromJson(const QJsonObject& json) {
    std::map<QString, change::Values> sets;
    for (auto entry = json.begin(); entry != json.end() && sets.size() < kMaxOwnSets; ++entry) {
        change::Values values;
        for (const auto& value : entry->toArray()) {
            values.push_back(value.toInteger());
        }
        if (const auto set = change::CoinSet::of(change::plainUnits(), values); set && !entry.key().isEmpty()) {
            sets[entry.key()] = set->values();
        }
    }
    return sets;
}

change::Pieces drawerFromJson(const QJsonObject& json) {
    change::Pieces drawer;
    for (auto entry = json.begin(); entry != json.end(); ++entry) {
        drawer[entry.key().toLongLong()] = std::clamp<std::int64_t>(entry->toInteger(), 0, change::kMaxStockOfOneKind);
    }
    return drawer;
}

} // namespace

change::CoinSet ChangeState::coinSet() const {
    if (const QString name = ownSetName(); !name.isEmpty()) {
        return change::CoinSet::of(change::plainUnits(), ownSets.at(name)).value();
    }
    const change::Currency* currency = change::findCurrency(setId.toStdString());
    return currency != nullptr ? change::CoinSet(*currency) : change::CoinSet();
}

QString ChangeState::ownSetName() const {
    const QString name = setId.mid(ownSetId({}).size());
    return setId == ownSetId(name) && ownSets.contains(name) ? name : QString();
}

change::Pieces ChangeState::drawer() const {
    constexpr std::int64_t kStartingCount = 10;
    const auto kept = drawers.find(setId);
    change::Pieces counts = kept != drawers.end() ? kept->second : change::Pieces();
    change::Pieces drawer;
    for (const change::Money value : coinSet().values()) {
        drawer[value] = kept != drawers.end() ? counts[value] : kStartingCount;
    }
    return drawer;
}

void ChangeState::clearFields() {
    if (isSale) {
        price.clear();
        paid.clear();
    } else {
        amount.clear();
    }
}

QJsonObject ChangeState::toJson() const {
    QJsonObject sets;
    for (const auto& [name, values] : ownSets) {
        QJsonArray list;
        for (const qint64 value : values) {
            list.append(value);
        }
        sets[name] = list;
    }
    QJsonObject allDrawers;
    for (const auto& [id, pieces] : drawers) {
        QJsonObject counts;
        for (const auto& [value, count] : pieces) {
            counts[QString::number(value)] = qint64{count};
        }
        allDrawers[id] = counts;
    }
    return {
        {"set", setId},         {"sale", isSale},           {"unit", unit == change::Unit::Major ? "major" : "minor"},
        {"amount", amount},     {"price", price},           {"paid", paid},
        {"round", rounds},      {"use_drawer", usesDrawer}, {"own_sets", sets},
        {"drawers", allDrawers}};
}

ChangeState ChangeState::fromJson(const QJsonObject& json) {
    ChangeState state;
    state.ownSets = ownSetsFromJson(json["own_sets"].toObject());
    state.setId = json["set"].toString();
    if (state.ownSetName().isEmpty() && change::findCurrency(state.setId.toStdString()) == nullptr) {
        state.setId = usCoinsId();
    }
    state.isSale = json["sale"].toBool();
    state.unit = json["unit"] == "major" ? change::Unit::Major : change::Unit::Minor;
    state.amount = json["amount"].toString(state.amount);
    state.price = json["price"].toString(state.price);
    state.paid = json["paid"].toString(state.paid);
    state.rounds = json["round"].toBool();
    state.usesDrawer = json["use_drawer"].toBool();
    const QJsonObject drawers = json["drawers"].toObject();
    for (auto entry = drawers.begin(); entry != drawers.end(); ++entry) {
        state.drawers[entry.key()] = drawerFromJson(entry->toObject());
    }
    return state;
}

} // namespace reckoner::models

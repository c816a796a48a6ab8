#include "models/change/change_state.h"
#include "models/common/strings.h"

#include <QJsonArray>

#include <algorithm>

namespace reckoner::models {
namespace {

QStringList changePageNames() {
    return {"amount", "sale", "practise", "cash-up"};
}

QStringList writingNames() {
    return {"first", "first-comma", "last", "last-comma"};
}

QString halfToJson(change::Half half) {
    return half == change::Half::Down ? "down" : "up";
}

change::Half halfFromJson(const QJsonValue& json) {
    return json == "down" ? change::Half::Down : change::Half::Up;
}

QJsonArray valuesToJson(const change::Values& values) {
    QJsonArray list;
    for (const qint64 value : values) {
        list.append(value);
    }
    return list;
}

change::Values valuesFromJson(const QJsonValue& json) {
    change::Pieces found;
    for (const auto& value : json.toArray()) {
        found[value.toInteger()] = 1;
    }
    return change::valuesOf(found);
}

QJsonObject piecesToJson(const change::Pieces& pieces) {
    QJsonObject counts;
    for (const auto& [value, count] : pieces) {
        counts[QString::number(value)] = qint64{count};
    }
    return counts;
}

change::Pieces piecesFromJson(const QJsonValue& json) {
    const QJsonObject counts = json.toObject();
    change::Pieces pieces;
    for (auto entry = counts.begin(); entry != counts.end(); ++entry) {
        pieces[entry.key().toLongLong()] = std::clamp<std::int64_t>(entry->toInteger(), 0, change::kMostStockOfOneKind);
    }
    return pieces;
}

/// A set of tokens is a bare list of values.
QJsonValue ownSetToJson(const change::OwnCurrency& own) {
    if (own.isTokens()) {
        return valuesToJson(own.coins);
    }
    return QJsonObject{{"coins", valuesToJson(own.coins)},
                       {"notes", valuesToJson(own.notes)},
                       {"sign", toQt(own.sign)},
                       {"decimals", own.decimals},
                       {"writing", writingNames().at(static_cast<int>(own.writing))},
                       {"rounding", qint64{own.rounding}},
                       {"half", halfToJson(own.half)}};
}

change::OwnCurrency ownSetFromJson(const QJsonValue& json) {
    if (json.isArray()) {
        return {.coins = valuesFromJson(json)};
    }
    const qsizetype writing = std::max<qsizetype>(writingNames().indexOf(json["writing"].toString()), 0);
    return {.coins = valuesFromJson(json["coins"]),
            .notes = valuesFromJson(json["notes"]),
            .sign = json["sign"].toString().toStdString(),
            .decimals = json["decimals"].toInt(),
            .writing = static_cast<change::Writing>(writing),
            .rounding = json["rounding"].toInteger(1),
            .half = halfFromJson(json["half"])};
}

QJsonObject dayToJson(const TillDay& day) {
    QJsonObject counted;
    for (const auto& [value, text] : day.counted.asKeyValueRange()) {
        counted[QString::number(value)] = text;
    }
    return {{"sales", qint64{day.takings.sales}},
            {"sold", qint64{day.takings.sold}},
            {"paid_out", qint64{day.takings.paidOut}},
            {"put_in", qint64{day.takings.putIn}},
            {"counted", counted},
            {"float", day.wantedFloat}};
}

TillDay dayFromJson(const QJsonValue& json) {
    const auto figure = [&](const char* key) {
        return std::clamp<change::Money>(json[key].toInteger(), 0, change::kMostAmount);
    };
    TillDay day{{figure("sales"), figure("sold"), figure("paid_out")}, {}, json["float"].toString()};
    day.takings.putIn =
        std::clamp<change::Money>(json["put_in"].toInteger(), -change::kMostAmount, change::kMostAmount);
    const QJsonObject counted = json["counted"].toObject();
    for (auto entry = counted.begin(); entry != counted.end(); ++entry) {
        day.counted[entry.key().toLongLong()] = entry->toString();
    }
    return day;
}

template <typename Item, typename Write>
QJsonObject namedToJson(const QMap<QString, Item>& items, Write write) {
    QJsonObject json;
    for (const auto& [name, item] : items.asKeyValueRange()) {
        json[name] = write(item);
    }
    return json;
}

template <typename Item>
QMap<QString, Item> namedFromJson(const QJsonValue& json, Item (*read)(const QJsonValue&)) {
    const QJsonObject named = json.toObject();
    QMap<QString, Item> items;
    for (auto entry = named.begin(); entry != named.end(); ++entry) {
        items[entry.key()] = read(*entry);
    }
    return items;
}

} // namespace

QJsonObject ChangeState::toJson() const {
    return {{"set", setId},
            {"page", changePageNames().at(static_cast<int>(page))},
            {"unit", unit == change::Unit::Major ? "major" : "minor"},
            {"amount", amount},
            {"price", price},
            {"paid", paid},
            {"round", rounds},
            {"halves_down", QJsonArray::fromStringList(QStringList(halvesDown.begin(), halvesDown.end()))},
            {"use_drawer", usesDrawer},
            {"own_sets", namedToJson(ownSets, ownSetToJson)},
            {"drawers", namedToJson(drawers, piecesToJson)},
            {"days", namedToJson(days, dayToJson)}};
}

ChangeState ChangeState::fromJson(const QJsonObject& json) {
    ChangeState state;
    for (const auto& [name, own] : namedFromJson(json["own_sets"], ownSetFromJson).asKeyValueRange()) {
        if (!name.isEmpty() && state.ownSets.size() < kMostOwnSets && change::coinSetOf(own, {})) {
            state.ownSets[name] = own;
        }
    }
    state.setId = json["set"].toString();
    if (state.ownSetName().isEmpty() && change::findCurrency(state.setId.toStdString()) == nullptr) {
        state.setId = usCoinsId();
    }
    // Version 1.0 has "sale" in place of "page".
    const QString pageName = json["page"].toString(json["sale"].toBool() ? "sale" : "amount");
    state.page = static_cast<ChangePage>(std::max<qsizetype>(changePageNames().indexOf(pageName), 0));
    state.unit = json["unit"] == "major" ? change::Unit::Major : change::Unit::Minor;
    state.amount = json["amount"].toString(state.amount);
    state.price = json["price"].toString(state.price);
    state.paid = json["paid"].toString(state.paid);
    state.rounds = json["round"].toBool();
    const QStringList down = json["halves_down"].toVariant().toStringList();
    state.halvesDown.insert(down.begin(), down.end());
    state.usesDrawer = json["use_drawer"].toBool();
    state.drawers = namedFromJson(json["drawers"], piecesFromJson);
    state.days = namedFromJson(json["days"], dayFromJson);
    return state;
}

} // namespace reckoner::models

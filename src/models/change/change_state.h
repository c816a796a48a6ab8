#pragma once

#include "engines/change/money/coin_set.h"
#include "engines/change/reading/amount_reader.h"

#include <QJsonObject>
#include <QString>

#include <map>

namespace reckoner::models {

inline constexpr std::size_t kMaxOwnSets = 100;
inline constexpr qsizetype kMaxSetNameLength = 40;

/// All that the Change tab keeps. A set's id is "us-coins", a currency's code, or "own:" and a name.
struct ChangeState {
    QString setId = usCoinsId();
    bool isSale = false;
    /// What a number with no sign means in the amount field. A price and a payment are always in major units.
    change::Unit unit = change::Unit::Minor;
    QString amount = "68";
    QString price = "4.32";
    QString paid = "5";
    /// Round to cash where the currency leaves that to the shop.
    bool rounds = false;
    bool usesDrawer = false;
    /// By name.
    std::map<QString, change::Values> ownSets;
    /// By set id, for the sets whose drawer has been changed.
    std::map<QString, change::Pieces> drawers;

    static QString usCoinsId() { return "us-coins"; }
    static QString ownSetId(const QString& name) { return "own:" + name; }

    /// The chosen set; the four US coins if the id names none.
    change::CoinSet coinSet() const;
    /// Empty unless the chosen set is the user's own.
    QString ownSetName() const;
    /// The chosen set's drawer, with a count for each of its values. A new one holds a few of each.
    change::Pieces drawer() const;

    /// Empties the price and the payment, or the amount.
    void clearFields();

    QJsonObject toJson() const;
    /// Whatever is missing or damaged takes its default.
    static ChangeState fromJson(const QJsonObject& json);

    bool operator==(const ChangeState&) const = default;
};

} // namespace reckoner::models

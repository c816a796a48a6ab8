#pragma once

#include "engines/change/own_currency.h"
#include "engines/change/till/cash_up.h"

#include <QJsonObject>
#include <QMap>
#include <QString>

#include <set>

namespace reckoner::models {

inline constexpr qsizetype kMostOwnSets = 100;
inline constexpr qsizetype kMostSetNameLength = 40;

enum class ChangePage { Amount, Sale, Practise, CashUp };

/// One drawer's day, from one cashing up to the next.
struct TillDay {
    change::Takings takings = {};
    /// As typed, by value. Holds only the counts that have been entered.
    QMap<change::Money, QString> counted = {};
    QString wantedFloat = {};

    bool operator==(const TillDay&) const = default;
};

/// All that the Change tab keeps, but for practice. A set's id is "us-coins", a currency's code, or "own:" and a name.
/// Each step of undo keeps two copies, so the maps are Qt's, whose copies share what has not changed.
struct ChangeState {
    QString setId = usCoinsId();
    ChangePage page = ChangePage::Amount;
    /// What a whole number with no sign means in the amount field. Other fields are always in major units.
    change::Unit unit = change::Unit::Minor;
    QString amount = "68";
    QString price = "4.32";
    QString paid = "5";
    /// Round to cash where the currency leaves that to the shop.
    bool rounds = false;
    /// The ids of the table's currencies in which the shop rounds a half down.
    std::set<QString> halvesDown;
    bool usesDrawer = false;
    /// By name.
    QMap<QString, change::OwnCurrency> ownSets;
    /// By set id, for the sets where they have been changed.
    QMap<QString, change::Pieces> drawers;
    QMap<QString, TillDay> days;

    static QString usCoinsId() { return "us-coins"; }
    static QString ownSetId(const QString& name) { return "own:" + name; }

    bool isSale() const { return page == ChangePage::Sale; }
    /// The chosen set; the four US coins if the id names none.
    change::CoinSet coinSet() const;
    /// Empty unless the chosen set is the user's own.
    QString ownSetName() const;
    /// The shop's rule for the chosen currency, or the rule that an own one was saved with.
    change::Half half() const;
    /// The chosen set's drawer, with a count for each of its values. A new one holds a few of each.
    change::Pieces drawer() const;
    TillDay day() const;
    /// What the records say that the chosen set's drawer holds. Nothing if none are kept, or none has been made.
    std::optional<change::Money> expected() const;

    /// Empties the price and the payment, the amount, or the count.
    void clearFields();

    QJsonObject toJson() const;
    /// Whatever is missing or damaged takes its default.
    static ChangeState fromJson(const QJsonObject& json);

    bool operator==(const ChangeState&) const = default;
};

} // namespace reckoner::models

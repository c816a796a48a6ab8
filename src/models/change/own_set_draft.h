#pragma once

#include "engines/change/own_currency.h"

#include <QString>

namespace reckoner::models {

/// A currency of the user's own, as it stands in the fields.
struct OwnSetDraft {
    enum class Field { Name, Sign, Coins, Notes, Rounding };
    struct Mistake {
        Field field = Field::Coins;
        QString message = {};
    };

    QString name = {};
    QString coins = {};
    QString notes = {};
    QString sign = {};
    int decimals = 0;
    change::Writing writing = change::Writing::SignFirst;
    QString rounding = {};
    change::Half half = change::Half::Up;

    static OwnSetDraft of(const QString& name, const change::OwnCurrency& own);

    /// Always one that gives a set of pieces.
    tl::expected<change::OwnCurrency, Mistake> read() const;
    /// The name to keep it under. With none typed, it is named after its values.
    QString nameFor(const change::OwnCurrency& own) const;
    /// An amount as it would be written in this way.
    QString sample(change::Writing way) const;

    bool operator==(const OwnSetDraft&) const = default;
};

} // namespace reckoner::models

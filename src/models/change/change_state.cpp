#include "models/change/change_state.h"

namespace reckoner::models {
namespace {

change::Pieces withEveryValue(const change::CoinSet& set, const change::Pieces& known, std::int64_t otherwise) {
    change::Pieces pieces;
    for (const change::Money value : set.values()) {
        pieces[value] = known.contains(value) ? known.at(value) : otherwise;
    }
    return pieces;
}

} // namespace

change::CoinSet ChangeState::coinSet() const {
    if (const QString name = ownSetName(); !name.isEmpty()) {
        return change::coinSetOf(ownSets.value(name), name.toUpper().toStdString()).value();
    }
    const change::Currency* currency = change::findCurrency(setId.toStdString());
    return currency != nullptr ? change::CoinSet(*currency) : change::CoinSet();
}

QString ChangeState::ownSetName() const {
    const QString name = setId.mid(ownSetId({}).size());
    return setId == ownSetId(name) && ownSets.contains(name) ? name : QString();
}

change::Half ChangeState::half() const {
    if (const QString name = ownSetName(); !name.isEmpty()) {
        return ownSets.value(name).half;
    }
    return halvesDown.contains(setId) ? change::Half::Down : change::Half::Up;
}

change::Pieces ChangeState::drawer() const {
    constexpr std::int64_t kStartingCount = 10;
    return drawers.contains(setId) ? withEveryValue(coinSet(), drawers.value(setId), 0)
                                   : withEveryValue(coinSet(), {}, kStartingCount);
}

TillDay ChangeState::day() const {
    return days.value(setId);
}

std::optional<change::Money> ChangeState::expected() const {
    const bool hasRecords = drawers.contains(setId) && (usesDrawer || day().takings != change::Takings());
    return hasRecords ? std::optional(change::worthOf(drawer())) : std::nullopt;
}

void ChangeState::clearFields() {
    if (page == ChangePage::Amount) {
        amount.clear();
    } else if (page == ChangePage::Sale) {
        price.clear();
        paid.clear();
    } else if (page == ChangePage::CashUp && days.contains(setId)) {
        days[setId].counted.clear();
    }
}

} // namespace reckoner::models

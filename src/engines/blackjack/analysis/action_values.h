#pragma once

#include "engines/blackjack/play/action.h"

#include <optional>

namespace reckoner::blackjack {

/// The expected gain of each allowed action, per unit of the first bet.
class ActionValues {
public:
    std::optional<double>& operator[](Action action) { return values_[static_cast<std::size_t>(action)]; }
    std::optional<double> operator[](Action action) const { return values_[static_cast<std::size_t>(action)]; }

    /// Of equally good actions, the first in kActions.
    Action best() const {
        Action leader = kActions.front();
        for (const Action action : kActions) {
            leader = (*this)[action] > (*this)[leader] ? action : leader;
        }
        return leader;
    }

    double bestValue() const { return (*this)[best()].value_or(0); }

    /// What taking this action rather than the best gives away; 0 for one that has no value.
    double cost(Action action) const { return bestValue() - (*this)[action].value_or(bestValue()); }

private:
    std::array<std::optional<double>, kActions.size()> values_;
};

} // namespace reckoner::blackjack

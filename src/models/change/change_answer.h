#pragma once

#include "engines/change/till/sale.h"
#include "models/change/change_state.h"

namespace reckoner::models {

enum class ChangeField { Amount, Price, Paid };

/// What the engine makes of a ChangeState.
struct ChangeAnswer {
    struct Mistake {
        ChangeField field;
        QString message;
    };

    change::CoinSet set;
    /// The answer is slow in coming, and this holds nothing but the set.
    bool isPending = false;
    /// Neither is there while a field is empty.
    std::optional<change::Change> change;
    std::optional<Mistake> mistake;
    /// The smallest amount where greedy fails for this set, and that in words.
    std::optional<change::Money> counterexample;
    QString greedyCheck;
};

ChangeAnswer answerChange(const ChangeState& state);

/// Whether answerChange() is sure to take only a small part of a frame.
bool isQuickToAnswer(const ChangeState& state);

} // namespace reckoner::models

#pragma once

#include "models/change/change_state.h"

namespace reckoner::models {

enum class ChangeField { Amount, Price, Paid, Float, Count };

/// What the engine makes of a ChangeState's page.
struct ChangeAnswer {
    struct Mistake {
        ChangeField field = ChangeField::Amount;
        QString message = {};
        /// More typing would mend it, so it is shown only on Enter.
        bool isHalfTyped = false;
        /// The piece whose count it is in.
        change::Money value = 0;
    };

    change::CoinSet set;
    /// The answer is slow in coming, and this holds nothing but the set.
    bool isPending = false;
    /// Neither is there while a field is empty.
    std::optional<change::Change> change;
    std::optional<Mistake> mistake;
    /// In a sale whose payment is missing, or less than the price.
    std::optional<change::Money> toPay;
    /// The drawer as completing the sale would leave it.
    Result<change::Pieces> drawerAfter;
    /// The smallest amount where greedy fails for this set, and that in words.
    std::optional<change::Money> counterexample;
    QString greedyCheck;
    std::optional<change::CashUp> cashUp;
};

ChangeAnswer answerChange(const ChangeState& state, const JobControl& control = {});

/// Whether answerChange() is sure to take only a small part of a frame.
bool isQuickToAnswer(const ChangeState& state);

} // namespace reckoner::models

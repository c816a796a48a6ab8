#pragma once

#include "engines/blackjack/play/round.h"
#include "engines/blackjack/play/rules_text.h"
#include "engines/common/random.h"

#include <QString>

namespace reckoner::blackjack {

inline Rules rulesFrom(const QString& text) {
    return parseRules(text.toStdString()).value();
}

inline std::vector<Card> cardsFrom(const QString& text) {
    return parseCards(text.toStdString()).value();
}

/// Any rules at all, a quarter of them the classroom's.
inline Rules randomRules(Random& random) {
    Rules rules = random.below(4) == 0 ? Rules::classroom() : Rules::casino();
    for (const RuleOption& option : ruleOptions()) {
        if (option.game == rules.game) {
            option.choose(rules, random.below(option.choices.size()));
        }
    }
    if (rules.isCasino()) {
        rules.penetration = random.below(5) / 4.0;
    }
    return rules;
}

/// Splits when it can, so that long rounds are common.
inline Action randomAction(const Round& round, Random& random) {
    Action action = Action::Split;
    while (!round.allows(action)) {
        action = kActions[random.below(kActions.size())];
    }
    return action;
}

} // namespace reckoner::blackjack

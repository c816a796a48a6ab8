#pragma once

#include "engines/blackjack/play/rules.h"

#include <string>
#include <vector>

namespace reckoner::blackjack {

/// One adjustable rule, as the command line and stored text spell it.
struct RuleOption {
    std::string_view name;
    Game game;
    std::string_view help;
    std::vector<std::string_view> choices;
    std::size_t (*chosen)(const Rules&);
    void (*choose)(Rules&, std::size_t);
    /// Few tables have it, so formatRules leaves it out at its first choice.
    bool isRare = false;
};

/// "classroom" or "casino", also in the store.
std::string_view gameName(Game game);

/// Every rule but the penetration, which is a number rather than a choice.
std::span<const RuleOption> ruleOptions();

/// The rules of the preset with this id.
Result<Rules> presetRules(std::string_view id);
/// Changes the rule named in ruleOptions(), or "penetration".
Result<Rules> withOption(Rules rules, std::string_view name, std::string_view value);

/// "casino decks=6 soft17=stand ...", which parseRules reads back.
std::string formatRules(const Rules& rules);
Result<Rules> parseRules(std::string_view text);

/// The rules in short sentences with no full stop, those that a felt would state first.
std::vector<std::string> ruleSentences(const Rules& rules);

} // namespace reckoner::blackjack

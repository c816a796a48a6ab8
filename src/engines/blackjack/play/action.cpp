#include "engines/blackjack/play/action.h"

#include "engines/blackjack/play/word_list.h"
#include "engines/common/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace reckoner::blackjack {

std::string_view actionName(Action action) {
    constexpr std::array<std::string_view, kActions.size()> kNames{"stand",     "hit",     "double", "split",
                                                                   "surrender", "decline", "insure"};
    return kNames[static_cast<std::size_t>(action)];
}

std::string formatActions(std::span<const Action> actions) {
    std::string text;
    for (const Action action : actions) {
        text += text.empty() ? "" : ",";
        text += actionName(action);
    }
    return text;
}

Result<std::vector<Action>> parseActions(std::string_view text) {
    std::vector<Action> actions;
    for (const std::string_view word : wordsOf(text)) {
        const std::string name = lowercase(word);
        const auto* found = std::ranges::find(kActions, name, actionName);
        if (found == kActions.end()) {
            return fail(fmt::format("action {} is {}; an action is hit, stand, double, split, surrender, insure or "
                                    "decline",
                                    actions.size() + 1, word.empty() ? "missing" : quote(word)));
        }
        actions.push_back(*found);
    }
    return actions;
}

} // namespace reckoner::blackjack

#include "engines/blackjack/play/word_list.h"

#include <algorithm>

namespace reckoner::blackjack {

std::vector<std::string_view> wordsOf(std::string_view text) {
    constexpr std::string_view kSeparators = ", \t\r\n";
    std::vector<std::string_view> words;
    bool wordSinceComma = false;
    while (!text.empty()) {
        const std::size_t length = std::min(text.find_first_of(kSeparators), text.size());
        if (length > 0) {
            words.push_back(text.substr(0, length));
            wordSinceComma = true;
        } else if (text.front() == ',') {
            if (!wordSinceComma) {
                words.emplace_back();
            }
            wordSinceComma = false;
        }
        text.remove_prefix(std::max<std::size_t>(length, 1));
    }
    return words;
}

} // namespace reckoner::blackjack

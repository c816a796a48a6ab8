#include "judge/exercises/coin_wording.h"

#include "engines/common/text.h"

#include <algorithm>
#include <optional>
#include <vector>

namespace reckoner::judge {
namespace {

constexpr CoinCounts kCoinValues{1, 5, 10, 25};

/// A number, or the name of a coin.
struct Mention {
    std::optional<std::size_t> coin;
    std::int64_t number = 0;
    std::size_t line = 0;
};

using Mentions = std::vector<Mention>;

std::optional<std::size_t> coinNamed(const std::string& word) {
    constexpr std::array<std::string_view, 4> kStems{"pen", "nic", "dime", "qua"};
    for (std::size_t coin = 0; coin < kStems.size(); ++coin) {
        if (word.starts_with(kStems[coin]) || word == kStems[coin].substr(0, 1)) {
            return coin;
        }
    }
    return std::nullopt;
}

Mentions mentionsIn(std::string_view output) {
    Mentions mentions;
    std::size_t line = 0;
    for (std::size_t start = 0, end = 1; start < output.size(); start = end++) {
        const char first = output[start];
        while (end < output.size() &&
               ((isLetter(first) && isLetter(output[end])) || (isDigit(first) && isDigit(output[end])))) {
            ++end;
        }
        const std::string_view piece = output.substr(start, end - start);
        line += first == '\n' ? 1 : 0;
        if (isDigit(first)) {
            mentions.push_back({std::nullopt, parseInteger<std::int64_t>(piece).value_or(-1), line});
        } else if (const auto coin = coinNamed(lowercase(piece))) {
            mentions.push_back({coin, 0, line});
        }
    }
    return mentions;
}

/// The number `offset` places from each coin's name, with only numbers between. The last mention counts.
CoinCounts countsBeside(const Mentions& mentions, std::ptrdiff_t offset, std::size_t linesApart) {
    CoinCounts counts{};
    for (std::ptrdiff_t index = 0; index < std::ssize(mentions); ++index) {
        const std::ptrdiff_t other = index + offset;
        const Mention& name = mentions[index];
        if (name.coin && other >= 0 && other < std::ssize(mentions) && !mentions[other].coin &&
            !mentions[index + (offset > 0 ? 1 : -1)].coin && mentions[other].line == name.line + linesApart) {
            counts[*name.coin] = mentions[other].number;
        }
    }
    return counts;
}

/// Four names in a row, and four numbers under them.
bool hasTable(const Mentions& mentions, const CoinCounts& counts) {
    for (std::size_t start = 0; start + (2 * counts.size()) <= mentions.size(); ++start) {
        CoinCounts found{-1, -1, -1, -1};
        for (std::size_t column = start; column < start + counts.size(); ++column) {
            const Mention& below = mentions[column + counts.size()];
            if (mentions[column].coin && !below.coin) {
                found[*mentions[column].coin] = below.number;
            }
        }
        if (found == counts) {
            return true;
        }
    }
    return false;
}

/// The counts from either end, alone or each with its coin's value.
bool hasBareNumbers(const Mentions& mentions, const CoinCounts& counts) {
    std::array<std::vector<std::int64_t>, 3> forms;
    for (std::size_t coin = 0; coin < counts.size(); ++coin) {
        forms[0].push_back(counts[coin]);
        forms[1].insert(forms[1].end(), {counts[coin], kCoinValues[coin]});
        forms[2].insert(forms[2].end(), {kCoinValues[coin], counts[coin]});
    }
    return std::ranges::any_of(forms, [&](const std::vector<std::int64_t>& form) {
        const std::vector<std::int64_t> backwards(form.rbegin(), form.rend());
        return !std::ranges::search(mentions, form, {}, &Mention::number).empty() ||
               !std::ranges::search(mentions, backwards, {}, &Mention::number).empty();
    });
}

} // namespace

CoinCounts fewestCoins(int cents) {
    CoinCounts counts{};
    std::int64_t left = cents;
    for (std::size_t coin = counts.size(); coin-- > 0;) {
        counts[coin] = left / kCoinValues[coin];
        left %= kCoinValues[coin];
    }
    return counts;
}

bool namesCoins(std::string_view output, const CoinCounts& counts) {
    Mentions mentions = mentionsIn(output);
    // Two places away is for "Quarters (25c): 3", and one line down for a name with its number under it.
    for (const auto& [offset, linesApart] : {std::pair{-1, 0U}, {1, 0U}, {-2, 0U}, {2, 0U}, {1, 1U}}) {
        if (countsBeside(mentions, offset, linesApart) == counts) {
            return true;
        }
    }
    if (hasTable(mentions, counts)) {
        return true;
    }
    // Names that stand before all the numbers are a greeting. Any others have been tried.
    mentions.erase(mentions.begin(),
                   std::ranges::find_if(mentions, [](const Mention& mention) { return !mention.coin; }));
    return std::ranges::none_of(mentions, [](const Mention& mention) { return mention.coin.has_value(); }) &&
           hasBareNumbers(mentions, counts);
}

} // namespace reckoner::judge

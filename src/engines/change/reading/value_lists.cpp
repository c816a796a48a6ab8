#include "engines/change/reading/value_lists.h"

#include "engines/change/reading/plain_text.h"
#include "engines/common/text.h"

#include <algorithm>
#include <fmt/format.h>
#include <fmt/ranges.h>

namespace reckoner::change {
namespace {

Result<std::vector<std::string>> listItems(std::string_view text) {
    if (text.size() > kMaxListBytes) {
        return fail(fmt::format("the list is longer than the limit of {} bytes", grouped(kMaxListBytes)));
    }
    std::string plain = replaceAll(replaceAll(PlainText(text).text(), ": ", ":"), " :", ":");
    std::ranges::replace_if(
        plain, [](char c) { return std::string_view(",;[]{}()").find(c) != std::string_view::npos; }, ' ');
    const std::vector<std::string_view> items = words(plain);
    if (items.empty()) {
        return fail("the list is empty");
    }
    return std::vector<std::string>(items.begin(), items.end());
}

Result<Money> readValue(std::string_view text) {
    const std::optional<Money> value = parseInteger<Money>(text);
    if (!value || *value < 1 || *value > kMaxValue) {
        return fail(
            fmt::format("{} is not a value: each is a whole number from 1 to {}", quote(text), grouped(kMaxValue)));
    }
    return *value;
}

} // namespace

Result<Values> readValues(std::string_view text) {
    return listItems(text).and_then([](const std::vector<std::string>& items) -> Result<Values> {
        Values values;
        for (const std::string& item : items) {
            const Result<Money> value = readValue(item);
            if (!value) {
                return fail(value.error());
            }
            values.push_back(*value);
        }
        return values;
    });
}

std::string writeValues(const Values& values) {
    return fmt::format("{}", fmt::join(values.rbegin(), values.rend(), ", "));
}

Result<Pieces> readStock(std::string_view text) {
    return listItems(text).and_then([](const std::vector<std::string>& items) -> Result<Pieces> {
        Pieces stock;
        for (const std::string& item : items) {
            const std::vector<std::string_view> parts = split(item, ':');
            const std::optional<std::int64_t> count = parseInteger<std::int64_t>(parts.back());
            if (parts.size() != 2 || !count || *count < 0 || *count > kMaxStockOfOneKind) {
                return fail(fmt::format("{} is not VALUE:COUNT with a count from 0 to {}", quote(item),
                                        grouped(kMaxStockOfOneKind)));
            }
            const Result<Money> value = readValue(parts.front());
            if (!value) {
                return fail(value.error());
            }
            if (!stock.emplace(*value, *count).second) {
                return fail(fmt::format("the value {} is listed twice", *value));
            }
        }
        return stock;
    });
}

} // namespace reckoner::change

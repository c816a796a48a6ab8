#include "engines/vectors/reading/place.h"

#include "engines/common/text.h"
#include "engines/vectors/limits.h"

#include <algorithm>
#include <fmt/format.h>

namespace reckoner::vectors {

tl::unexpected<Error> failAt(std::string_view text, std::size_t offset, std::string message) {
    const std::string_view before = text.substr(0, offset);
    const std::string_view line = before.substr(before.rfind('\n') + 1);
    return fail(std::move(message), static_cast<std::size_t>(std::ranges::count(before, '\n')) + 1,
                characterCount(line) + 1);
}

Result<void> checkTextSize(std::string_view text) {
    if (text.size() > kMaxTextBytes) {
        return fail(fmt::format("the text is longer than the limit of {} MB", kMaxTextBytes >> 20));
    }
    return {};
}

} // namespace reckoner::vectors

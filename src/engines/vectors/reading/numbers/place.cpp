#include "engines/vectors/reading/numbers/place.h"

#include "engines/common/text.h"

#include <algorithm>

namespace reckoner::vectors {

tl::unexpected<Error> failAt(std::string_view text, std::size_t offset, std::string message) {
    const std::string_view before = text.substr(0, offset);
    const std::string_view line = before.substr(before.rfind('\n') + 1);
    return fail(std::move(message), static_cast<std::size_t>(std::ranges::count(before, '\n')) + 1,
                characterCount(line) + 1);
}

} // namespace reckoner::vectors

#include "engines/vectors/limits.h"

#include "engines/common/text.h"

#include <fmt/format.h>

namespace reckoner::vectors {

Result<void> checkTextSize(std::string_view text) {
    if (text.size() > kMaxTextBytes) {
        return fail(fmt::format("the text is longer than the limit of {} MB", kMaxTextBytes >> 20));
    }
    return {};
}

tl::unexpected<Error> stopped() {
    return fail("the calculation was stopped");
}

std::string tooManyEntries() {
    return fmt::format("the vector is longer than the limit of {} entries", grouped(kMaxEntries));
}

} // namespace reckoner::vectors

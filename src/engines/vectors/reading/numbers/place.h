#pragma once

#include "engines/common/error.h"

#include <string>
#include <string_view>

namespace reckoner::vectors {

/// A failure at a byte offset of UTF-8 text, placed by line and character.
[[nodiscard]] tl::unexpected<Error> failAt(std::string_view text, std::size_t offset, std::string message);

} // namespace reckoner::vectors

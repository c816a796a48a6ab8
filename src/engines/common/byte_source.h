#pragma once

#include "engines/common/error.h"

#include <functional>
#include <string_view>

namespace reckoner {

/// Fills a buffer with the next bytes of a file and says how many; 0 at the end.
using ByteSource = std::function<Result<std::size_t>(char* buffer, std::size_t capacity)>;

/// The bytes must outlive the source.
inline ByteSource sourceOf(std::string_view bytes) {
    return [bytes](char* buffer, std::size_t capacity) mutable -> Result<std::size_t> {
        const std::size_t count = bytes.copy(buffer, capacity);
        bytes.remove_prefix(count);
        return count;
    };
}

} // namespace reckoner

#pragma once

// Declared ahead of its header, so that a Result cannot be dropped unseen.
namespace tl {
template <class T, class E>
class [[nodiscard]] expected;
} // namespace tl

#include <tl/expected.hpp>

#include <cstddef>
#include <string>

namespace reckoner {

/// Why input was refused, and where. Lines and columns count from 1; 0 means that there is none.
struct Error {
    std::string message;
    std::size_t line = 0;
    std::size_t column = 0;

    bool operator==(const Error&) const = default;
};

template <typename T>
using Result = tl::expected<T, Error>;

tl::unexpected<Error> fail(std::string message, std::size_t line = 0, std::size_t column = 0);
tl::unexpected<Error> fail(Error error);

/// "line 3, column 5: message"
std::string describe(const Error& error);

} // namespace reckoner

#include "engines/common/error.h"

#include <fmt/core.h>

namespace reckoner {

tl::unexpected<Error> fail(std::string message, std::size_t line, std::size_t column) {
    return fail(Error{std::move(message), line, column});
}

tl::unexpected<Error> fail(Error error) {
    return tl::unexpected<Error>(std::move(error));
}

std::string describe(const Error& error) {
    if (error.line != 0 && error.column != 0) {
        return fmt::format("line {}, column {}: {}", error.line, error.column, error.message);
    }
    if (error.line != 0) {
        return fmt::format("line {}: {}", error.line, error.message);
    }
    if (error.column != 0) {
        return fmt::format("column {}: {}", error.column, error.message);
    }
    return error.message;
}

} // namespace reckoner

#include "tests/support/resource_limit.h"

#include <stdexcept>

namespace reckoner::test {

bool ResourceLimit::isPossible() {
    return false;
}

ResourceLimit::ResourceLimit(Resource /*resource*/, std::uint64_t /*bytes*/) : kind_(0) {
    throw std::logic_error("a process cannot lower its own limits on Windows");
}

ResourceLimit::~ResourceLimit() = default;

} // namespace reckoner::test

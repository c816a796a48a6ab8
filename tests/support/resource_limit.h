#pragma once

#include <cstdint>

namespace reckoner::test {

enum class Resource { FileSize, SpareMemory };

/// Holds this process to a number of bytes, for as long as it lives.
class ResourceLimit {
public:
    static bool isPossible();

    ResourceLimit(Resource resource, std::uint64_t bytes);
    ~ResourceLimit();
    ResourceLimit(const ResourceLimit&) = delete;
    ResourceLimit& operator=(const ResourceLimit&) = delete;

private:
    int kind_;
    std::uint64_t before_ = 0;
};

} // namespace reckoner::test

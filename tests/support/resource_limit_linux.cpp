#include "tests/support/resource_limit.h"

#include <csignal>
#include <fstream>
#include <sys/resource.h>
#include <unistd.h>
#include <utility>

namespace reckoner::test {
namespace {

std::uint64_t exchangeLimit(int kind, std::uint64_t bytes) {
    rlimit limit{};
    getrlimit(kind, &limit);
    const std::uint64_t before = std::exchange(limit.rlim_cur, bytes);
    setrlimit(kind, &limit);
    return before;
}

std::uint64_t memoryMapped() {
    std::uint64_t pages = 0;
    std::ifstream("/proc/self/statm") >> pages;
    return pages * static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE));
}

} // namespace

bool ResourceLimit::isPossible() {
    return true;
}

ResourceLimit::ResourceLimit(Resource resource, std::uint64_t bytes)
    : kind_(resource == Resource::FileSize ? RLIMIT_FSIZE : RLIMIT_AS) {
    // So that a write past the limit fails, as on a full disk.
    std::signal(SIGXFSZ, SIG_IGN);
    before_ = exchangeLimit(kind_, resource == Resource::FileSize ? bytes : memoryMapped() + bytes);
}

ResourceLimit::~ResourceLimit() {
    exchangeLimit(kind_, before_);
}

} // namespace reckoner::test

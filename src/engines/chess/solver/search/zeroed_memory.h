#pragma once

#include <cstddef>
#include <cstdlib>
#include <memory>

namespace reckoner::chess::solver {

/// A block of zeros that costs nothing until it is touched, and then only for the pages touched.
class ZeroedMemory {
public:
    /// Gives less than asked for if the system refuses that much.
    explicit ZeroedMemory(std::size_t bytes);

    /// Aligned for any cache line.
    std::byte* data() const { return data_; }
    std::size_t size() const { return size_; }

    /// A hint that megabytes of it are about to be used at random.
    void preferLargePages() const;

private:
    std::unique_ptr<void, decltype(&std::free)> block_{nullptr, &std::free};
    std::byte* data_ = nullptr;
    std::size_t size_;
};

} // namespace reckoner::chess::solver

#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <string>
#include <string_view>

namespace reckoner::judge {

/// FNV-1a, which unlike std::hash is the same everywhere, so that it can be stored.
class Digest {
public:
    void add(std::string_view bytes) {
        for (const char byte : bytes) {
            add(std::uint64_t{static_cast<unsigned char>(byte)});
        }
    }
    void add(std::uint64_t number) { value_ = (value_ ^ number) * 0x100000001B3U; }

    std::uint64_t value() const { return value_; }
    std::string text() const { return fmt::format("{:016x}", value_); }

private:
    std::uint64_t value_ = 0xCBF29CE484222325U;
};

} // namespace reckoner::judge

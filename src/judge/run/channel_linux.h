#pragma once

#include <string>
#include <utility>

namespace reckoner::judge {

/// Owns a file descriptor.
class Descriptor {
public:
    Descriptor() = default;
    explicit Descriptor(int number) : number_(number) {}
    Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    Descriptor& operator=(Descriptor&& other) noexcept {
        std::swap(number_, other.number_);
        return *this;
    }
    ~Descriptor();

    int number() const { return number_; }

private:
    int number_ = -1;
};

/// Both ends of a pipe or a socket. Ours never blocks.
struct Channel {
    Descriptor ours;
    Descriptor theirs;

    bool openPipe();
    bool openSocket();

    /// Appends what has arrived, until `text` is longer than `limit`. Returns false when the other end has gone.
    bool drain(std::string& text, std::size_t limit) const;
};

} // namespace reckoner::judge

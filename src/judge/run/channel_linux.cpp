#include "judge/run/channel_linux.h"

#include <array>
#include <cerrno>
#include <fcntl.h>
#include <sys/socket.h>
#include <unistd.h>

namespace reckoner::judge {
namespace {

bool adoptEnds(const std::array<int, 2>& ends, Channel& channel) {
    channel.ours = Descriptor(ends[0]);
    channel.theirs = Descriptor(ends[1]);
    return fcntl(ends[0], F_SETFL, O_NONBLOCK) == 0;
}

} // namespace

Descriptor::~Descriptor() {
    if (number_ >= 0) {
        close(number_);
    }
}

bool Channel::openPipe() {
    std::array<int, 2> ends{};
    return pipe2(ends.data(), O_CLOEXEC) == 0 && adoptEnds(ends, *this);
}

bool Channel::openSocket() {
    std::array<int, 2> ends{};
    return socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) == 0 && adoptEnds(ends, *this);
}

bool Channel::drain(std::string& text, std::size_t limit) const {
    std::array<char, 16384> buffer;
    while (text.size() <= limit) {
        const ssize_t count = read(ours.number(), buffer.data(), buffer.size());
        if (count <= 0) {
            return count < 0 && (errno == EAGAIN || errno == EINTR);
        }
        text.append(buffer.data(), count);
    }
    return true;
}

} // namespace reckoner::judge

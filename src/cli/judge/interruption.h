#pragma once

#include <stop_token>
#include <thread>

namespace reckoner::cli {

/// Turns Ctrl+C and a request to terminate into a stop token, so that judged programs and their folders are cleared
/// away first. The signal then takes its usual course when this object goes.
class Interruption {
public:
    Interruption();
    ~Interruption();

    std::stop_token token() const { return source_.get_token(); }

private:
    std::stop_source source_;
    std::jthread watcher_;
};

} // namespace reckoner::cli

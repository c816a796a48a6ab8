#pragma once

#include "engines/common/error.h"
#include "judge/run/limits.h"

#include <array>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace reckoner::judge {

struct HandleCloser {
    void operator()(void* handle) const;
};
using Handle = std::unique_ptr<void, HandleCloser>;

/// With the reason that Windows gives for the last call that failed.
tl::unexpected<Error> systemFailure(std::string_view action);

struct Launch {
    std::vector<std::string> arguments;
    std::vector<std::string> environment;
    std::filesystem::path folder;
    std::array<void*, 3> streams{}; ///< Standard input, output and error. No other handle is inherited.
    std::uint64_t committedBytes = 0;
    std::uint64_t processorSeconds = 0;
};

/// A process and all that it starts, in a job object. They are ended when the owner goes, or Reckoner does.
class Job {
public:
    static Result<Job> start(const Launch& launch);

    Job(Job&&) = default;
    Job& operator=(Job&&) = delete;
    ~Job();

    /// The first process's exit status, if it ends within the time.
    std::optional<unsigned> waitForExit(unsigned milliseconds) const;

    /// All but `running`, which takes two looks.
    Usage usage() const;

private:
    Job() = default;

    Handle job_;
    Handle process_;
};

} // namespace reckoner::judge

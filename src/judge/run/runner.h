#pragma once

#include "judge/run/sandbox.h"

#include <cstdint>
#include <functional>
#include <memory>

namespace reckoner::judge {

inline constexpr std::uint64_t kMebibyte = std::uint64_t{1} << 20;
inline constexpr int kMaxThreads = 64;
inline constexpr std::uint64_t kMaxFileBytes = 64 * kMebibyte;

struct Limits {
    double processorSeconds = 2;
    std::uint64_t memoryBytes = 512 * kMebibyte;
    std::uint64_t outputBytes = 8 * kMebibyte; ///< Standard output and standard error together.

    /// Time on the clock. It is generous, because a busy machine must not fail a right program.
    double elapsedSeconds() const { return (2 * processorSeconds) + 1; }
};

enum class Ending { Success, ExitStatus, Signal, TimeLimit, Stalled, OutputLimit, MemoryLimit, ThreadLimit, Abandoned };

struct Run {
    Ending ending = Ending::Success;
    int code = 0; ///< The exit status or the signal.
    std::string output;
    std::string errors;
};

/// One sentence on how a run ended, for its author.
std::string describeEnding(const Run& run, const Limits& limits);

struct Command {
    std::vector<std::string> arguments;
    std::filesystem::path folder; ///< The one folder that the command can see besides the system.
    bool writesFolder = false;
    bool isPythonScript = false; ///< The arguments are an interpreter and a script.
};

/// Runs one command on many inputs. The sandbox is kept from one run to the next, unless the run left a process
/// or a file in it. A runner belongs to the thread that uses it.
class Runner {
public:
    Runner(Sandbox sandbox, Command command);
    ~Runner();

    /// `abandon` is asked every few milliseconds. An error is the machine's fault, never the command's.
    Result<Run> run(std::string_view input, const Limits& limits, const std::function<bool()>& abandon = {});

private:
    class Session;

    Sandbox sandbox_;
    Command command_;
    std::unique_ptr<Session> session_;
};

} // namespace reckoner::judge

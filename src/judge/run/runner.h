#pragma once

#include "judge/run/limits.h"
#include "judge/run/sandbox.h"

#include <functional>
#include <memory>

namespace reckoner::judge {

struct Run {
    Ending ending = Ending::Success;
    int code = 0; ///< The exit status or the signal.
    std::string output;
    std::string errors;
};

struct Command {
    std::vector<std::string> arguments;
    std::filesystem::path folder; ///< The one folder that the command can see besides the system.
    bool writesFolder = false;
    bool isPythonScript = false; ///< The arguments are an interpreter and a script.
    std::vector<std::string> environment = {};
    bool reservesAddressSpace = false; ///< As a memory checker does, by the terabyte.
    /// The executable holds a supervisor, and forks for each run. Its runs then share one layout of memory.
    bool supervisesItself = false;
};

/// Runs one command on many inputs. The sandbox is kept from one run to the next, unless the run left a process
/// or a file in it. A runner belongs to the thread that uses it.
class Runner {
public:
    Runner(Sandbox sandbox, Command command);
    ~Runner();

    /// `abandon` is asked every few milliseconds. An error is the machine's fault, never the command's.
    /// `numbers` are further arguments, for this run alone.
    Result<Run> run(std::string_view input, const Limits& limits, const std::function<bool()>& abandon = {},
                    const std::vector<std::uint64_t>& numbers = {});

private:
    class Session;

    Sandbox sandbox_;
    Command command_;
    std::unique_ptr<Session> session_;
};

} // namespace reckoner::judge

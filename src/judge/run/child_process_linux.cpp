#include "judge/run/child_process_linux.h"

#include "judge/run/process_record_linux.h"

#include <fmt/format.h>

#include <cerrno>
#include <csignal>
#include <fcntl.h>
#include <fstream>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

namespace reckoner::judge {
namespace {

std::vector<char*> nullTerminated(const std::vector<std::string>& words) {
    std::vector<char*> pointers;
    pointers.reserve(words.size() + 1);
    for (const std::string& word : words) {
        pointers.push_back(const_cast<char*>(word.c_str()));
    }
    pointers.push_back(nullptr);
    return pointers;
}

void lowerLimit(decltype(RLIMIT_AS) resource, rlim_t value) {
    const rlimit limit{value, value};
    setrlimit(resource, &limit); // Fails only when the limit in force is already lower.
}

void closeFrom(int first) {
    if (syscall(SYS_close_range, first, ~0U, 0) != 0) {
        const long end = sysconf(_SC_OPEN_MAX);
        for (int number = first; number < end; ++number) {
            close(number);
        }
    }
}

/// Runs in our own memory until the exec, so it may neither allocate nor return.
[[noreturn]] void becomeChild(const Launch& launch, int* descriptors, char* const* arguments,
                              char* const* environment) {
    setsid();
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    const int count = static_cast<int>(launch.descriptors.size());
    for (int index = 0; index < count; ++index) {
        descriptors[index] = fcntl(descriptors[index], F_DUPFD, count);
    }
    for (int index = 0; index < count; ++index) {
        dup2(descriptors[index], index);
    }
    closeFrom(count);
    lowerLimit(RLIMIT_CORE, 0);
    lowerLimit(RLIMIT_AS, launch.addressSpaceBytes);
    lowerLimit(RLIMIT_FSIZE, launch.fileBytes);
    lowerLimit(RLIMIT_CPU, launch.processorSeconds);
    if (chdir(launch.folder.c_str()) == 0) {
        execve(arguments[0], arguments, environment);
    }
    _exit(127);
}

void addOwnUsage(const std::filesystem::path& process, Usage& usage) {
    std::ifstream file(process / "stat");
    std::string record;
    std::getline(file, record, '\0');
    addProcessRecord(record, usage);
}

void addTreeUsage(int id, int generationsToSkip, Usage& usage) {
    const std::filesystem::path process = fmt::format("/proc/{}", id);
    if (generationsToSkip <= 0) {
        addOwnUsage(process, usage);
    }
    std::error_code gone;
    for (std::filesystem::directory_iterator task(process / "task", gone), end; task != end; task.increment(gone)) {
        std::ifstream children(task->path() / "children");
        for (int child = 0; children >> child;) {
            addTreeUsage(child, generationsToSkip - 1, usage);
        }
    }
}

} // namespace

Result<ChildProcess> ChildProcess::start(const Launch& launch) {
    // Orphans come to us, so that the destructor can wait until the sandbox is really empty.
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    const auto arguments = nullTerminated(launch.arguments);
    const auto environment = nullTerminated(launch.environment);
    auto descriptors = launch.descriptors;
    // fork() would copy the window's page tables for every test, and stall it with page faults. posix_spawn() cannot
    // set limits.
    const pid_t id = vfork(); // NOLINT(clang-analyzer-security.insecureAPI.vfork)
    if (id == 0) {
        // NOLINTNEXTLINE(clang-analyzer-unix.Vfork): it only makes system calls
        becomeChild(launch, descriptors.data(), arguments.data(), environment.data());
    }
    if (id < 0) {
        return fail(fmt::format("cannot start a process: {}", std::generic_category().message(errno)));
    }
    return ChildProcess(id);
}

ChildProcess::~ChildProcess() {
    if (id_ == 0) {
        return;
    }
    kill(id_, SIGKILL); // Where vfork() is only fork(), it may not have made its group yet.
    kill(-id_, SIGKILL);
    while (waitpid(id_, nullptr, 0) < 0 && errno == EINTR) {
    }
    while (waitpid(-id_, nullptr, 0) > 0 || errno == EINTR) {
    }
}

Usage ChildProcess::usageFrom(int generation) const {
    Usage usage;
    addTreeUsage(id_, generation, usage);
    return usage;
}

} // namespace reckoner::judge

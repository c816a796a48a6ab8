#include "judge/run/platform.h"

#include "judge/run/sandbox.h"

#include <fmt/format.h>

#include <cerrno>
#include <csignal>
#include <cstdlib>

namespace reckoner::judge {

const Platform& platform() {
    static const Platform system{.name = "Linux",
                                 .executableMarks = {"#!", "\177ELF"},
                                 .programName = "program",
                                 .compilerFlags = {"-lm"},
                                 .forks = true};
    return system;
}

Result<std::string> findTool(Language language) {
    const bool isPython = language == Language::Python;
    const char* name = isPython ? "python3" : (language == Language::C ? "cc" : "c++");
    if (const auto path = findSystemProgram(name)) {
        return path->string();
    }
    return fail(fmt::format("this program needs {}, which is not installed (looked in {})", name, kSystemPath));
}

std::filesystem::path makePrivateFolder(const std::filesystem::path& start, std::error_code& error) {
    std::string name = start.string() + "XXXXXX";
    error.assign(mkdtemp(name.data()) != nullptr ? 0 : errno, std::generic_category());
    return name;
}

Crash crashOf(int code) {
    switch (code) {
    case SIGSEGV:
    case SIGBUS:
        return Crash::Memory;
    case SIGFPE:
        return Crash::Arithmetic;
    case SIGABRT:
        return Crash::Abort;
    case SIGXFSZ:
        return Crash::FileSize;
    default:
        return Crash::Other;
    }
}

std::string describeOtherCrash(int code) {
    return fmt::format("It was ended by signal {}.", code);
}

} // namespace reckoner::judge

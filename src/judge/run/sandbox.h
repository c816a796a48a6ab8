#pragma once

#include "engines/common/error.h"

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace reckoner::judge {

/// The only folders searched for compilers and interpreters: the home folder does not exist in the sandbox.
inline constexpr std::string_view kSystemPath = "/usr/local/bin:/usr/bin:/bin";

std::optional<std::filesystem::path> findSystemProgram(std::string_view name);

/// How other people's code is kept from the rest of the machine.
class Sandbox {
public:
    /// No network, no home folder, a read-only system and a private scratch folder. Bubblewrap is tried out here,
    /// and the error says why it cannot be used.
    static Result<Sandbox> open(std::string_view program = "bwrap");
    /// No confinement: the limits alone apply.
    static Sandbox none() { return {}; }

    /// For root in a container without bubblewrap, as on Gradescope: each program runs as a user of its own, who
    /// cannot read another's folder. For anyone else it is none().
    static Sandbox apart();

    bool confines() const { return !bubblewrap_.empty(); }

    /// The path by which a program sees the folder that holds it.
    std::filesystem::path visiblePath(const std::filesystem::path& folder) const;

    /// The words to put before a command so that it runs confined, with `folder` in view.
    std::vector<std::string> commandPrefix(const std::filesystem::path& folder, bool writable) const;

private:
    std::filesystem::path bubblewrap_;
    bool boundsScratch_ = true;
    bool changesUser_ = false;
};

} // namespace reckoner::judge

#pragma once

#include "cli/common/command.h"
#include "engines/blackjack/play/rules.h"

#include <map>

namespace reckoner::cli {

/// The flags that choose the rules. It must outlive the command that it is added to.
class RuleFlags {
public:
    /// `--rules` and a flag for every rule.
    void addTo(CLI::App& command);
    /// `--rules` and the classroom's flags.
    void addClassroomTo(CLI::App& command);
    void addPenetrationTo(CLI::App& command);

    Result<blackjack::Rules> rules() const;

private:
    void addFlagsOf(blackjack::Game game, CLI::App& command);

    std::string preset_ = "classroom";
    std::map<std::string, std::optional<std::string>> values_;
};

/// `--seed`, which is a fresh one when left out.
class SeedOption {
public:
    void addTo(CLI::App& command);
    Result<std::uint64_t> seed() const;

private:
    std::optional<std::string> text_;
};

} // namespace reckoner::cli

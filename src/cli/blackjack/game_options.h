#pragma once

#include "cli/common/command.h"
#include "engines/blackjack/analysis/advice.h"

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
    /// Refuses the classroom, whose endless shoe has no count.
    Result<blackjack::Rules> casinoRules() const;
    bool hasPenetration() const { return values_.contains("penetration") && values_.at("penetration"); }

private:
    void addFlagsOf(blackjack::Game game, CLI::App& command);

    std::string preset_ = "classroom";
    std::map<std::string, std::optional<std::string>> values_;
};

/// Reads `--shoe`, which is a full one when left out.
Result<blackjack::Composition> shoeFrom(const std::optional<std::string>& counts, const blackjack::Rules& rules);
/// Reads `--hand` and `--up`, and deals them from `shoe`.
Result<blackjack::Situation> situationFrom(std::string_view hand, std::string_view up, const blackjack::Rules& rules,
                                           const blackjack::Composition& shoe);

/// `--seed`, which is a fresh one when left out.
class SeedOption {
public:
    void addTo(CLI::App& command);
    Result<std::uint64_t> seed() const;

private:
    std::optional<std::string> text_;
};

} // namespace reckoner::cli

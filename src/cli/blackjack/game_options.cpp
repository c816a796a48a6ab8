#include "cli/blackjack/game_options.h"

#include "cli/blackjack/subcommands.h"
#include "engines/blackjack/play/rules_text.h"
#include "engines/common/random.h"
#include "engines/common/text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace reckoner::cli {

void RuleFlags::addFlagsOf(blackjack::Game game, CLI::App& command) {
    const bool casino = game == blackjack::Game::Casino;
    const blackjack::Rules defaults{.game = game};
    for (const blackjack::RuleOption& option : blackjack::ruleOptions()) {
        if (option.game == game) {
            const std::string help =
                fmt::format("{} (default {})", option.help, option.choices[option.chosen(defaults)]);
            command.add_option(fmt::format("--{}", option.name), values_[std::string(option.name)], help)
                ->type_name(fmt::format("{}", fmt::join(option.choices, "|")))
                ->group(casino ? "With --rules casino" : "With --rules classroom");
        }
    }
}

void RuleFlags::addTo(CLI::App& command) {
    std::vector<std::string> ids;
    for (const blackjack::Preset& preset : blackjack::presets()) {
        ids.emplace_back(preset.id);
    }
    command.add_option("--rules", preset_, listed(ids, "or") + " (default classroom)")->type_name("NAME");
    addFlagsOf(blackjack::Game::Classroom, command);
    addFlagsOf(blackjack::Game::Casino, command);
}

void RuleFlags::addClassroomTo(CLI::App& command) {
    command.add_option("--rules", preset_, "The text game has the classroom rules only")->type_name("classroom");
    addFlagsOf(blackjack::Game::Classroom, command);
}

void RuleFlags::addPenetrationTo(CLI::App& command) {
    command
        .add_option("--penetration", values_["penetration"],
                    "The share of the shoe dealt between shuffles; 0 shuffles every round (0.75 under casino)")
        ->type_name("SHARE")
        ->group("With --rules casino");
}

Result<blackjack::Rules> RuleFlags::rules() const {
    Result<blackjack::Rules> rules = fromOption("--rules", blackjack::presetRules(preset_));
    for (const auto& [name, value] : values_) {
        if (rules && value) {
            rules = blackjack::withOption(*rules, name, trim(*value));
            if (!rules) {
                return fail("--" + rules.error().message);
            }
        }
    }
    return rules;
}

Result<blackjack::Rules> RuleFlags::casinoRules() const {
    Result<blackjack::Rules> chosen = rules();
    if (chosen && !chosen->isCasino()) {
        return fail("the classroom's endless shoe has no count; add --rules casino");
    }
    return chosen;
}

Result<blackjack::Composition> shoeFrom(const std::optional<std::string>& counts, const blackjack::Rules& rules) {
    return counts ? fromOption("--shoe", blackjack::parseComposition(*counts)) : rules.fullShoe();
}

Result<blackjack::Situation> situationFrom(std::string_view hand, std::string_view up, const blackjack::Rules& rules,
                                           const blackjack::Composition& shoe) {
    const auto held = fromOption("--hand", blackjack::parseCards(hand));
    if (!held) {
        return fail(held.error());
    }
    const auto shown = fromOption("--up", blackjack::parseCards(up));
    if (!shown) {
        return fail(shown.error());
    }
    if (shown->size() != 1) {
        return fail(fmt::format("--up: the dealer shows one card, not {}", shown->size()));
    }
    return situationOf(rules, valuesOf(*held), shown->front().value(), shoe);
}

void SeedOption::addTo(CLI::App& command) {
    command.add_option("--seed", text_, "The same seed deals the same cards")->type_name("N");
}

Result<std::uint64_t> SeedOption::seed() const {
    if (!text_) {
        // Few enough bits to survive a reader of JSON that holds numbers as doubles.
        return Random::freshSeed() >> 16U;
    }
    if (const auto seed = parseInteger<std::uint64_t>(trim(*text_))) {
        return *seed;
    }
    return fail(fmt::format("--seed: {} is not a whole number from 0 to {}", quote(*text_), UINT64_MAX));
}

} // namespace reckoner::cli

#include "cli/blackjack/game_options.h"
#include "cli/blackjack/subcommands.h"
#include "engines/blackjack/counting/removal.h"
#include "engines/common/parallel.h"

#include <fmt/format.h>

namespace reckoner::cli {
namespace {

constexpr const char* kRemovalExamples = R"(Examples:
  reckon blackjack removal --rules single-deck
  reckon blackjack removal --rules casino --soft17 hit --json)";

struct RemovalOptions {
    RuleFlags rules;
    bool json = false;
};

Result<Outcome> runRemoval(const RemovalOptions& options) {
    const auto rules = options.rules.casinoRules();
    if (!rules) {
        return fail(rules.error());
    }
    const blackjack::RemovalEffects effects = blackjack::removalEffects(*rules, coreCount());
    for (int value = blackjack::kAce; value <= blackjack::kTen; ++value) {
        const std::string card = cardCode(blackjack::Card{static_cast<blackjack::Rank>(value)}).substr(0, 1);
        const double effect = effects[value - 1];
        printLine(options.json ? nlohmann::ordered_json{{"card", card}, {"effect", effect}}.dump()
                               : fmt::format("{}  {:+.4f}%", card, 100 * effect));
    }
    return Outcome::Answered;
}

} // namespace

void addRemovalCommand(CLI::App& blackjack) {
    CLI::App& command = *blackjack.add_subcommand("removal", "What taking one card out of the shoe does to the edge");
    const auto options = std::make_shared<RemovalOptions>();
    addJsonFlag(command, options->json);
    options->rules.addTo(command);
    command.footer(kRemovalExamples);
    onRun(command, [options] { return runRemoval(*options); });
}

} // namespace reckoner::cli

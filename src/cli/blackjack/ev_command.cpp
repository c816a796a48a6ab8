#include "cli/blackjack/game_options.h"
#include "cli/blackjack/subcommands.h"
#include "engines/blackjack/analysis/advice.h"

#include <fmt/format.h>

namespace reckoner::cli {
namespace {

constexpr const char* kEvExamples = R"(Values are per unit of the first bet.

Examples:
  reckon blackjack ev --hand T,6 --up T
  reckon blackjack ev --rules casino --decks 1 --hand 8,8 --up A --json
  reckon blackjack ev --rules casino --hand T,2 --up 4 --shoe 2,3,1,4,2,3,2,4,3,9)";

struct EvOptions {
    RuleFlags rules;
    std::string hand;
    std::string up;
    std::optional<std::string> shoe;
    bool json = false;
};

Result<blackjack::Situation> askedSituation(const EvOptions& options) {
    return options.rules.rules().and_then([&](const blackjack::Rules& rules) {
        return shoeFrom(options.shoe, rules).and_then([&](const blackjack::Composition& shoe) {
            return situationFrom(options.hand, options.up, rules, shoe);
        });
    });
}

/// Named "17" to "21", "blackjack" and "bust".
std::vector<std::pair<std::string, double>> dealerEndings(const blackjack::DealerChances& dealer) {
    std::vector<std::pair<std::string, double>> endings;
    endings.reserve(dealer.totals.size() + 2);
    for (const double chance : dealer.totals) {
        endings.emplace_back(std::to_string(blackjack::kDealerStandsAt + endings.size()), chance);
    }
    endings.emplace_back("blackjack", dealer.natural);
    endings.emplace_back("bust", dealer.bust);
    return endings;
}

void printAdviceJson(const blackjack::Advice& advice) {
    nlohmann::ordered_json json;
    addActionFields(advice.values, json);
    json["bust_chance"] = advice.bustChance;
    for (const auto& [ending, chance] : dealerEndings(advice.dealer)) {
        json["dealer"][ending] = chance;
    }
    json["exact"] = advice.exact;
    printLine(json.dump());
}

void printAdvice(const blackjack::Advice& advice) {
    for (const blackjack::Action action : blackjack::kActions) {
        if (const auto value = advice.values[action]) {
            printLine(fmt::format("{:<10} {:+.6f}{}", actionName(action), *value,
                                  action == advice.values.best() ? "  best" : ""));
        }
    }
    printLine(fmt::format("\nOne more card busts {:.2f}% of the time. The dealer ends on:", 100 * advice.bustChance));
    for (const auto& [ending, chance] : dealerEndings(advice.dealer)) {
        if (chance > 0) {
            printLine(fmt::format("{:<10} {:6.2f}%", ending, 100 * chance));
        }
    }
}

Result<Outcome> runEv(const EvOptions& options) {
    const auto situation = askedSituation(options);
    if (!situation) {
        return fail(situation.error());
    }
    const blackjack::Advice advice = advise(*situation);
    if (!advice.exact) {
        warn("so few cards could run out in this round, so the values are estimates");
    }
    if (options.json) {
        printAdviceJson(advice);
    } else {
        printAdvice(advice);
    }
    return Outcome::Answered;
}

} // namespace

void addEvCommand(CLI::App& blackjack) {
    CLI::App& command = *blackjack.add_subcommand("ev", "The exact value of each action on one hand");
    const auto options = std::make_shared<EvOptions>();
    command.add_option("--hand", options->hand, "The player's cards, such as T,6 or A,2,5")
        ->type_name("LIST")
        ->required();
    command.add_option("--up", options->up, "The dealer's up card")->type_name("CARD")->required();
    command.add_option("--shoe", options->shoe, "How many of A,2,...,9,T, before the hand and the up card are dealt")
        ->type_name("COUNTS");
    addJsonFlag(command, options->json);
    options->rules.addTo(command);
    command.footer(kEvExamples);
    onRun(command, [options] { return runEv(*options); });
}

} // namespace reckoner::cli

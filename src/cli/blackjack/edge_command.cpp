#include "cli/blackjack/game_options.h"
#include "cli/blackjack/subcommands.h"
#include "engines/blackjack/analysis/full_analysis.h"
#include "engines/blackjack/report/chart_table.h"
#include "engines/blackjack/simulation/cut_card.h"
#include "engines/common/parallel.h"

#include <fmt/format.h>

namespace reckoner::cli {
namespace {

constexpr const char* kEdgeExamples = R"(Examples:
  reckon blackjack edge
  reckon blackjack edge --rules casino --soft17 hit --blackjack-pays 6:5
  reckon blackjack edge --rules single-deck --cut-card
  reckon blackjack edge --rules double-deck --shoe 5,7,4,6,5,3,7,6,4,25 --json)";

struct EdgeOptions {
    RuleFlags rules;
    std::optional<std::string> shoe;
    bool cutCard = false;
    bool json = false;
};

Result<Outcome> runEdge(const EdgeOptions& options) {
    const auto rules = options.rules.rules();
    if (!rules) {
        return fail(rules.error());
    }
    const auto round = shoeFrom(options.shoe, *rules).and_then([&](const blackjack::Composition& shoe) {
        return fromOption("--shoe", roundValueOf(*rules, shoe));
    });
    if (!round) {
        return fail(round.error());
    }
    if (!round->exact) {
        warn("split hands could use up so few cards, so the value is an estimate");
    }
    nlohmann::ordered_json json{{"ev", round->value}, {"exact", round->exact}};
    std::string text =
        fmt::format("{}: a round from {}, played best, is worth {:+.8f} of the bet.",
                    blackjack::describeEdge(round->value), options.shoe ? "these cards" : "a full shoe", round->value);
    if (options.cutCard || options.rules.hasPenetration()) {
        const double dealtOut = round->value + cutCardEffect(*rules, coreCount());
        json["ev_with_cut_card"] = dealtOut;
        text += '\n' + blackjack::describeCutCardEdge(dealtOut) + '.';
    }
    printLine(options.json ? json.dump() : text);
    return Outcome::Answered;
}

} // namespace

void addEdgeCommand(CLI::App& blackjack) {
    CLI::App& command = *blackjack.add_subcommand("edge", "The value of one round from a full shoe, played best");
    const auto options = std::make_shared<EdgeOptions>();
    command.add_option("--shoe", options->shoe, "Deal the round from these numbers of A,2,...,9,T")
        ->type_name("COUNTS");
    command.add_flag("--cut-card", options->cutCard, "Also the average round when the shoe is dealt to the cut card")
        ->excludes("--shoe");
    addJsonFlag(command, options->json);
    options->rules.addTo(command);
    options->rules.addPenetrationTo(command);
    command.get_option("--penetration")->excludes("--shoe");
    command.footer(kEdgeExamples);
    onRun(command, [options] { return runEdge(*options); });
}

} // namespace reckoner::cli

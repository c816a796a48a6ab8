#include "cli/blackjack/game_options.h"
#include "cli/blackjack/subcommands.h"
#include "engines/blackjack/analysis/full_analysis.h"
#include "engines/blackjack/report/chart_table.h"

#include <fmt/format.h>

namespace reckoner::cli {
namespace {

constexpr const char* kEdgeExamples = R"(Examples:
  reckon blackjack edge
  reckon blackjack edge --rules casino --soft17 hit --blackjack-pays 6:5
  reckon blackjack edge --rules single-deck --json)";

struct EdgeOptions {
    RuleFlags rules;
    bool json = false;
};

Result<Outcome> runEdge(const EdgeOptions& options) {
    const auto rules = options.rules.rules();
    if (!rules) {
        return fail(rules.error());
    }
    const double value = blackjack::FullAnalysis(*rules).roundValue();
    printLine(options.json ? nlohmann::ordered_json{{"ev", value}}.dump()
                           : fmt::format("{}: a round from a full shoe, played best, is worth {:+.8f} of the bet.",
                                         blackjack::describeEdge(value), value));
    return Outcome::Answered;
}

} // namespace

void addEdgeCommand(CLI::App& blackjack) {
    CLI::App& command = *blackjack.add_subcommand("edge", "The value of one round from a full shoe, played best");
    const auto options = std::make_shared<EdgeOptions>();
    addJsonFlag(command, options->json);
    options->rules.addTo(command);
    command.footer(kEdgeExamples);
    onRun(command, [options] { return runEdge(*options); });
}

} // namespace reckoner::cli

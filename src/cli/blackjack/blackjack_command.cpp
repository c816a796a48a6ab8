#include "cli/blackjack/blackjack_command.h"

#include "cli/blackjack/subcommands.h"

#include <fmt/format.h>

namespace reckoner::cli {
namespace {

/// Otherwise `blackjack --aces soft edge` would be accepted, and answered for other rules.
void refuseOptionsOfTextGame(CLI::App& game, CLI::App& subcommand) {
    for (CLI::Option* option : game.get_options()) {
        subcommand.excludes(option);
    }
    // That refusal comes last and does not say what to do, so the usual slip is caught as the subcommand starts.
    subcommand.preparse_callback([&game, name = subcommand.get_name()](std::size_t /*arguments*/) {
        for (const CLI::Option* option : game.get_options()) {
            if (option->count() > 0 && option != game.get_help_ptr()) {
                throw CLI::ValidationError(
                    fmt::format("{0} is before {1}; options go after it, as in `reckon blackjack {1} --rules casino`",
                                option->get_name(), name));
            }
        }
    });
}

} // namespace

void addActionFields(const blackjack::ActionValues& values, nlohmann::ordered_json& json) {
    for (const blackjack::Action action : blackjack::kActions) {
        if (values[action]) {
            json[std::string(actionName(action))] = *values[action];
        }
    }
    json["best"] = actionName(values.best());
}

void addBlackjackCommand(CLI::App& app) {
    CLI::App& command = *app.add_subcommand("blackjack", "Play blackjack, or work out the best play and its value");
    command.require_subcommand(0, 1);
    addEvCommand(command);
    addEdgeCommand(command);
    addChartCommand(command);
    addIndexCommand(command);
    addRemovalCommand(command);
    addBetsCommand(command);
    addSimulateCommand(command);
    addReplayCommand(command);
    addTextGame(command);
    for (CLI::App* subcommand : command.get_subcommands({})) {
        refuseOptionsOfTextGame(command, *subcommand);
    }
}

} // namespace reckoner::cli

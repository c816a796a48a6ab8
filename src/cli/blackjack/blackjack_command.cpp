#include "cli/blackjack/blackjack_command.h"

#include "cli/blackjack/subcommands.h"

namespace reckoner::cli {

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
    addSimulateCommand(command);
    addReplayCommand(command);
    addTextGame(command);
    // Otherwise `blackjack --aces soft edge` would be accepted, and answered for other rules.
    for (CLI::App* subcommand : command.get_subcommands({})) {
        for (CLI::Option* option : command.get_options()) {
            subcommand->excludes(option);
        }
    }
}

} // namespace reckoner::cli

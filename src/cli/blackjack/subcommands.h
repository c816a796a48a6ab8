#pragma once

#include "cli/common/command.h"
#include "engines/blackjack/analysis/action_values.h"

#include <nlohmann/json.hpp>

namespace reckoner::cli {

void addTextGame(CLI::App& blackjack);
void addEvCommand(CLI::App& blackjack);
void addEdgeCommand(CLI::App& blackjack);
void addChartCommand(CLI::App& blackjack);
void addIndexCommand(CLI::App& blackjack);
void addRemovalCommand(CLI::App& blackjack);
void addBetsCommand(CLI::App& blackjack);
void addSimulateCommand(CLI::App& blackjack);
void addReplayCommand(CLI::App& blackjack);

/// A field for each allowed action, and `best`.
void addActionFields(const blackjack::ActionValues& values, nlohmann::ordered_json& json);

inline nlohmann::ordered_json orNull(std::optional<double> number) {
    return number ? nlohmann::ordered_json(*number) : nlohmann::ordered_json();
}

/// Names the option that a failure came from.
template <typename T>
Result<T> fromOption(std::string_view option, Result<T> result) {
    if (!result) {
        result.error().message = std::string(option) + ": " + result.error().message;
    }
    return result;
}

} // namespace reckoner::cli

#include "cli/common/command.h"

#include "engines/common/parallel.h"
#include "engines/common/text.h"

#include <fmt/core.h>

namespace reckoner::cli {

void onRun(CLI::App& command, std::function<Result<Outcome>()> body) {
    command.callback([&command, body = std::move(body)] {
        if (!command.get_subcommands().empty()) {
            return;
        }
        const Result<Outcome> outcome = body();
        if (!outcome) {
            complain(describe(outcome.error()));
        }
        if (outcome != Outcome::Answered) {
            throw CLI::RuntimeError(static_cast<int>(outcome.value_or(Outcome::BadInput)));
        }
    });
}

void addJsonFlag(CLI::App& command, bool& json) {
    command.add_flag("--json", json, "Print one JSON object a line");
}

void addFileArgument(CLI::App& command, InputFile& file, const std::string& description) {
    command.add_option("FILE", file.path, description + "; standard input if left out or -")->type_name("");
    addEncodingOption(command, file.encoding);
}

void addEncodingOption(CLI::App& command, std::string& encoding) {
    command.add_option("--encoding", encoding, "How the text was saved, such as windows-1250; detected if left out")
        ->type_name("NAME");
}

void addThreadsOption(CLI::App& command, unsigned& threads) {
    threads = coreCount();
    command.add_option("--threads", threads, "How many threads to use; all cores if left out")
        ->type_name("N")
        ->transform(wholeNumber(1, kMostThreads));
}

CLI::Validator wholeNumber(std::int64_t least, std::int64_t most) {
    const auto check = [least, most](std::string& text) {
        const auto number = parseInteger<std::int64_t>(trim(text));
        if (!number || *number < least || *number > most) {
            return fmt::format("{} is not a whole number from {} to {}", quote(text), grouped(least), grouped(most));
        }
        text = std::to_string(*number);
        return std::string();
    };
    return {check, ""};
}

} // namespace reckoner::cli

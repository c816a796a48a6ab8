#include "cli/blackjack/game_options.h"
#include "cli/blackjack/subcommands.h"
#include "engines/blackjack/counting/crossing.h"

#include <fmt/format.h>

namespace reckoner::cli {
namespace {

constexpr const char* kIndexExamples =
    R"(The count includes the hand and the up card. `chart --indices` lists every index.

Examples:
  reckon blackjack index --rules casino --hand T,6 --up T --play stand
  reckon blackjack index --rules double-deck --play insure --json)";

struct IndexOptions {
    RuleFlags rules;
    std::optional<std::string> hand;
    std::optional<std::string> up;
    std::string play;
    bool json = false;
};

Result<blackjack::Situation> countedSituation(const IndexOptions& options, blackjack::Action play) {
    const auto rules = options.rules.casinoRules();
    if (!rules) {
        return fail(rules.error());
    }
    const bool isInsurance = play == blackjack::Action::Insure || play == blackjack::Action::Decline;
    if (options.hand && (options.up || isInsurance)) {
        return situationFrom(*options.hand, options.up.value_or("A"), *rules, rules->fullShoe());
    }
    if (!isInsurance) {
        return fail("--hand and --up are needed for any play but insure");
    }
    // Any hand will do for reading the up card; its cards then go back.
    return situationFrom("7,9", options.up.value_or("A"), *rules, rules->fullShoe()).map([](blackjack::Situation any) {
        std::ranges::for_each(any.hand, [&any](int value) { any.unseen.add(value); });
        return any;
    });
}

Result<Outcome> runIndex(const IndexOptions& options) {
    const auto plays = fromOption("--play", blackjack::parseActions(options.play));
    if (!plays || plays->size() != 1) {
        return plays ? fail(fmt::format("--play: name one play, not {}", plays->size())) : fail(plays.error());
    }
    const blackjack::Action play = plays->front();
    const auto index = countedSituation(options, play).and_then([play](const blackjack::Situation& situation) {
        return indexOf(situation, play);
    });
    if (!index) {
        return fail(index.error());
    }
    if (options.json) {
        printLine(nlohmann::ordered_json{{"index", orNull(*index)}}.dump());
    } else if (*index) {
        printLine(fmt::format("Index {:+.2f}: at that true count, {} and the best other play are worth the same.",
                              **index, actionName(play)));
    } else {
        printLine(
            fmt::format("No index: at no true count from -{0} to +{0} does {1} draw level with the best other play.",
                        blackjack::kFurthestIndex, actionName(play)));
    }
    return Outcome::Answered;
}

} // namespace

void addIndexCommand(CLI::App& blackjack) {
    CLI::App& command = *blackjack.add_subcommand("index", "The Hi-Lo true count at which a play becomes the best");
    const auto options = std::make_shared<IndexOptions>();
    command.add_option("--hand", options->hand, "The player's cards, such as T,6")->type_name("LIST");
    command.add_option("--up", options->up, "The dealer's up card")->type_name("CARD");
    command.add_option("--play", options->play, "stand, hit, double, split, surrender or insure")
        ->type_name("ACTION")
        ->required();
    addJsonFlag(command, options->json);
    options->rules.addTo(command);
    command.footer(kIndexExamples);
    onRun(command, [options] { return runIndex(*options); });
}

} // namespace reckoner::cli

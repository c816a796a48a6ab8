#include "cli/blackjack/game_options.h"
#include "cli/blackjack/subcommands.h"
#include "engines/blackjack/play/round.h"
#include "engines/common/text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace reckoner::cli {
namespace {

constexpr const char* kReplayExamples =
    R"(The cards are the up card, the player's two, under casino rules the hole card, and then each as it is drawn.

Examples:
  reckon blackjack replay --cash 100 --bet 5 --cards 8,2,2,6,10,4,6 --actions hit,hit,stand
  reckon blackjack replay --rules casino --cash 100 --bet 10 --cards 9,A,A,T,T,K --actions split --json)";

struct ReplayOptions {
    RuleFlags rules;
    std::string cash = "100";
    std::optional<std::string> bet;
    std::string cards;
    std::string actions;
    bool json = false;
};

Result<blackjack::Round> roundFrom(const ReplayOptions& options) {
    const auto rules = options.rules.rules();
    if (!rules) {
        return fail(rules.error());
    }
    const auto cash = fromOption("--cash", blackjack::parseMoney(options.cash));
    if (!cash) {
        return fail(cash.error());
    }
    const auto bet = options.bet ? fromOption("--bet", blackjack::parseMoney(*options.bet)) : blackjack::kClassroomBet;
    if (!bet) {
        return fail(bet.error());
    }
    const auto cards = fromOption("--cards", blackjack::parseCards(options.cards));
    if (!cards) {
        return fail(cards.error());
    }
    const auto actions = fromOption("--actions", blackjack::parseActions(options.actions));
    if (!actions) {
        return fail(actions.error());
    }
    return blackjack::Round::replay(*rules, *bet, *cash, *cards, *actions);
}

Result<void> checkComplete(const blackjack::Round& round) {
    if (!round.finished()) {
        std::vector<std::string> choices;
        for (const blackjack::Action action : blackjack::kActions) {
            if (round.allows(action)) {
                choices.emplace_back(actionName(action));
            }
        }
        return fail(fmt::format("--actions: the actions ran out before the round was over; on {} the next is {}",
                                round.activeHand().total.points, listed(choices, "or")));
    }
    blackjack::Composition shoe = round.rules().fullShoe();
    return takeCards(shoe, valuesOf(round.dealtCards()));
}

std::string_view resultWord(blackjack::HandResult result) {
    constexpr std::array<std::string_view, 9> kWords{"pending", "blackjack", "win",     "tie",     "loss",
                                                     "bust",    "surrender", "charlie", "returned"};
    return kWords[static_cast<std::size_t>(result)];
}

/// Without suits, which may have been made up by the reader.
std::vector<std::string> rankCodes(std::span<const blackjack::Card> cards) {
    std::vector<std::string> codes;
    for (const blackjack::Card card : cards) {
        codes.push_back(cardCode(card).substr(0, 1));
    }
    return codes;
}

void printRoundJson(const blackjack::Round& round) {
    nlohmann::ordered_json json{{"net_cents", round.net()},
                                {"cash_cents", round.cash() + round.net()},
                                {"insurance_net_cents", round.insuranceNet()}};
    json["dealer"] = {{"cards", rankCodes(round.dealerCards())}, {"total", round.dealerTotal().points}};
    for (const blackjack::Hand& hand : round.hands()) {
        json["hands"].push_back({{"cards", rankCodes(hand.cards)},
                                 {"total", hand.total.points},
                                 {"stake_cents", hand.stake},
                                 {"result", resultWord(hand.result)},
                                 {"net_cents", hand.net}});
    }
    printLine(json.dump());
}

void printRound(const blackjack::Round& round) {
    const auto signedMoney = [](blackjack::Cents amount) {
        return (amount > 0 ? "+" : "") + blackjack::formatMoney(amount);
    };
    printLine(fmt::format("Dealer: {} = {}{}", fmt::join(rankCodes(round.dealerCards()), " "),
                          round.dealerTotal().points, round.dealerNatural() ? ", blackjack" : ""));
    for (const blackjack::Hand& hand : round.hands()) {
        printLine(fmt::format("Player: {} = {}{}, {}, {}", fmt::join(rankCodes(hand.cards), " "), hand.total.points,
                              hand.doubled ? ", doubled" : "", resultWord(hand.result), signedMoney(hand.net)));
    }
    if (round.insurance() > 0) {
        printLine("Insurance: " + signedMoney(round.insuranceNet()));
    }
    printLine(fmt::format("Net: {} ({} total)", signedMoney(round.net()),
                          blackjack::formatMoney(round.cash() + round.net())));
}

Result<Outcome> runReplay(const ReplayOptions& options) {
    const auto round = roundFrom(options);
    if (const auto complete = round.and_then(checkComplete); !complete) {
        return fail(complete.error());
    }
    if (options.json) {
        printRoundJson(*round);
    } else {
        printRound(*round);
    }
    return Outcome::Answered;
}

} // namespace

void addReplayCommand(CLI::App& blackjack) {
    CLI::App& command = *blackjack.add_subcommand("replay", "Settle one round from its cards and actions");
    const auto options = std::make_shared<ReplayOptions>();
    command.add_option("--cash", options->cash, "The bankroll, the bet included (default 100)")->type_name("DOLLARS");
    command.add_option("--bet", options->bet, "The first bet (default 5)")->type_name("DOLLARS");
    command.add_option("--cards", options->cards, "The cards in dealing order")->type_name("LIST")->required();
    command.add_option("--actions", options->actions, "hit, stand, double, split, surrender, insure or decline")
        ->type_name("LIST");
    addJsonFlag(command, options->json);
    options->rules.addTo(command);
    command.footer(kReplayExamples);
    onRun(command, [options] { return runReplay(*options); });
}

} // namespace reckoner::cli

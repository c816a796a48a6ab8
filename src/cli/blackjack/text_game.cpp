#include "cli/blackjack/game_options.h"
#include "cli/blackjack/subcommands.h"
#include "cli/common/input.h"
#include "engines/blackjack/report/dialogue.h"
#include "engines/common/text.h"

namespace reckoner::cli {
namespace {

using blackjack::Action;
using blackjack::Cents;
using blackjack::kClassroomBet;
using blackjack::Round;
using blackjack::Shoe;

constexpr const char* kTextGameExamples = R"(With no command, plays by the classroom rules for $5 a round.

Examples:
  reckon blackjack
  reckon blackjack --aces soft --seed 7
  reckon blackjack --cards 8,2,2,6,10,4,6
  reckon blackjack ev --rules casino --hand T,6 --up T)";

struct TextGameOptions {
    RuleFlags rules;
    SeedOption seed;
    std::optional<std::string> cards;
};

class TextGame {
public:
    TextGame(const blackjack::Rules& rules, Shoe shoe, bool scripted, Input input)
        : rules_(rules), shoe_(std::move(shoe)), scripted_(scripted), input_(std::move(input)) {}

    Result<Outcome> run() {
        std::optional<Cents> cash = askMoney();
        while (cash && *cash >= kClassroomBet && (!scripted_ || shoe_.cardsLeft() > 0)) {
            cash = playRound(*cash);
        }
        if (failure_) {
            return fail(*failure_);
        }
        if (cash && *cash < kClassroomBet) {
            print(blackjack::kOutOfMoneyLine);
        }
        return Outcome::Answered;
    }

private:
    // These give nothing when the game is over: at the end of input, or with failure_ set.

    std::optional<std::string> ask(std::string_view question) {
        prompt(question);
        for (;;) {
            const auto line = input_.readLine();
            ++lineNumber_;
            if (!line) {
                return giveUp(line.error());
            }
            // A blank line is an answer only from a person; in a file it is just spacing.
            if (!*line || !trim(**line).empty() || input_.isTerminal()) {
                return *line;
            }
        }
    }

    std::optional<Cents> askMoney() {
        while (const auto line = ask(blackjack::kMoneyPrompt)) {
            const auto cash = blackjack::parseMoney(*line);
            if (cash) {
                return *cash;
            }
            if (!input_.isTerminal()) {
                return giveUp({cash.error().message, lineNumber_});
            }
            complain(cash.error().message);
        }
        return std::nullopt;
    }

    std::optional<Action> askAction() {
        while (const auto line = ask(blackjack::kActionPrompt)) {
            const auto action = blackjack::parseAnswer(*line);
            if (action) {
                return *action;
            }
            complain(action.error().message);
        }
        return std::nullopt;
    }

    /// Gives the cash after the round.
    std::optional<Cents> playRound(Cents cash) {
        Result<Round> round = Round::deal(rules_, kClassroomBet, cash, shoe_);
        if (!round) {
            return giveUp(round.error());
        }
        print(narrate(*round, 0));
        while (!round->finished()) {
            const auto action = askAction();
            if (!action) {
                return std::nullopt;
            }
            const std::size_t told = round->events().size();
            if (const auto played = round->play(*action, shoe_); !played) {
                return giveUp(played.error());
            }
            print(narrate(*round, told));
        }
        return cash + round->net();
    }

    std::nullopt_t giveUp(Error error) {
        failure_ = std::move(error);
        return std::nullopt;
    }

    blackjack::Rules rules_;
    Shoe shoe_;
    bool scripted_;
    Input input_;
    std::size_t lineNumber_ = 0;
    std::optional<Error> failure_;
};

Result<Outcome> runTextGame(const TextGameOptions& options) {
    const auto rules = options.rules.rules();
    if (!rules) {
        return fail(rules.error());
    }
    if (rules->isCasino()) {
        return fail("the text game has the classroom rules only; for a casino round use `reckon blackjack replay`");
    }
    const auto seed = options.seed.seed();
    if (!seed) {
        return fail(seed.error());
    }
    const auto cards = fromOption("--cards", blackjack::parseCards(options.cards.value_or("")));
    if (!cards) {
        return fail(cards.error());
    }
    auto input = Input::open();
    if (!input) {
        return fail(input.error());
    }
    const bool scripted = options.cards.has_value();
    return TextGame(*rules, scripted ? Shoe::scripted(*cards) : Shoe(*rules, *seed), scripted, std::move(*input)).run();
}

} // namespace

void addTextGame(CLI::App& blackjack) {
    const auto options = std::make_shared<TextGameOptions>();
    options->seed.addTo(blackjack);
    blackjack.add_option("--cards", options->cards, "Deal these cards: 2 to 11, T, J, Q, K or A, with commas between")
        ->type_name("LIST");
    options->rules.addClassroomTo(blackjack);
    blackjack.footer(kTextGameExamples);
    onRun(blackjack, [options] { return runTextGame(*options); });
}

} // namespace reckoner::cli

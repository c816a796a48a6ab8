#include "engines/blackjack/play/rules_text.h"

#include "engines/blackjack/play/word_list.h"
#include "engines/common/text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <charconv>
#include <memory>

namespace reckoner::blackjack {
namespace {

constexpr std::array<std::string_view, 5> kPayoutNames{"3:2", "6:5", "2:1", "7:5", "1:1"};

/// An option whose choices are the successive values of a field, starting at `First`.
template <auto Field, int First = 0>
RuleOption fieldOption(std::string_view name, Game game, std::string_view help, std::vector<std::string_view> choices) {
    return {name,
            game,
            help,
            std::move(choices),
            [](const Rules& rules) { return static_cast<std::size_t>(rules.*Field) - First; },
            [](Rules& rules, std::size_t choice) {
                rules.*Field = static_cast<std::remove_reference_t<decltype(rules.*Field)>>(choice + First);
            }};
}

RuleOption rare(RuleOption option) {
    option.isRare = true;
    return option;
}

Result<Rules> withPenetration(Rules rules, std::string_view text) {
    const char* last = std::to_address(text.end());
    const auto [end, error] = std::from_chars(std::to_address(text.begin()), last, rules.penetration);
    const bool inRange = rules.penetration >= 0 && rules.penetration <= 1;
    if (error != std::errc{} || end != last || !inRange) {
        return fail(fmt::format("penetration is a share of the shoe from 0 to 1, such as 0.75, not {}", quote(text)));
    }
    return rules;
}

std::vector<std::string> classroomSentences(const Rules& rules) {
    return {"Dealer draws to 16 and stands on 17", rules.twoValuedAces ? "An ace counts 1 or 11" : "An ace counts 11",
            "The higher total wins, and a tie moves no money",
            rules.uniformOdds ? "Values 2 to 11 are equally likely" : "Endless shoe with a real deck's odds"};
}

std::string doublingSentence(const Rules& rules) {
    constexpr std::array<std::string_view, 3> kHands{"any two cards", "hard 9 to 11", "hard 10 or 11"};
    const std::string_view afterSplit = rules.doubleAfterSplit ? ", also after a split" : ", not after a split";
    return fmt::format("Double on {}{}", kHands[static_cast<std::size_t>(rules.doubling)],
                       rules.splitHands > 1 ? afterSplit : "");
}

/// The rules that few tables have, which go unsaid when they do not hold.
void addRareSentences(const Rules& rules, std::vector<std::string>& sentences) {
    if (!rules.peek && rules.originalBetsOnly) {
        sentences.emplace_back("Blackjack takes original bets only");
    }
    if (rules.mostHands(kAce) > 2) {
        sentences.emplace_back("Aces may be split again");
    }
    if (rules.hitSplitAces && rules.splitHands > 1) {
        sentences.emplace_back("Split aces may draw");
    }
    if (rules.charlie != Charlie::None) {
        constexpr std::array<std::string_view, 4> kCards{"", "Five", "Six", "Seven"};
        sentences.push_back(fmt::format("{} cards win", kCards[static_cast<std::size_t>(rules.charlie)]));
    }
}

} // namespace

std::string_view gameName(Game game) {
    return game == Game::Casino ? "casino" : "classroom";
}

std::span<const RuleOption> ruleOptions() {
    constexpr Game kCasino = Game::Casino;
    static const std::vector<RuleOption> options{
        fieldOption<&Rules::twoValuedAces>("aces", Game::Classroom, "An ace counts 11, or 1 or 11 (soft)",
                                           {"eleven", "soft"}),
        fieldOption<&Rules::uniformOdds>("odds", Game::Classroom, "A real deck's odds, or 2 to 11 equally likely",
                                         {"deck", "uniform"}),
        fieldOption<&Rules::decks, 1>("decks", kCasino, "Decks in the shoe", {"1", "2", "3", "4", "5", "6", "7", "8"}),
        fieldOption<&Rules::hitSoft17>("soft17", kCasino, "What the dealer does on soft 17", {"stand", "hit"}),
        fieldOption<&Rules::doubleAfterSplit>("das", kCasino, "Double after a split", {"no", "yes"}),
        fieldOption<&Rules::doubling>("double", kCasino, "Hard totals that may double", {"any", "9-11", "10-11"}),
        fieldOption<&Rules::splitHands, 1>("split-hands", kCasino, "Most hands from splitting", {"1", "2", "3", "4"}),
        rare(fieldOption<&Rules::resplitAces>("resplit-aces", kCasino, "Split aces may be split again", {"no", "yes"})),
        rare(fieldOption<&Rules::hitSplitAces>("hit-split-aces", kCasino, "Split aces may draw", {"no", "yes"})),
        fieldOption<&Rules::surrender>("surrender", kCasino, "Surrender", {"none", "late", "early"}),
        fieldOption<&Rules::naturalPayout>("blackjack-pays", kCasino, "What a natural wins",
                                           {kPayoutNames.begin(), kPayoutNames.end()}),
        fieldOption<&Rules::peek>("peek", kCasino, "The dealer checks for blackjack first", {"no", "yes"}),
        rare(fieldOption<&Rules::originalBetsOnly>(
            "original-bets-only", kCasino, "With no peek, a blackjack takes only the first bet", {"no", "yes"})),
        rare(fieldOption<&Rules::charlie>("charlie", kCasino, "A hand of this many cards wins",
                                          {"none", "5", "6", "7"})),
    };
    return options;
}

Result<Rules> presetRules(std::string_view id) {
    std::vector<std::string_view> ids;
    for (const Preset& preset : presets()) {
        if (preset.id == lowercase(id)) {
            return preset.rules;
        }
        ids.push_back(preset.id);
    }
    return fail(fmt::format("there are no rules called {}; choose from {}", quote(id), fmt::join(ids, ", ")));
}

Result<Rules> withOption(Rules rules, std::string_view name, std::string_view value) {
    if (name == "penetration") {
        return withPenetration(rules, value);
    }
    const auto options = ruleOptions();
    const auto option = std::ranges::find(options, name, &RuleOption::name);
    if (option == options.end()) {
        return fail(fmt::format("there is no rule called {}", quote(name)));
    }
    const auto choice = std::ranges::find(option->choices, lowercase(value));
    if (choice == option->choices.end()) {
        return fail(fmt::format("{} is one of {}, not {}", name, fmt::join(option->choices, ", "), quote(value)));
    }
    if (option->game != rules.game) {
        return fail(fmt::format("{} needs the {} rules, but the rules chosen are {}", name, gameName(option->game),
                                gameName(rules.game)));
    }
    option->choose(rules, static_cast<std::size_t>(choice - option->choices.begin()));
    return rules;
}

std::string formatRules(const Rules& rules) {
    std::string text(gameName(rules.game));
    for (const RuleOption& option : ruleOptions()) {
        if (option.game == rules.game && !(option.isRare && option.chosen(rules) == 0)) {
            text += fmt::format(" {}={}", option.name, option.choices[option.chosen(rules)]);
        }
    }
    return rules.isCasino() ? fmt::format("{} penetration={}", text, rules.penetration) : text;
}

Result<Rules> parseRules(std::string_view text) {
    const auto words = wordsOf(text);
    Result<Rules> rules = presetRules(words.empty() ? "" : words.front());
    for (std::size_t index = 1; index < words.size() && rules; ++index) {
        const std::size_t equals = words[index].find('=');
        if (equals == std::string_view::npos) {
            return fail(fmt::format("the rule {} has no value", quote(words[index])));
        }
        rules = withOption(*rules, words[index].substr(0, equals), words[index].substr(equals + 1));
    }
    return rules;
}

std::vector<std::string> ruleSentences(const Rules& rules) {
    if (!rules.isCasino()) {
        return classroomSentences(rules);
    }
    constexpr std::array kSurrenders{"No surrender", "Late surrender", "Early surrender"};
    std::vector<std::string> sentences{
        "Blackjack pays " + replaceAll(kPayoutNames[static_cast<std::size_t>(rules.naturalPayout)], ":", " to "),
        rules.hitSoft17 ? "Dealer hits soft 17" : "Dealer stands on all 17s",
        "Insurance pays 2 to 1",
        counted(rules.decks, "deck"),
        doublingSentence(rules),
        rules.splitHands > 1 ? fmt::format("Split to {} hands", rules.splitHands) : "No splitting",
        kSurrenders[static_cast<std::size_t>(rules.surrender)],
        rules.peek ? "Dealer peeks for blackjack" : "No peek for blackjack"};
    addRareSentences(rules, sentences);
    return sentences;
}

} // namespace reckoner::blackjack

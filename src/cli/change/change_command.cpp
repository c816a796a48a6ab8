#include "cli/change/change_command.h"

#include "cli/change/change_report.h"
#include "cli/common/command.h"
#include "cli/common/input.h"
#include "engines/change/exercise.h"
#include "engines/change/reading/amount_reader.h"
#include "engines/change/reading/value_lists.h"
#include "engines/change/till/wording.h"
#include "engines/common/text.h"

#include <fmt/format.h>
#include <memory>

namespace reckoner::cli {
namespace {

struct ChangeOptions {
    std::optional<std::string> cents;
    std::optional<std::string> amount;
    std::optional<std::string> price;
    std::optional<std::string> paid;
    std::optional<std::string> currency;
    std::optional<std::string> denominations;
    std::optional<std::string> stock;
    std::optional<std::string> wantedFloat;
    std::optional<std::string> expected;
    std::string half = "up";
    bool round = false;
    bool checkGreedy = false;
    bool json = false;
};

/// For map_error(): says which option was at fault.
auto blameOption(std::string_view flag) {
    return [flag](const Error& error) { return Error{fmt::format("{}: {}", flag, error.message)}; };
}

Result<change::Money> readSumOption(std::string_view flag, const std::string& text, const change::Currency& currency) {
    return change::readSum(decodeText(text), currency).map_error(blameOption(flag));
}

std::string currencyCodes() {
    std::vector<std::string> codes;
    for (const change::Currency& currency : change::currencies()) {
        codes.push_back(currency.code);
    }
    return listed(codes, "or");
}

Result<Outcome> runChangeExercise() {
    Result<Input> input = Input::open();
    if (!input) {
        return fail(input.error());
    }
    prompt(change::kExercisePrompt);
    Result<std::optional<std::string>> line = input->readLine();
    while (line && *line && trim(**line).empty()) {
        line = input->readLine();
    }
    return line
        .and_then([](const std::optional<std::string>& typed) { return change::answerExercise(typed.value_or("")); })
        .map([](const std::string& answer) {
            print(answer);
            return Outcome::Answered;
        });
}

/// A drawer may hold pieces that the set lacks, such as half dollars.
Result<change::CoinSet> chooseCoinSet(const ChangeOptions& options, const std::optional<change::Pieces>& drawer) {
    const change::Currency* currency = change::findCurrency(options.currency.value_or("USD"));
    if (currency == nullptr) {
        return fail(fmt::format("--currency: {} is not one of {}", quote(*options.currency), currencyCodes()));
    }
    Result<change::Values> values = (options.currency ? change::CoinSet(*currency) : change::CoinSet()).values();
    if (options.denominations) {
        values = change::readValues(*options.denominations).map_error(blameOption("--denominations"));
    }
    return values.and_then([&](change::Values all) {
        std::ranges::copy(change::valuesOf(drawer.value_or(change::Pieces())), std::back_inserter(all));
        return change::CoinSet::of(*currency, std::move(all));
    });
}

Result<change::Order> readOrder(const ChangeOptions& options, const change::Currency& currency) {
    const change::Money rounding = options.round ? currency.optionalRounding : (options.price ? currency.rounding : 1);
    const change::Half half = options.half == "down" ? change::Half::Down : change::Half::Up;
    const auto orderOf = [&](change::Money amount) { return change::Order{amount, {}, rounding, {}, half}; };
    if (options.cents) {
        return change::readAmount(decodeText(*options.cents), currency, change::BareNumber::Minor)
            .map_error(blameOption("--cents"))
            .map(orderOf);
    }
    if (options.amount) {
        return change::readAmount(decodeText(*options.amount), currency)
            .map_error(blameOption("--amount"))
            .map(orderOf);
    }
    if (!options.price) {
        return fail("give an amount with --cents, --amount, or --price and --paid");
    }
    return readSumOption("--price", *options.price, currency).and_then([&](change::Money price) {
        return readSumOption("--paid", *options.paid, currency).map([&](change::Money paid) {
            return change::Order{price, paid, rounding, {}, half};
        });
    });
}

Result<Outcome> runCashUp(const ChangeOptions& options, const change::CoinSet& set, const change::Pieces& drawer) {
    change::CashUp cashUp{.counted = drawer};
    if (options.expected) {
        const Result<change::Money> expected = readSumOption("--expected", *options.expected, set.currency());
        if (!expected) {
            return fail(expected.error());
        }
        cashUp.expected = *expected;
    }
    if (options.wantedFloat) {
        const Result<change::Money> wanted = readSumOption("--float", *options.wantedFloat, set.currency());
        if (!wanted) {
            return fail(wanted.error());
        }
        cashUp.split = change::leaveFloat(drawer, *wanted);
    }
    printLine(options.json ? cashUpAsJson(set, cashUp) : change::describeCashUp(set, cashUp));
    return Outcome::Answered;
}

Result<Outcome> runChange(const ChangeOptions& options) {
    std::optional<change::Pieces> drawer;
    if (options.stock) {
        const Result<change::Pieces> stock = change::readStock(*options.stock).map_error(blameOption("--stock"));
        if (!stock) {
            return fail(stock.error());
        }
        drawer = *stock;
    }
    const Result<change::CoinSet> set = chooseCoinSet(options, drawer);
    if (!set) {
        return fail(set.error());
    }
    if (options.checkGreedy) {
        const std::optional<change::GreedyFailure> failure = change::firstGreedyFailure(set->values());
        printLine(options.json ? greedyCheckAsJson(failure) : change::explainGreedyCheck(*set, failure));
        return Outcome::Answered;
    }
    if (drawer && (options.wantedFloat || options.expected)) {
        return runCashUp(options, *set, *drawer);
    }
    return readOrder(options, set->currency())
        .and_then([&](change::Order order) {
            order.drawer = drawer;
            return change::makeChange(*set, order);
        })
        .map([&](const change::Change& change) {
            printLine(options.json ? changeAsJson(*set, change) : change::describeChange(*set, change));
            return change.pieces ? Outcome::Answered : Outcome::No;
        });
}

} // namespace

void addChangeCommand(CLI::App& app) {
    const auto options = std::make_shared<ChangeOptions>();
    CLI::App& command = *app.add_subcommand("change", "Make an amount in the fewest coins and notes");
    CLI::Option* cents =
        command.add_option("--cents", options->cents, "The amount in minor units: cents, pence, yen")->type_name("N");
    CLI::Option* amount =
        command.add_option("--amount", options->amount, "The amount as people write it: 4.35, $4.35, 32c")
            ->excludes(cents);
    CLI::Option* price = command
                             .add_option("--price", options->price,
                                         "A price or a sum such as 3.50+1.20, rounded as the currency's cash is")
                             ->excludes(cents, amount);
    price->needs(command.add_option("--paid", options->paid, "What the customer paid")->needs(price));
    command.add_option("--currency", options->currency, "Pay in the coins and notes of a currency, such as EUR")
        ->type_name("CODE");
    command.add_option("--denominations", options->denominations, "Pay in these values, in minor units, such as 1,3,4")
        ->type_name("LIST");
    CLI::Option* stock =
        command
            .add_option("--stock", options->stock, "A drawer, such as 25:1,10:3: only those pieces, and only that many")
            ->type_name("LIST");
    command.add_flag("--round", options->round,
                     "Round an amount for cash, or a price where shops may choose (USD, EUR, INR)");
    command.add_option("--half", options->half, "Which way cash rounding takes a price that lies midway")
        ->check(CLI::IsMember({"up", "down"}));
    command
        .add_flag("--check-greedy", options->checkGreedy,
                  "Find the smallest amount where taking the largest first fails")
        ->excludes(cents, amount, price, stock);
    command.add_option("--float", options->wantedFloat, "Cash up the --stock: leave this much, and list what to bank")
        ->needs(stock)
        ->excludes(cents, amount, price);
    command.add_option("--expected", options->expected, "Cash up the --stock: say whether it is over or short of this")
        ->needs(stock)
        ->excludes(cents, amount, price);
    addJsonFlag(command, options->json);
    command.footer("With no options, this is the exercise: it asks for cents and answers in US coins.\n"
                   "Otherwise it pays in the four US coins unless told, and the exit status is 1 if it cannot.\n\n"
                   "Examples:\n"
                   "  reckon change --amount 4.35\n"
                   "  reckon change --price 12.93 --paid 20 --currency CAD\n"
                   "  reckon change --cents 30 --stock 25:1,10:3\n"
                   "  reckon change --currency GBP --stock 2000:9,500:8,100:31,20:45 --float 50\n"
                   "  reckon change --denominations 1,3,4 --check-greedy");
    onRun(command,
          [options, &command] { return command.parse_order().empty() ? runChangeExercise() : runChange(*options); });
}

} // namespace reckoner::cli

#include "cli/blackjack/game_options.h"
#include "cli/blackjack/subcommands.h"
#include "engines/blackjack/report/chart_export.h"
#include "engines/blackjack/report/chart_table.h"

namespace reckoner::cli {
namespace {

constexpr const char* kChartExamples = R"(Examples:
  reckon blackjack chart
  reckon blackjack chart --rules casino --soft17 hit --surrender late
  reckon blackjack chart --rules european --format svg > chart.svg)";

struct ChartOptions {
    RuleFlags rules;
    std::string format = "text";
    bool json = false;
};

void printChartJson(const blackjack::Chart& chart) {
    for (const blackjack::ChartTable& table : chartTables(chart)) {
        for (const blackjack::ChartRow& row : table.rows) {
            for (const blackjack::ChartCell& cell : row.cells) {
                nlohmann::ordered_json json{{"kind", kindName(table.kind)},
                                            {"hand", row.label},
                                            {"up", blackjack::valueLabel(cell.key.up)},
                                            {"code", cellCode(cell)}};
                addActionFields(cell.values, json);
                printLine(json.dump());
            }
        }
    }
}

Result<Outcome> runChart(const ChartOptions& options) {
    const auto rules = options.rules.rules();
    if (!rules) {
        return fail(rules.error());
    }
    const blackjack::Chart chart = computeChart(*rules);
    if (options.json) {
        printChartJson(chart);
    } else if (options.format == "text") {
        print(chartText(chart));
    } else {
        print(options.format == "csv" ? chartCsv(chart) : chartSvg(chart));
    }
    return Outcome::Answered;
}

} // namespace

void addChartCommand(CLI::App& blackjack) {
    CLI::App& command = *blackjack.add_subcommand("chart", "The strategy chart, computed for these rules");
    const auto options = std::make_shared<ChartOptions>();
    addJsonFlag(command, options->json);
    command.add_option("--format", options->format, "How to write the chart (default text)")
        ->type_name("")
        ->check(CLI::IsMember({"text", "csv", "svg"}))
        ->excludes("--json");
    options->rules.addTo(command);
    command.footer(kChartExamples);
    onRun(command, [options] { return runChart(*options); });
}

} // namespace reckoner::cli

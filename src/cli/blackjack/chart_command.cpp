#include "cli/blackjack/game_options.h"
#include "cli/blackjack/subcommands.h"
#include "engines/blackjack/report/chart_export.h"
#include "engines/blackjack/report/chart_table.h"
#include "engines/common/parallel.h"

namespace reckoner::cli {
namespace {

constexpr const char* kChartExamples = R"(Examples:
  reckon blackjack chart
  reckon blackjack chart --rules casino --soft17 hit --surrender late
  reckon blackjack chart --rules european --indices --format svg > chart.svg)";

struct ChartOptions {
    RuleFlags rules;
    std::string format = "text";
    bool indices = false;
    bool json = false;
};

nlohmann::ordered_json indicesJson(const blackjack::Indices& indices, const std::optional<blackjack::ChartKey>& cell) {
    auto list = nlohmann::ordered_json::array();
    for (int rank = 1; const blackjack::IndexPlay& play : indices.plays) {
        if (play.cell == cell) {
            list.push_back({{"play", actionName(play.play)},
                            {"when", play.below ? "below" : "from"},
                            {"index", play.crossing},
                            {"otherwise", actionName(play.otherwise)},
                            {"worth", play.worth},
                            {"rank", rank}});
        }
        ++rank;
    }
    return list;
}

void printChartJson(const blackjack::Chart& chart, const blackjack::Indices& indices) {
    for (const blackjack::ChartTable& table : chartTables(chart)) {
        for (const blackjack::ChartRow& row : table.rows) {
            for (const blackjack::ChartCell& cell : row.cells) {
                nlohmann::ordered_json json{{"kind", kindName(table.kind)},
                                            {"hand", row.label},
                                            {"up", blackjack::valueLabel(cell.key.up)},
                                            {"code", cellCode(cell)}};
                addActionFields(cell.values, json);
                if (!indices.plays.empty()) {
                    json["indices"] = indicesJson(indices, cell.key);
                }
                printLine(json.dump());
            }
        }
    }
    if (!indices.plays.empty()) {
        printLine(
            nlohmann::ordered_json{{"kind", "insurance"}, {"up", "A"}, {"indices", indicesJson(indices, {})}}.dump());
    }
}

Result<Outcome> runChart(const ChartOptions& options) {
    const auto rules = options.indices ? options.rules.casinoRules() : options.rules.rules();
    if (!rules) {
        return fail(rules.error());
    }
    const blackjack::Chart chart = computeChart(*rules);
    const auto indices = options.indices ? computeIndices(chart, coreCount()) : blackjack::Indices{};
    if (options.json) {
        printChartJson(chart, indices);
    } else if (options.format == "text") {
        print(chartText(chart, indices));
    } else {
        print(options.format == "csv" ? chartCsv(chart, indices) : chartSvg(chart, indices));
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
    command.add_flag("--indices", options->indices, "Add the Hi-Lo indices, ranked by what each is worth");
    options->rules.addTo(command);
    options->rules.addPenetrationTo(command);
    command.footer(kChartExamples);
    onRun(command, [options] { return runChart(*options); });
}

} // namespace reckoner::cli

#include "engines/chess/game/twins.h"

#include "engines/chess/game/options.h"
#include "engines/chess/game/posed_ply.h"
#include "engines/chess/game/twin_commands.h"
#include "engines/common/text.h"

#include <fmt/format.h>

namespace reckoner::chess {
namespace {

Result<Stipulation> writtenStipulation(const ProblemDetails& details) {
    return details.stipulation.empty() ? fail("no stipulation is given") : parseStipulation(details.stipulation);
}

/// "a) diagram" says only what goes without saying.
bool isTheDiagram(const Tag& twin) {
    return lowercase(twin.name) == "a" && lowercase(twin.value) == "diagram";
}

class TwinList {
public:
    TwinList(const Entry& entry, std::optional<Stipulation> instead)
        : details_(entry.problem), diagram_(entry.setupAfter(posedPly(entry))),
          stipulation_(instead ? Result<Stipulation>(*instead) : writtenStipulation(details_)),
          isReplaced_(instead.has_value()) {
        if (instead && entry.followsProblemConventions()) {
            diagram_.turn = turnFor(*instead);
        }
    }

    std::vector<Twin> make() {
        const auto isFirst = [](const Tag& twin) { return lowercase(twin.name) == "a"; };
        if (std::ranges::none_of(details_.twins, isFirst)) {
            add({details_.twins.empty() ? "" : "a", ""}, diagram_, stipulation_);
        }
        const TwinDiagram start{diagram_.board};
        Result<TwinDiagram> latest = start;
        for (const Tag& twin : details_.twins) {
            if (isTheDiagram(twin)) {
                add({twin.name, ""}, diagram_, stipulation_);
                continue;
            }
            latest = twinnedBy(twin.value, start, latest);
            if (!latest) {
                add(twin, diagram_, fail(fmt::format("the twin cannot be made: {}", latest.error().message)));
            } else if (const std::optional<Stipulation> own = latest->stipulation) {
                add(twin, withOptions({latest->board, turnFor(*own)}, details_), *own);
            } else {
                add(twin, withOptions({latest->board, diagram_.turn}, details_), stipulation_);
            }
        }
        return std::move(twins_);
    }

private:
    Color turnFor(Stipulation stipulation) const {
        return hasOption(details_, "halfduplex") ? opposite(beginnerOf(stipulation)) : beginnerOf(stipulation);
    }

    void add(const Tag& twin, Setup setup, const Result<Stipulation>& task) {
        const auto pose = [&](Stipulation stipulation) {
            return isReplaced_ ? makeProblem(setup, stipulation)
                               : makeProblem(setup, stipulation, details_.intendedSolutions, details_.intendedKeys);
        };
        twins_.push_back({lowercase(twin.name), twin.value, false, task.and_then(pose)});
        if (task && hasOption(details_, "duplex")) {
            setup.turn = opposite(setup.turn);
            twins_.push_back({lowercase(twin.name), twin.value, true, pose(*task)});
        }
    }

    const ProblemDetails& details_;
    Setup diagram_;
    Result<Stipulation> stipulation_;
    bool isReplaced_;
    std::vector<Twin> twins_;
};

} // namespace

std::vector<Twin> twinsOf(const Entry& entry, std::optional<Stipulation> instead) {
    if (entry.error) {
        return {{.problem = fail(*entry.error)}};
    }
    if (!entry.problem.unsupported.empty()) {
        return {{.problem = fail(entry.problem.unsupported)}};
    }
    if (entry.problem.twins.size() > kMostTwins) {
        return {{.problem = fail(fmt::format("it has more than the limit of {} twins", kMostTwins))}};
    }
    return TwinList(entry, instead).make();
}

Result<Problem> problemOf(const Entry& entry, std::optional<Stipulation> instead) {
    return twinsOf(entry, instead).front().problem;
}

std::string labelOf(const Twin& twin) {
    std::string label = twin.name.empty() ? "" : twin.name + ")";
    label += twin.change.empty() ? "" : " " + twin.change;
    if (twin.duplex) {
        label += twin.change.empty() ? " duplex" : ", duplex";
    }
    return std::string(trim(label));
}

std::string toTwinLine(const std::vector<Tag>& twins) {
    std::string line;
    for (const Tag& twin : twins) {
        line += fmt::format("{}{}) {}", line.empty() ? "" : "  ", twin.name, twin.value);
    }
    return line;
}

std::vector<Tag> parseTwinLine(std::string_view line) {
    std::vector<Tag> twins;
    const std::string spaced = replaceAll(replaceAll(line, ";", " ; "), ")", ") ");
    bool isOpen = false;
    for (const std::string_view word : words(spaced)) {
        if (word == ";") {
            isOpen = false;
        } else if (word.size() > 1 && word.ends_with(')')) {
            // Popeye prints "+c)" for a twin that continues the one before.
            const bool continues = word.size() > 2 && word.starts_with('+');
            const std::string_view name = word.substr(continues ? 1 : 0);
            twins.push_back({std::string(name.substr(0, name.size() - 1)), continues ? "Continued" : ""});
            isOpen = true;
        } else if (isOpen) {
            twins.back().value.append(twins.back().value.empty() ? "" : " ").append(word);
        } else {
            const std::string last = twins.empty() ? "a" : lowercase(twins.back().name);
            const bool hasNext = last.size() == 1 && last >= "a" && last < "z";
            twins.push_back(
                {hasNext ? std::string(1, static_cast<char>(last[0] + 1)) : fmt::format("z{}", twins.size()),
                 std::string(word)});
            isOpen = true;
        }
    }
    std::erase_if(twins, isTheDiagram);
    return twins;
}

} // namespace reckoner::chess

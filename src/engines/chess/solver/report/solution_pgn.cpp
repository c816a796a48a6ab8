#include "engines/chess/solver/report/solution_pgn.h"

#include "engines/chess/formats/writers.h"
#include "engines/chess/notation/fen.h"
#include "engines/chess/notation/notation.h"
#include "engines/chess/solver/report/solution_text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace reckoner::chess {
namespace {

/// The moves from one position as PGN sees them: threats hang under a pass, which comes last.
SolutionNodes withPasses(const SolutionNodes& nodes, const Position& position) {
    SolutionNodes direct;
    SolutionNode pass{position, Move{}, MoveRole::Defence};
    for (SolutionNode node : nodes) {
        node.children = withPasses(node.children, node.after());
        (node.before.turn() == position.turn() ? direct : pass.children).push_back(std::move(node));
    }
    // A try's main line is its refutation.
    std::ranges::rotate(direct, std::ranges::find(direct, MoveRole::Refutation, &SolutionNode::role));
    if (!pass.children.empty()) {
        direct.push_back(std::move(pass));
    }
    return direct;
}

std::string pgnMove(const SolutionNode& node) {
    std::string text = toSanLine(node.before, std::array{node.move});
    text += node.role == MoveRole::Key || node.role == MoveRole::Refutation ? " $1" : "";
    text += node.role == MoveRole::Try ? " $2" : "";
    std::vector<std::string_view> remarks;
    if (node.move.isPass()) {
        remarks.emplace_back(node.children.front().role == MoveRole::Threat ? "threat" : "set play");
    }
    if (node.dual && node.role != MoveRole::Threat) {
        remarks.emplace_back("dual");
    }
    if (node.zugzwang) {
        remarks.emplace_back("zugzwang");
    }
    if (node.cutShort) {
        remarks.emplace_back("and so on");
    }
    return remarks.empty() ? text : fmt::format("{} {{{}}}", text, fmt::join(remarks, ", "));
}

void appendMovetext(const SolutionNodes& choices, std::string& text) {
    if (choices.empty()) {
        return;
    }
    text += " " + pgnMove(choices.front());
    for (const SolutionNode& other : std::span(choices).subspan(1)) {
        text += " (" + pgnMove(other);
        appendMovetext(other.children, text);
        text += ")";
    }
    appendMovetext(choices.front().children, text);
}

} // namespace

std::string toPgn(const Solution& solution, const Entry& source) {
    const Position& position = solution.problem.position;
    SolutionNodes all = solution.play;
    all.insert(all.end(), solution.tries.begin(), solution.tries.end());
    all.insert(all.end(), solution.setPlay.begin(), solution.setPlay.end());
    std::string movetext = fmt::format("{{{}}}", headline(solution));
    appendMovetext(withPasses(all, position), movetext);

    Entry entry{.format = Format::Pgn, .start = position.setup(), .problem = source.problem};
    entry.tags.push_back({"FEN", toFen(entry.start)}); // Even for the initial array: see posedPly().
    for (const char* name : {"Event", "Site", "Date", "Round", "White", "Black"}) {
        entry.tags.push_back({name, std::string(source.tag(name))});
    }
    if (!source.tag("id").empty() && entry.problem.source.empty()) {
        entry.problem.source = source.tag("id");
    }
    entry.problem.stipulation = toString(solution.problem.stipulation);
    entry.problem.intendedSolutions = solution.problem.intendedSolutions;
    return toPgn(entry, movetext);
}

} // namespace reckoner::chess

#include "engines/chess/solver/report/solution_rows.h"

#include "engines/chess/notation/notation.h"

#include <fmt/format.h>

namespace reckoner::chess {
namespace {

std::string_view markOf(MoveRole role) {
    if (role == MoveRole::Key || role == MoveRole::Refutation) {
        return "!";
    }
    return role == MoveRole::Try ? "?" : "";
}

std::string markedMove(const SolutionNode& node, Knight knight) {
    const bool isThreat = node.role == MoveRole::Threat;
    return fmt::format("{}{}{}{}{}{}", isThreat ? "threat: " : "", node.role == MoveRole::Refutation ? "but " : "",
                       moveText(node, knight), node.dual && !isThreat ? " (dual)" : "",
                       node.zugzwang ? " zugzwang" : "", node.cutShort ? " …" : "");
}

void addDualEndings(const SolutionNodes& endings, Knight knight, SolutionRow& row) {
    for (const SolutionNode& ending : endings) {
        const bool isFirst = &ending == &endings.front();
        const bool isThreat = ending.role == MoveRole::Threat;
        row.parts.push_back(
            {isFirst ? " " : ", ",
             fmt::format("{}{}{}{}", isFirst && isThreat ? "threats: " : "", moveText(ending, knight),
                         ending.cutShort ? " …" : "", &ending == &endings.back() && !isThreat ? " (dual)" : ""),
             &ending});
    }
}

SolutionRow rowFrom(const SolutionNode& first, Knight knight) {
    SolutionRow row{{{"", markedMove(first, knight), &first}}};
    const SolutionNode* node = &first;
    while (node->children.size() == 1) {
        const bool isReply = node->children.front().ply == node->ply + 1 && node->ply % 2 == 0 && !node->zugzwang;
        node = &node->children.front();
        const bool isBare = isReply && node->role != MoveRole::Refutation;
        row.parts.push_back({" ", isBare ? sanOf(*node, knight) : markedMove(*node, knight), node});
    }
    const auto isDualEnding = [](const SolutionNode& child) { return child.dual && child.children.empty(); };
    if (std::ranges::all_of(node->children, isDualEnding)) {
        addDualEndings(node->children, knight, row);
    } else {
        row.children = rowsOf(node->children, knight);
    }
    return row;
}

/// All that follows the row's first move.
std::string playAfterFirst(const SolutionRow& row) {
    return row.text().substr(row.parts.front().text.size()) + "\n" + toText(row.children, 1);
}

} // namespace

std::string sanOf(const SolutionNode& node, Knight knight) {
    std::string san = toSan(node.before, node.move);
    std::ranges::replace(san, 'N', knight == Knight::S ? 'S' : 'N');
    return san;
}

std::string moveText(const SolutionNode& node, Knight knight) {
    return fmt::format("{}{}{}{}", node.ply / 2 + 1, node.ply % 2 == 0 ? "." : "...", sanOf(node, knight),
                       markOf(node.role));
}

std::string SolutionRow::text() const {
    std::string joined;
    for (const Part& part : parts) {
        joined.append(part.gap).append(part.text);
    }
    return joined;
}

SolutionRows rowsOf(const SolutionNodes& nodes, Knight knight) {
    SolutionRows rows;
    std::vector<std::string> plays;
    for (const SolutionNode& node : nodes) {
        SolutionRow row = rowFrom(node, knight);
        std::string play = node.role == MoveRole::Defence ? playAfterFirst(row) : "";
        const auto same = play.empty() ? plays.end() : std::ranges::find(plays, play);
        if (same == plays.end()) {
            rows.push_back(std::move(row));
            plays.push_back(std::move(play));
        } else {
            auto& parts = rows[same - plays.begin()].parts;
            parts.insert(parts.end() - (std::ssize(row.parts) - 1), {"/", sanOf(node, knight), &node});
        }
    }
    return rows;
}

std::string toText(const SolutionRows& rows, int indent) {
    std::string text;
    for (const SolutionRow& row : rows) {
        text.append(static_cast<std::size_t>(indent), ' ').append(row.text()).append("\n");
        text += toText(row.children, indent + 3);
    }
    return text;
}

} // namespace reckoner::chess

#include "engines/chess/formats/pgn/comment_commands.h"

#include "engines/common/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace reckoner::chess {
namespace {

constexpr std::string_view kShapeColorLetters = "GRBY";

/// None unless the command is a list of circles or arrows that is understood in full.
std::vector<Shape> shapesIn(std::string_view command) {
    const bool areCircles = command.starts_with("[%csl ");
    if (!areCircles && !command.starts_with("[%cal ")) {
        return {};
    }
    std::vector<Shape> shapes;
    for (std::string_view item : split(command.substr(6, command.size() - 7), ',')) {
        item = trim(item);
        if (item.size() != (areCircles ? 3 : 5)) {
            return {};
        }
        const std::size_t color = kShapeColorLetters.find(item[0]);
        const std::optional<Square> from = parseSquare(item.substr(1, 2));
        const std::optional<Square> to = parseSquare(item.substr(item.size() - 2));
        if (color == std::string_view::npos || !from || !to) {
            return {};
        }
        shapes.push_back({*from, *to, static_cast<ShapeColor>(color)});
    }
    return shapes;
}

std::string shapeCommand(const std::vector<Shape>& shapes, bool circles) {
    std::vector<std::string> items;
    for (const Shape& shape : shapes) {
        if (shape.isCircle() == circles) {
            items.push_back(kShapeColorLetters[static_cast<std::size_t>(shape.color)] + squareName(shape.from) +
                            (circles ? "" : squareName(shape.to)));
        }
    }
    return items.empty() ? "" : fmt::format("[%{} {}]", circles ? "csl" : "cal", fmt::join(items, ","));
}

} // namespace

void addComment(Annotation& annotation, std::string_view comment) {
    annotation.asRead.push_back(asComment(comment));
    std::string text;
    for (;;) {
        const std::size_t start = comment.find("[%");
        const std::size_t end = comment.find(']', start);
        if (end == std::string_view::npos) {
            break;
        }
        const std::string_view command = comment.substr(start, end + 1 - start);
        const std::vector<Shape> shapes = shapesIn(replaceAll(command, "\n", " "));
        if (shapes.empty()) {
            annotation.commands.push_back(asComment(command));
        }
        for (const Shape& shape : shapes) {
            std::vector<Shape>& all = annotation.shapes;
            all.insert(shape.isCircle() ? std::ranges::partition_point(all, &Shape::isCircle) : all.end(), shape);
        }
        text += comment.substr(0, start);
        comment.remove_prefix(end + 1);
    }
    text = asComment(text.append(comment));
    if (!text.empty()) {
        annotation.comments.push_back(text);
    }
}

std::vector<std::string> commentsToWrite(const Annotation& annotation) {
    Annotation read{.before = annotation.before, .glyphs = annotation.glyphs};
    for (const std::string& comment : annotation.asRead) {
        addComment(read, comment);
    }
    if (read == annotation) {
        return annotation.asRead;
    }
    std::vector<std::string> commands = annotation.commands;
    commands.push_back(shapeCommand(annotation.shapes, true) + shapeCommand(annotation.shapes, false));
    std::erase(commands, "");
    std::vector<std::string> comments = annotation.comments;
    comments.insert(comments.end(), commands.empty() ? 0 : 1, fmt::to_string(fmt::join(commands, " ")));
    return comments;
}

} // namespace reckoner::chess

#pragma once

#include "engines/chess/game/credits.h"
#include "tests/engines/chess/samples.h"

namespace reckoner::chess::samples {

/// Words that mean something in PGN, YAML or EPD.
inline std::string randomText(Random& random) {
    constexpr auto kWords = std::to_array<std::string_view>({"Réti", "\"quoted\"", "back\\slash", "a;b", "(no)", "#2",
                                                             "key:", "yes", "1-0", "e4", "---", "'", "[x]", "♘", "*"});
    std::string text = "A";
    for (auto left = random.below(4); left > 0; --left) {
        text.append(" ").append(kWords[random.below(kWords.size())]);
    }
    return text;
}

inline Annotation randomAnnotation(Random& random, bool isMove) {
    const auto square = [&] { return static_cast<Square>(random.below(64)); };
    Annotation annotation;
    for (auto left = random.below(3); left > 0; --left) {
        annotation.comments.push_back(randomText(random) + (random.below(4) == 0 ? "\n\nand more" : ""));
        const Square from = square();
        annotation.toggle({from, random.below(2) == 0 ? from : square(), static_cast<ShapeColor>(random.below(4))});
    }
    if (isMove && random.below(2) == 0) {
        annotation.toggleGlyph(static_cast<Glyph>(random.below(256)));
    }
    annotation.commands.assign(random.below(2), "[%clk 0:03:00]");
    return annotation;
}

/// Grown, annotated, promoted and pruned at random.
inline GameTree randomTree(Random& random, const Position& start) {
    GameTree tree;
    for (auto lines = random.below(8); lines > 0; --lines) {
        GameTree::Node node = GameTree::kRoot;
        Position position = start;
        for (auto choices = tree.children(node); !choices.empty() && random.below(4) != 0;
             choices = tree.children(node)) {
            node = choices[random.below(choices.size())];
            position.play(tree.move(node));
        }
        tree.annotate(node, randomAnnotation(random, node != GameTree::kRoot));
        for (const Move move : randomGame(random, random.below(9), position)) {
            node = tree.play(node, move);
        }
        if (const auto edit = random.below(6); edit < 3) {
            edit == 0 ? tree.promote(node) : edit == 1 ? tree.makeMainLine(node) : tree.remove(node);
        }
    }
    return tree;
}

/// The usual start, or a later position with its rights.
inline Entry randomEntry(Random& random) {
    Position start;
    for (const Move move : randomGame(random, random.below(3) * random.below(40))) {
        start.play(move);
    }
    Setup setup = start.setup();
    setup.halfmoveClock = 0;
    setup.moveNumber = 1;
    Entry entry{.start = setup, .game = randomTree(random, Position::from(setup).value())};
    const auto maybe = [&] { return random.below(3) == 0 ? "" : randomText(random); };
    constexpr std::array kDates{"", "1908", "1908-01-31", "spring 1908"};
    setCredits(entry, {"The " + randomText(random), maybe(), maybe(), kDates[random.below(kDates.size())], maybe(),
                       randomText(random) + "\n" + randomText(random)});
    constexpr std::array kStipulations{"", "#2", "h#3", "s#2", "+", "="};
    entry.problem.stipulation = kStipulations[random.below(kStipulations.size())];
    entry.problem.twins.assign(random.below(2), {"b", "Move a1 h8"});
    return entry;
}

} // namespace reckoner::chess::samples

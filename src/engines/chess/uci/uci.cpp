#include "engines/chess/uci/uci.h"

#include "engines/chess/explain/oddities.h"
#include "engines/chess/notation/fen.h"
#include "engines/chess/notation/notation.h"
#include "engines/chess/notation/symbols.h"

#include <fmt/format.h>

namespace reckoner::chess::uci {
namespace {

using Words = std::span<const std::string_view>;

/// The words that follow a keyword; none if it is not there.
Words after(Words all, std::string_view keyword) {
    const auto found = std::ranges::find(all, keyword);
    return found == all.end() ? Words() : Words(found + 1, all.end());
}

std::optional<int> numberAfter(Words all, std::string_view keyword) {
    const Words rest = after(all, keyword);
    return rest.empty() ? std::nullopt : parseInteger<std::int32_t>(rest[0]);
}

Message parseInfo(Words all, const Position& start) {
    constexpr int kLargestScore = 1'000'000;
    all = Words(all.begin(), std::ranges::find(all, "string"));
    const std::optional<int> centipawns = numberAfter(after(all, "score"), "cp");
    const std::optional<int> mate = numberAfter(after(all, "score"), "mate");
    const auto forWhite = [&](std::optional<int> value) {
        return std::clamp(value.value_or(0), -kLargestScore, kLargestScore) * (start.turn() == Color::White ? 1 : -1);
    };
    Line line{.rank = numberAfter(all, "multipv").value_or(1),
              .depth = numberAfter(all, "depth").value_or(0),
              .score = {forWhite(centipawns), forWhite(mate)}};
    Position position = start;
    for (const std::string_view word : after(all, "pv")) {
        const std::optional<Move> move = parseUci(position, word);
        if (!move) {
            break;
        }
        line.moves.push_back(*move);
        position.play(*move);
    }
    const bool isBound = std::ranges::any_of(all, [](std::string_view word) { return word.ends_with("bound"); });
    return (centipawns || mate) && !isBound && !line.moves.empty() ? Message(line) : Message();
}

} // namespace

Message parseMessage(std::string_view text, const Position& position) {
    constexpr std::size_t kMostNameBytes = 60;
    const std::vector<std::string_view> all = words(text);
    const std::string_view first = all.empty() ? "" : all[0];
    const Words name = after(all, "name");
    if (first == "id" && all.size() > 2 && all[1] == "name") {
        return Name{onOneLine(fmt::to_string(fmt::join(name, " ")).substr(0, kMostNameBytes))};
    }
    if (first == "option" && !name.empty()) {
        return Option{fmt::to_string(fmt::join(name.begin(), std::ranges::find(name, "type"), " "))};
    }
    if (first == "bestmove") {
        return BestMove{all.size() > 1 ? parseUci(position, all[1]) : std::nullopt};
    }
    if (first == "uciok" || first == "readyok") {
        return first == "uciok" ? Message(Greeted()) : Message(Ready());
    }
    return first == "info" ? parseInfo(all, position) : Message();
}

std::string positionCommand(Position start, std::span<const Move> moves) {
    for (; std::ranges::any_of(moves, &Move::isPass); moves = moves.subspan(1)) {
        start.play(moves.front());
    }
    std::string command = "position fen " + toFen(start.setup()) + (moves.empty() ? "" : " moves");
    for (const Move move : moves) {
        command += " " + toUci(move);
    }
    return command;
}

std::string whyNotForEngines(const Setup& setup) {
    if (!Position::from(setup)) {
        return "An engine needs a board with one king of each colour.";
    }
    const std::vector<Oddity> oddities = odditiesOf(setup);
    return oddities.empty() ? "" : "An engine needs a position that a game can reach. " + oddities.front().text;
}

std::string toString(Score score) {
    if (score.mateIn != 0) {
        return fmt::format("#{}{}", score.mateIn < 0 ? "\u2212" : "", std::abs(score.mateIn));
    }
    const int size = std::abs(score.centipawns);
    const std::string_view sign = score.centipawns < 0 ? "\u2212" : "+";
    return fmt::format("{}{}.{:02}", size == 0 ? "" : sign, size / 100, size % 100);
}

std::string describe(Score score) {
    const int lead = score.mateIn != 0 ? score.mateIn : score.centipawns;
    const std::string_view side = sideName(lead < 0 ? Color::Black : Color::White);
    if (score.mateIn != 0) {
        return fmt::format("{} seems to mate in {}", side, std::abs(lead));
    }
    for (const auto& [least, standing] : {std::pair{300, "to be winning"}, {120, "better"}, {50, "slightly better"}}) {
        if (std::abs(lead) >= least) {
            return fmt::format("{} seems {}", side, standing);
        }
    }
    return "The game seems level";
}

} // namespace reckoner::chess::uci

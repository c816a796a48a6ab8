#include "judge/exercises/blackjack/transcript.h"

#include "engines/common/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace reckoner::judge::scripted {
namespace {

constexpr char kMarkStart = '\036';
constexpr char kMarkEnd = '\037';
constexpr std::size_t kLongestTextShown = 600;

/// Colour codes hold numbers too.
std::string withoutColours(std::string_view text) {
    std::string plain;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text.substr(at).starts_with("\033[")) {
            for (at += 2; at < text.size() && !isLetter(text[at]);) {
                ++at;
            }
        } else {
            plain += text[at];
        }
    }
    return plain;
}

/// As a whole number, or with zeros after a point.
bool hasNumber(std::string_view text, int number) {
    for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
        end = std::min(text.find_first_not_of("0123456789", start), text.size());
        const bool isFraction = start > 1 && text[start - 1] == '.' && isDigit(text[start - 2]);
        const std::size_t afterZeros = text.substr(end).starts_with('.') ? text.find_first_not_of('0', end + 1) : end;
        const bool hasFraction = afterZeros < text.size() && isDigit(text[afterZeros]);
        if (!isFraction && !hasFraction && parseInteger<int>(text.substr(start, end - start)) == number) {
            return true;
        }
    }
    return false;
}

} // namespace

Transcript::Transcript(std::string_view input, std::string_view output) : script_(Script::read(input).value()) {
    std::vector<std::size_t> lineStarts;
    for (std::size_t at = input.find('\n'); at != std::string_view::npos && at + 1 < input.size();
         at = input.find('\n', at + 1)) {
        lineStarts.push_back(at + 1);
    }
    for (const std::string_view piece : split(output, kMarkStart)) {
        const std::size_t end = piece.find(kMarkEnd);
        const auto offset =
            end == std::string_view::npos ? std::nullopt : parseInteger<std::size_t>(piece.substr(0, end));
        if (texts_.empty()) {
            texts_.push_back(withoutColours(piece));
        } else if (offset && linesRead_.size() <= script_.cards.size()) {
            linesRead_.push_back(
                static_cast<std::size_t>(std::ranges::lower_bound(lineStarts, *offset) - lineStarts.begin()));
            texts_.push_back(withoutColours(piece.substr(end + 1)));
        }
    }
    texts_.resize(linesRead_.size() + 1);
}

std::optional<Mismatch> Transcript::audit(const Manner& manner) const {
    std::optional<Fault> latest;
    std::vector<std::size_t> roundStarts;
    for (const House& house : houses()) {
        Course course = play(script_, manner, house);
        auto fault = firstFault(course);
        if (!fault) {
            return std::nullopt;
        }
        // Another house is blamed only if it explains a whole deal more, and not by the luck of a card or two.
        if (!latest || fault->draw > latest->draw + 3) {
            latest = std::move(fault);
            roundStarts = std::move(course.roundStarts);
        }
    }
    // A round's fault often shows only once the next has been dealt.
    const auto current = std::ranges::upper_bound(roundStarts, latest->draw) - roundStarts.begin();
    return Mismatch{.expected = latest->expected,
                    .actual = latest->actual,
                    .reason = "By the rules: " + latest->expected + "\n" + latest->actual,
                    .dialogue = dialogue(current < 2 ? 0 : roundStarts[current - 2], latest->draw),
                    .beforeTheEnd = latest->draw < linesRead_.size(),
                    .shrinkable = false,
                    .isInWords = true};
}

bool Transcript::fits(const Manner& manner, Slip slip) const {
    return std::ranges::any_of(houses(), [&](House house) {
        house.slip = slip;
        return !firstFault(play(script_, manner, house));
    });
}

bool Transcript::prints(int number) const {
    return std::ranges::any_of(texts_, [number](const std::string& text) { return hasNumber(text, number); });
}

std::size_t Transcript::firstFaultyDraw(const Manner& manner) const {
    const auto fault = firstFault(play(script_, manner, houses().front()));
    return fault ? fault->draw : std::string::npos;
}

std::string Transcript::dialogue(std::size_t firstDraw, std::size_t lastDraw) const {
    std::string text;
    for (std::size_t draw = firstDraw; draw < texts_.size() && draw <= lastDraw; ++draw) {
        text +=
            texts_[draw].size() > kLongestTextShown ? texts_[draw].substr(0, kLongestTextShown) + "…" : texts_[draw];
        if (draw == linesRead_.size()) {
            break;
        }
        for (std::size_t line = draw == 0 ? 0 : linesRead_[draw - 1];
             line < linesRead_[draw] && line <= script_.answers.size(); ++line) {
            text += fmt::format("‹types {}›\n", line == 0 ? std::to_string(script_.money) : script_.answers[line - 1]);
        }
        text += draw < script_.cards.size() ? fmt::format("‹draws {}›\n", script_.cards[draw]) : "‹draws›\n";
    }
    return text;
}

std::optional<Transcript::Fault> Transcript::firstFault(const Course& course) const {
    auto fault = faultOfFlow(course);
    for (const Showing& showing : course.showings) {
        if (showing.beforeDraw >= (fault ? fault->draw : course.linesRead.size() + (course.isOver ? 1 : 0))) {
            break;
        }
        const bool showsOtherSum = shows(showing.number - kBet, showing) || shows(showing.number + kBet, showing);
        if (!shows(showing.number, showing) && (!showing.isUnchangedMoney || showsOtherSum)) {
            return Fault{showing.beforeDraw, showing.sentence,
                         fmt::format("The program did not print {} before its next question.", showing.number)};
        }
    }
    return fault;
}

std::optional<Transcript::Fault> Transcript::faultOfFlow(const Course& course) const {
    const auto [due, made] = std::ranges::mismatch(course.linesRead, linesRead_);
    if (due == course.linesRead.end()) {
        return std::nullopt;
    }
    const auto draw = static_cast<std::size_t>(due - course.linesRead.begin());
    const std::size_t line = made == linesRead_.end() ? *due : std::min(*due, *made);
    const std::string story(line == 0 ? "The game begins by asking for the money." : trim(course.story[line]));
    const auto cardsDue = std::ranges::count(course.linesRead, line);
    const auto cardsDrawn = std::ranges::count(linesRead_, line);
    if (made == linesRead_.end()) {
        return Fault{draw, story,
                     cardsDrawn == 0
                         ? "The program drew no card."
                         : fmt::format("The program drew only {} of these {} cards.", cardsDrawn, cardsDue)};
    }
    return Fault{draw, story,
                 *made < *due ? fmt::format("That takes {}, but the program drew more before it asked.",
                                            counted(cardsDue, "card"))
                              : fmt::format("That takes {}, but the program read an answer after {}.",
                                            counted(cardsDue, "card"), cardsDrawn)};
}

bool Transcript::shows(int number, const Showing& when) const {
    return std::any_of(texts_.begin() + static_cast<std::ptrdiff_t>(when.afterDraw) + 1,
                       texts_.begin() + static_cast<std::ptrdiff_t>(when.beforeDraw) + 1,
                       [number](const std::string& text) { return hasNumber(text, number); });
}

} // namespace reckoner::judge::scripted
